// Rockets skim the waves or the ground until they meet a racer, a wall, or another shot, which they
// destroy.

import { vec3 } from "gl-matrix";
import { approach, length, TICK_SECONDS } from "../exact.ts";
import { STEEPEST_SLOPE } from "../physics/solid.ts";
import type { Racer } from "../racer.ts";
import type { World } from "../world.ts";
import { cameWithin, isNear, isWalled, moveShot } from "./contact.ts";
import { floor, footingUnder, hasDryLand } from "./footing.ts";
import { canSee, chase, followRoute, leaderBesides, neighbourOf, trackRoute } from "./guidance.ts";
import { burst, explode, isExposed } from "./hits.ts";
import { isLive, Kind, kindOf, NOBODY, type Shot } from "./shot.ts";

export const ROCKET_METRES_PER_SECOND = { straight: 72, homing: 56, hunter: 80 };

/** Above the surface. The leader's rocket cruises over everybody else. */
const HEIGHT = { skimMetres: 0.8, cruiseMetres: 5, metresPerSecond: 20 };

/** Generous, because a shot at something small and fast should still be a fair defence. */
const INTERCEPTION = { reachMetres: 2.4, burstMetres: 3 };

/** A rocket that is jumped at this range loses its target, and soon burns out. */
const SHAKEN_OFF = { metres: 6, lastsSeconds: 0.8 };

/** `way` is 1 for ahead and -1 for astern. */
export function fireStraight(kind: number, racer: Racer, way: number, world: World): void {
  launch(kind, racer, way * ROCKET_METRES_PER_SECOND.straight, world);
}

export function fireHoming(racer: Racer, way: number, world: World): void {
  const shot = launch(Kind.homing, racer, way * ROCKET_METRES_PER_SECOND.homing, world);
  shot.way = way;
  shot.target = neighbourOf(racer, way, world.racers);
}

export function fireAtLeader(racer: Racer, world: World): void {
  launch(Kind.hunter, racer, ROCKET_METRES_PER_SECOND.hunter, world).way = 1;
}

/** From the vehicle's middle, so that it cannot start on the far side of a wall. */
function launch(kind: number, racer: Racer, speed: number, { field }: World): Shot {
  const { vehicle: { position, heading }, progress, seat } = racer;
  const shot = field.add(kind, seat, position);
  shot.position[1] += HEIGHT.skimMetres;
  shot.point = progress.point;
  vec3.set(shot.velocity, heading[0] * speed, 0, heading[1] * speed);
  return shot;
}

export function flyRocket(shot: Shot, world: World): void {
  const quarry = shot.way === 0 ? undefined : guide(shot, world);
  const isCruising = shot.kind === Kind.hunter && shot.way !== 0 && !quarry;
  skim(shot, quarry, isCruising, world);
  moveShot(shot);
  // Ashore there are too many boughs and arches for anything to cruise that could hit them.
  if (!(isCruising && hasDryLand(world.track)) && isWalled(shot, world.track)) {
    vec3.copy(shot.position, shot.positionBefore);
    explode(shot, world);
  } else if (!intercept(shot, world) && meetsRacer(shot, world)) {
    explode(shot, world);
  } else if (!shot.isSpent && shot.ageSeconds >= kindOf(shot).lifeSeconds) {
    burst(shot, world, INTERCEPTION.burstMetres);
  }
}

/** Returns its target once that is in sight. */
function guide(shot: Shot, world: World): Racer | undefined {
  if (shot.kind === Kind.hunter) shot.target = leaderBesides(shot.owner | 0, world.racers);
  trackRoute(shot, world);
  const target = shot.target === NOBODY ? undefined : world.racers[shot.target];
  if (!target || !canSee(shot, target, world)) return void followRoute(shot, world);

  chase(shot, target);
  if (isExposed(target)) return target;
  if (vec3.distance(shot.position, target.vehicle.position) < SHAKEN_OFF.metres) {
    shot.target = NOBODY;
    shot.way = 0;
    shot.ageSeconds = Math.max(shot.ageSeconds, kindOf(shot).lifeSeconds - SHAKEN_OFF.lastsSeconds);
  }
}

const ahead = new Float64Array(3);

function skim(shot: Shot, quarry: Racer | undefined, isCruising: boolean, world: World): void {
  const { track, clock, waters } = world, { position, velocity } = shot;
  const x = position[0] + velocity[0] * TICK_SECONDS;
  const z = position[2] + velocity[2] * TICK_SECONDS;
  let surface = track.waterHeight(x, z, clock.tick * TICK_SECONDS, waters.sea);
  let lowest = surface;
  if (hasDryLand(track)) {
    const under = position[1] - HEIGHT.skimMetres;
    const footing = footingUnder(track, vec3.set(ahead, x, under, z));
    const isCliff = !isCruising && length(floor.slopeX, floor.slopeZ) >= STEEPEST_SLOPE;
    if (footing > 0) lowest = surface = isCliff ? Math.min(footing, under) : footing;
  } else {
    const ramp = track.solids.below(x, position[1], z);
    if (ramp?.isRamp) lowest = Math.max(surface, ramp.topAt(x, z));
  }
  lowest += HEIGHT.skimMetres;
  let wanted = isCruising ? surface + HEIGHT.cruiseMetres : lowest;
  if (quarry) wanted = quarry.vehicle.position[1];
  const y = Math.max(lowest, approach(position[1], wanted, HEIGHT.metresPerSecond));
  velocity[1] = (y - position[1]) / TICK_SECONDS;
}

function meetsRacer(shot: Shot, { racers }: World): boolean {
  for (let seat = 0; seat < racers.length; seat++) {
    const racer = racers[seat];
    if (!isNear(shot, racer.vehicle) || seat === shot.owner || !isExposed(racer)) continue;
    if (cameWithin(shot, racer.vehicle, racer.hull.radius + kindOf(shot).radiusMetres)) return true;
  }
  return false;
}

/** Both go off harmlessly, or shooting down a close threat would be no defence. */
function intercept(shot: Shot, world: World): boolean {
  const { shots, count } = world.field;
  for (let index = 0; index < count; index++) {
    const other = shots[index];
    if (!isNear(shot, other) || !isLive(other)) continue;
    const { family } = kindOf(other);
    const isFoe = family === "mine" || family === "rocket" && other.owner !== shot.owner;
    if (!isFoe || !cameWithin(shot, other, INTERCEPTION.reachMetres)) continue;
    burst(shot, world, INTERCEPTION.burstMetres);
    other.isSpent = 1;
    return true;
  }
  return false;
}
