// Mines lie on the ground or float until a vehicle touches them. To save sounding the waves for each
// in every tick, the height of one that is over water is measured from that, wherever it is.

import { vec3 } from "gl-matrix";
import { GRAVITY_METRES_PER_SECOND_SQUARED, groundSpeed } from "../vehicle/vehicle.ts";
import { length, TICK_SECONDS } from "../exact.ts";
import { contains } from "../physics/outline.ts";
import type { Racer } from "../racer.ts";
import type { World } from "../world.ts";
import { isNear, isWalled, moveShot } from "./contact.ts";
import { footingUnder } from "./footing.ts";
import { explode, isExposed } from "./hits.ts";
import { Kind, kindOf, type Shot, spares } from "./shot.ts";

/** Each is on top of the racer's own speed. */
const LOB = { aheadMetresPerSecond: 26, upMetresPerSecond: 7, fromHeightMetres: 1 };
const ARMING_SECONDS = 0.3;

/** A vehicle this far above a mine clears it, and a car this far below is under a bridge. */
const CLEARANCE_METRES = 1.6;

/** Ashore it lifts itself over bumps. */
const MAGNET = { rangeMetres: 16, metresPerSecond: 8, hoverMetres: 0.55 };

/** `way` is 1 to throw it ahead and -1 to drop it astern. */
export function layMine(
  kind: number,
  { vehicle, hull, seat, car }: Racer,
  way: number,
  world: World,
) {
  const { position, velocity } = world.field.add(kind, seat, vehicle.position);
  const { heading } = vehicle;
  position[1] = LOB.fromHeightMetres + (car ? Math.max(0, position[1]) : 0);
  if (way > 0) {
    const speed = groundSpeed(vehicle) + LOB.aheadMetresPerSecond;
    vec3.set(velocity, heading[0] * speed, LOB.upMetresPerSecond, heading[1] * speed);
  } else {
    position[0] -= heading[0] * hull.radius;
    position[2] -= heading[1] * hull.radius;
  }
}

export function floatMine(shot: Shot, world: World): void {
  if (shot.position[1] > footingUnder(world.track, shot.position)) return fall(shot, world);
  if (shot.ageSeconds < ARMING_SECONDS) return;
  if (shot.kind === Kind.magnet) creep(shot, world);
  const { racers } = world;
  for (let seat = 0; seat < racers.length; seat++) {
    if (isNear(shot, racers[seat].vehicle) && setOff(shot, racers[seat], world)) return;
  }
  if (shot.ageSeconds >= kindOf(shot).lifeSeconds) shot.isSpent = 1;
}

function fall(shot: Shot, { track }: World): void {
  const { position, velocity } = shot;
  velocity[1] -= GRAVITY_METRES_PER_SECOND_SQUARED * TICK_SECONDS;
  drift(shot, track);
  const footing = footingUnder(track, position);
  if (position[1] > footing) return;
  position[1] = footing;
  vec3.zero(velocity);
  vec3.copy(shot.positionBefore, position);
  if (footing === 0 && track.terrain.heightAt(position[0], position[2]) > 0) shot.isSpent = 1;
}

/** Moves it, unless a wall is in the way. */
function drift(shot: Shot, track: World["track"]): void {
  moveShot(shot);
  if (!isWalled(shot, track)) return;
  for (let axis = 0; axis < 3; axis += 2) {
    shot.position[axis] = shot.positionBefore[axis];
    shot.velocity[axis] = 0;
  }
}

function creep(shot: Shot, { racers, track }: World): void {
  const { position, velocity } = shot;
  let least = MAGNET.rangeMetres;
  velocity[0] = velocity[2] = 0;
  for (let seat = 0; seat < racers.length; seat++) {
    const x = racers[seat].vehicle.position[0] - position[0];
    const z = racers[seat].vehicle.position[2] - position[2];
    if (x * x + z * z >= least * least || !isPrey(shot, racers[seat])) continue;
    least = Math.max(1, length(x, z));
    velocity[0] = x * MAGNET.metresPerSecond / least;
    velocity[2] = z * MAGNET.metresPerSecond / least;
  }
  if (least >= MAGNET.rangeMetres) vec3.copy(shot.positionBefore, position);
  else if (position[1] === 0) drift(shot, track);
  else crawl(shot, track);
}

function crawl(shot: Shot, track: World["track"]): void {
  const { position } = shot;
  position[1] += MAGNET.hoverMetres;
  drift(shot, track);
  position[1] -= MAGNET.hoverMetres;
  // A longer drop than that is a fall.
  const footing = footingUnder(track, position);
  if (footing > position[1] - MAGNET.hoverMetres) position[1] = footing;
}

function isPrey(shot: Shot, racer: Racer): boolean {
  return isExposed(racer) && racer.pocket.immuneSeconds === 0 && !spares(shot, racer.seat);
}

function setOff(shot: Shot, racer: Racer, world: World): boolean {
  const { vehicle, hull, car } = racer;
  const { position } = shot;
  const { radiusMetres } = kindOf(shot);
  const metres = length(position[0] - vehicle.position[0], position[2] - vehicle.position[2]);
  if (metres > hull.radius + radiusMetres || !isPrey(shot, racer)) return false;
  const outline = hull.outline(vehicle.position, vehicle.heading);
  if (!contains(outline, position[0], position[2], radiusMetres)) return false;
  const seconds = world.clock.tick * TICK_SECONDS;
  const footing = position[1];
  const y = footing || world.track.waterHeight(position[0], position[2], seconds, world.waters.sea);
  if (vehicle.position[1] > y + CLEARANCE_METRES) return false;
  if (car && vehicle.position[1] < y - CLEARANCE_METRES) return false;
  position[1] = y;
  explode(shot, world);
  position[1] = footing;
  return true;
}
