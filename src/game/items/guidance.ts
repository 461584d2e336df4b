// Steers a shot along the route, and so round islands and hills, until its target is in plain sight.

import { vec3 } from "gl-matrix";
import { clamp, length, lerp, TICK_SECONDS } from "../exact.ts";
import { Status } from "../race/status.ts";
import type { Racer } from "../racer.ts";
import type { Leg, RoutePoint } from "../track/route.ts";
import type { World } from "../world.ts";
import { hasDryLand } from "./footing.ts";
import { NOBODY, type Shot } from "./shot.ts";

const LOOK_AHEAD_METRES = 12;
const TURN_RADIANS_PER_SECOND = 7;
const SIGHT = { metres: 36, soundings: 6, leadSecondsPerMetre: 0.012 };

/** Ashore it looks for the middle of a car, and can follow the ground over a rise of this height. */
const ASHORE = { middleMetres: 0.8, riseMetres: 1.5 };

const middle = new Float64Array(3);
const aim = { x: 0.5, z: 0.5 };

/** The seat of the nearest rival ahead (`way` 1) or behind (-1). */
export function neighbourOf(racer: Racer, way: number, racers: Racer[]): number {
  let nearest = NOBODY;
  let least = Infinity;
  for (let seat = 0; seat < racers.length; seat++) {
    const { progress } = racers[seat];
    const gap = (progress.metres - racer.progress.metres) * way;
    if (progress.status !== Status.racing || gap <= 0 || gap >= least) continue;
    nearest = seat;
    least = gap;
  }
  return nearest;
}

/** The seat of whoever leads those still racing, leaving out `owner`. */
export function leaderBesides(owner: number, racers: Racer[]): number {
  let leader = NOBODY;
  for (let seat = 0; seat < racers.length; seat++) {
    const { progress } = racers[seat];
    if (progress.status !== Status.racing || seat === owner) continue;
    if (leader === NOBODY || progress.metres > racers[leader].progress.metres) leader = seat;
  }
  return leader;
}

export function canSee({ position }: Shot, { vehicle }: Racer, { track }: World): boolean {
  const there = vehicle.position;
  if (length(there[0] - position[0], there[2] - position[2]) > SIGHT.metres) return false;
  const isAshore = hasDryLand(track);
  vec3.set(middle, there[0], there[1] + ASHORE.middleMetres, there[2]);
  for (let sounding = 1; sounding < SIGHT.soundings; sounding++) {
    const x = lerp(position[0], there[0], sounding / SIGHT.soundings);
    const z = lerp(position[2], there[2], sounding / SIGHT.soundings);
    const y = lerp(position[1], middle[1], sounding / SIGHT.soundings);
    if (track.terrain.heightAt(x, z) > (isAshore ? y + ASHORE.riseMetres : 0)) return false;
  }
  return !isAshore || track.solids.cast(position, middle) === 1;
}

export function chase(shot: Shot, { vehicle: { position, velocity } }: Racer): void {
  const metres = length(position[0] - shot.position[0], position[2] - shot.position[2]);
  aim.x = position[0] + velocity[0] * metres * SIGHT.leadSecondsPerMetre;
  aim.z = position[2] + velocity[2] * metres * SIGHT.leadSecondsPerMetre;
  turnToAim(shot);
}

/** Keeps the shot's route point a little ahead of it, whether or not it is steering by that. */
export function trackRoute(shot: Shot, { track: { route }, racers }: World): void {
  const { position, target, way } = shot;
  const point = route.points[shot.point];
  if (point.metresAhead(position[0], position[2]) * way < -LOOK_AHEAD_METRES) return;
  const wanted = route.points[target === NOBODY ? point.index : racers[target].progress.point].leg;
  shot.point = (way > 0 ? after(point, wanted) : before(point, wanted)).index;
}

export function followRoute(shot: Shot, { track: { route } }: World): void {
  const point = route.points[shot.point];
  const right = clamp(0, point.roomFrom, point.roomTo);
  aim.x = point.x - point.aheadZ * right;
  aim.z = point.z + point.aheadX * right;
  turnToAim(shot);
}

/** At a fork it takes the `wanted` branch, if that is one of them. */
function after({ leg, next }: RoutePoint, wanted: Leg): RoutePoint {
  return next.leg !== leg && wanted.from === leg.to ? wanted.points[0] : next;
}

function before({ leg, previous }: RoutePoint, wanted: Leg): RoutePoint {
  const forks = previous.leg !== leg && wanted.to === leg.from;
  return forks ? wanted.points[wanted.points.length - 1] : previous;
}

function turnToAim({ position, velocity }: Shot): void {
  const x = aim.x - position[0];
  const z = aim.z - position[2];
  const east = velocity[0];
  const south = velocity[2];
  const right = z * east - x * south;
  const ahead = Math.max(1e-6, x * east + z * south);
  const most = TURN_RADIANS_PER_SECOND * TICK_SECONDS;
  const slope = clamp(right / ahead, -most, most);
  const size = length(1, slope);
  velocity[0] = (east - south * slope) / size;
  velocity[2] = (south + east * slope) / size;
}
