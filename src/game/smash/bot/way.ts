// Follows the way that a bot has planned: where to steer for, and how fast the corners allow.

import type { Point } from "../../../scene/mod.ts";
import { braking, cornering } from "../../car/limits.ts";
import { length, lerp } from "../../exact.ts";
import { groundSpeed } from "../../vehicle/vehicle.ts";
import { type Bot, MOST_STREETS, standOf } from "./bot.ts";

const LOOK_AHEAD = { metres: 6, seconds: 0.42 };

/** How far inside a junction it may cut, and how far short of one it must have slowed. */
const CORNER = { cutMetres: 4.5, earlyMetres: 7, leastMetresPerSecond: 8 };

/** The first `count` corners of the way, from beside the car to the stand. */
const xs = new Float64Array(MOST_STREETS + 2), zs = new Float64Array(MOST_STREETS + 2);
let count = 0;

export function lookAheadMetres({ car }: Bot): number {
  return LOOK_AHEAD.metres + LOOK_AHEAD.seconds * groundSpeed(car.vehicle);
}

export function followWay(bot: Bot): void {
  const { car: { car: { spec, chassis } }, memory, habits } = bot;
  trace(bot);
  const grip = chassis.grip * habits.daring;
  let ahead = lookAheadMetres(bot), metres = 0, lastX = 0, lastZ = 0;
  memory.speedLimit = spec.topSpeedMetresPerSecond * habits.pace;
  memory.aim[0] = xs[count - 1];
  memory.aim[2] = zs[count - 1];
  for (let corner = 0; corner < count - 1; corner++) {
    const x = xs[corner + 1] - xs[corner], z = zs[corner + 1] - zs[corner];
    const leg = length(x, z);
    if (leg === 0) continue;
    if (ahead < leg) {
      memory.aim[0] = lerp(xs[corner], xs[corner + 1], ahead / leg);
      memory.aim[2] = lerp(zs[corner], zs[corner + 1], ahead / leg);
    }
    ahead = ahead < leg ? Infinity : ahead - leg;
    if (metres > 0) {
      // The widest arc that passes within the cut of the corner, and then the room to slow to it.
      const half = Math.sqrt(Math.max(0, 1 + (x * lastX + z * lastZ) / leg) / 2);
      const radius = CORNER.cutMetres * half / Math.max(1e-6, 1 - half);
      const room = Math.max(0, metres - CORNER.earlyMetres);
      const speed = Math.sqrt(cornering(spec, grip) * radius + 2 * braking(spec, grip) * room);
      memory.speedLimit = Math.min(memory.speedLimit, Math.max(CORNER.leastMetresPerSecond, speed));
    }
    metres += leg;
    lastX = x / leg;
    lastZ = z / leg;
  }
}

/** For the debug overlay. */
export function cornersOf(bot: Bot): Point[] {
  trace(bot);
  return Array.from({ length: count }, (_, corner) => [xs[corner], zs[corner]]);
}

function trace(bot: Bot): void {
  const { car: { vehicle: { position } }, game: { streets: { all } }, memory, planner } = bot;
  const stand = standOf(bot), last = memory.streetCount - 1;
  count = 0;
  for (let step = 0; step <= last; step++) {
    const street = all[memory.streets[step]];
    const from = count === 0 ? street.metresAlong(position) : 0;
    if (count === 0 && step < last) {
      // It has turned into the next street since it planned.
      const next = all[memory.streets[step + 1]];
      const isPast = next !== street.back &&
        next.metresFrom(position) < street.metresFrom(position);
      if (isPast) continue;
    }
    if (count === 0) add(street.xAt(from), street.zAt(from));
    const approach = step === last ? planner.approachBy(street, stand) : undefined;
    const to = approach ? Math.max(from, approach.alongMetres) : street.metres;
    add(street.xAt(to), street.zAt(to));
  }
  add(stand.position[0], stand.position[2]);
}

function add(x: number, z: number): void {
  xs[count] = x;
  zs[count++] = z;
}
