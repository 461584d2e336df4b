// What holds a car up: a damped spring at each wheel. Diving, leaning, climbing a hill and leaving
// its crest all follow from that.

import { clamp, length, lerp, smoothstep, TICK_SECONDS } from "../exact.ts";
import { Floor } from "../physics/floor.ts";
import { STEEPEST_SLOPE } from "../physics/solid.ts";
import type { Arena } from "../vehicle/craft.ts";
import { GRAVITY_METRES_PER_SECOND_SQUARED, uprightness } from "../vehicle/vehicle.ts";
import { type Wheeled, WHEELS } from "./chassis.ts";
import { nearby } from "./nearby.ts";

const HUBS = { insetMetres: 0.1, lengthShare: 0.31 };

const DAMPER = {
  criticalShare: 0.55,
  /** Extra damping for each metre a second of impact, so that a landing thumps and does not bounce. */
  slamPerMetre: 2.2,
  mostPerSecond: 42,
  hardestMetresPerSecond: 22,
};
const BUMP_STOP = { fromMetres: 0.14, deepestMetres: 0.4, stiffnessPerSecondSquared: 260 };

/** Its weight lies further out than its wheels do, which makes it rock more slowly than it bobs. */
const INERTIA_SHARE = 1.25;

/** Hills tell less than they really would, until they are nearly too steep to climb. */
const HILLS = { gentleShare: 0.5, fromSlope: 0.6, steepestSlope: 2 };

/** What a gentle hill takes, for each unit of its slope. */
export const HILL_METRES_PER_SECOND_SQUARED = HILLS.gentleShare * GRAVITY_METRES_PER_SECOND_SQUARED;

const LANDING = { afterAirSeconds: 0.2, fromMetresPerSecond: 2 };

const floor = new Floor();

export function rideSprings(craft: Wheeled, { track, events }: Arena): void {
  const { vehicle, car: { spec, chassis } } = craft;
  const { position, velocity, right, ahead, pitchRate, rollRate, yawRate } = vehicle;
  const halfTrack = spec.beamMetres / 2 - HUBS.insetMetres;
  const halfBase = spec.lengthMetres * HUBS.lengthShare;
  const stiffness = GRAVITY_METRES_PER_SECOND_SQUARED / spec.sagMetres;
  const damping = 2 * DAMPER.criticalShare * Math.sqrt(stiffness);
  const upright = uprightness(vehicle);
  // Upside down, it rests on its roof.
  const base = position[1] + Math.min(0, upright) * spec.heightMetres;
  // Gravity has had its say already, and is not to be mistaken for a bump.
  const climb = velocity[1] + GRAVITY_METRES_PER_SECOND_SQUARED * TICK_SECONDS;
  nearby.gather(craft, track.solids);

  let lift = 0, east = 0, south = 0, pitch = 0, roll = 0, impact = 0;
  let touching = 0, decked = 0, ramped = 0;
  for (let wheel = 0; wheel < WHEELS.length; wheel++) {
    const across = WHEELS[wheel].right * halfTrack;
    const along = WHEELS[wheel].ahead * halfBase;
    const x = right[0] * across + ahead[0] * along;
    const z = right[2] * across + ahead[2] * along;
    floor.x = position[0] + x;
    floor.y = base + right[1] * across + ahead[1] * along;
    floor.z = position[2] + z;
    floor.find(track.terrain, nearby.solids, nearby.count);
    const depth = clamp(floor.height - floor.y, -spec.sagMetres, BUMP_STOP.deepestMetres);
    chassis.lifts[wheel] = depth;
    if (depth === -spec.sagMetres) continue;

    const slope = length(floor.slopeX, floor.slopeZ);
    const felt = HILLS.steepestSlope / Math.max(slope, HILLS.steepestSlope);
    const rising = floor.slopeX * (velocity[0] - yawRate * z) +
      floor.slopeZ * (velocity[2] + yawRate * x);
    const closing = Math.min(
      rising * felt - climb - (pitchRate * along - rollRate * across) * upright,
      DAMPER.hardestMetresPerSecond,
    );
    const damper = clamp(damping + DAMPER.slamPerMetre * closing, damping, DAMPER.mostPerSecond);
    const stop = Math.max(0, depth - BUMP_STOP.fromMetres) * BUMP_STOP.stiffnessPerSecondSquared;
    const spring = stiffness * (depth + spec.sagMetres) + (closing > 0 ? stop : stop / 4);
    // Steep ground pushes it away instead of up.
    const steepness = smoothstep(HILLS.fromSlope, STEEPEST_SLOPE, slope);
    const push = Math.max(0, spring + damper * closing) / (1 + steepness * slope * slope * felt);
    const downhill = push * felt * lerp(HILLS.gentleShare, 1, steepness);

    lift += push;
    east -= downhill * floor.slopeX;
    south -= downhill * floor.slopeZ;
    pitch += push * along;
    roll -= push * across;
    impact = Math.max(impact, closing);
    touching++;
    if (floor.solid) decked++;
    if (floor.solid?.isRamp) ramped++;
  }

  // The tyres pull at the ground, below its weight, which throws that on to the other springs.
  pitch += touching * chassis.surge * spec.swayMetres;
  roll -= touching * chassis.sway * spec.swayMetres;

  const step = TICK_SECONDS / WHEELS.length;
  velocity[0] += east * step;
  velocity[1] += lift * step;
  velocity[2] += south * step;
  vehicle.pitchRate += pitch * upright * step / (INERTIA_SHARE * halfBase * halfBase);
  vehicle.rollRate += roll * upright * step / (INERTIA_SHARE * halfTrack * halfTrack);
  vehicle.ramping = ramped / WHEELS.length;
  chassis.contact = touching / WHEELS.length;
  chassis.isOnDeck = Number(decked > 0);

  if (vehicle.airSeconds > LANDING.afterAirSeconds && impact > LANDING.fromMetresPerSecond) {
    events.add("landing", impact, craft.seat, position);
  }
}
