// What a hit does to a racer: a throw, a short immunity, and forgiveness for where it comes down.

import { vec2, vec3 } from "gl-matrix";
import { placeVehicle } from "../vehicle/vehicle.ts";
import { endDrift } from "../vehicle/drift.ts";
import { startTumble } from "../vehicle/stunts.ts";
import { length, TICK_SECONDS } from "../exact.ts";
import { locate } from "../race/progress.ts";
import { Status } from "../race/status.ts";
import type { Racer } from "../racer.ts";
import type { World } from "../world.ts";
import { kindOf, type Shot, spares } from "./shot.ts";

const AFTER_HIT = {
  immuneSeconds: 3,
  excusedSeconds: 3,
  thrownSeconds: 2,
  /** So that one blast, or a volley, does not break a shield and strike as well. */
  blockedImmuneSeconds: 0.6,
};

const THROW = {
  upMetresPerSecond: 10,
  /** Mostly sideways, so that a blast ahead costs little more than one astern. */
  asideMetresPerSecond: 7,
  alongMetresPerSecond: 2,
  keptShare: 0.21,
};
const PUT_BACK = { metresPerSecond: 9, ghostSeconds: 1 };

/** Whether shots meet it at all, or go by as if it were not there. */
export function isExposed({ vehicle, pocket, progress }: Racer): boolean {
  return progress.status === Status.racing && vehicle.ghostSeconds + pocket.leapSeconds === 0;
}

/** Lets a shot attack a racer. False if that comes to nothing, or a shield takes it. */
export function strike(racer: Racer, shot: Shot, { events }: World): boolean {
  const { vehicle, pocket, seat } = racer;
  if (!isExposed(racer) || pocket.immuneSeconds > 0 || spares(shot, seat)) return false;
  if (pocket.shieldSeconds > 0) {
    pocket.shieldSeconds = 0;
    pocket.immuneSeconds = AFTER_HIT.blockedImmuneSeconds;
    events.add("blocked", shot.owner, seat, vehicle.position);
    return false;
  }
  pocket.immuneSeconds = AFTER_HIT.immuneSeconds;
  pocket.excusedSeconds = AFTER_HIT.excusedSeconds;
  pocket.thrownSeconds = AFTER_HIT.thrownSeconds;
  vec3.copy(pocket.hitPosition, vehicle.position);
  vec2.copy(pocket.hitHeading, vehicle.heading);
  vehicle.boostSeconds = vehicle.slipstream = 0;
  endDrift(vehicle);
  events.add("hit", shot.owner, seat, vehicle.position);
  return true;
}

export function explode(shot: Shot, world: World): void {
  const { racers } = world;
  const { blastMetres } = kindOf(shot);
  burst(shot, world, blastMetres);
  for (let seat = 0; seat < racers.length; seat++) {
    const racer = racers[seat];
    const isNear = vec3.distance(racer.vehicle.position, shot.position) < blastMetres;
    if (isNear && strike(racer, shot, world)) throwClear(racer, shot);
  }
}

/** Ends a shot with a bang that harms nobody. */
export function burst(shot: Shot, { events }: World, radiusMetres: number): void {
  shot.isSpent = 1;
  events.add("explosion", radiusMetres, shot.owner | 0, shot.position);
}

function throwClear({ vehicle, stunt }: Racer, shot: Shot): void {
  const { position, velocity, heading } = vehicle;
  const x = position[0] - shot.position[0];
  const z = position[2] - shot.position[2];
  const metres = Math.max(0.1, length(x, z));
  const along = THROW.alongMetresPerSecond * (x * heading[0] + z * heading[1]) / metres;
  const right = THROW.asideMetresPerSecond * (z * heading[0] - x * heading[1]) / metres;
  velocity[0] = velocity[0] * THROW.keptShare + heading[0] * along - heading[1] * right;
  velocity[1] = THROW.upMetresPerSecond;
  velocity[2] = velocity[2] * THROW.keptShare + heading[1] * along + heading[0] * right;
  startTumble(stunt, right < 0 ? -1 : 1);
}

/** Only a hull runs aground. */
export function recoverFromLand(racer: Racer, world: World): void {
  const { vehicle, pocket } = racer;
  const isAground = vehicle.grounding > 0 && vehicle.grounding >= vehicle.wetness;
  if (pocket.thrownSeconds > 0 && isAground) putBack(racer, world);
}

const facing = { aheadX: 0.5, aheadZ: 0.5 };

/** Sets a racer down where it was last hit. */
function putBack(racer: Racer, world: World): void {
  const { vehicle, pocket, seat } = racer;
  const { hitPosition: at, hitHeading } = pocket;
  const { track, clock, waters } = world;
  const water = track.waterHeight(at[0], at[2], clock.tick * TICK_SECONDS, waters.swell);
  facing.aheadX = hitHeading[0];
  facing.aheadZ = hitHeading[1];
  placeVehicle(vehicle, at[0], Math.max(at[1], water), at[2], facing, PUT_BACK.metresPerSecond);
  locate(racer, world);
  vehicle.ghostSeconds = PUT_BACK.ghostSeconds;
  pocket.thrownSeconds = 0;
  world.events.add("rescue", 0, seat, vehicle.position);
}
