// Vehicles against each other, tested round their outlines. The lighter comes off worse.

import { vec3 } from "gl-matrix";
import { isOnWheels, type Wheeled } from "../car/chassis.ts";
import { clamp, smoothstep } from "../exact.ts";
import { bounce } from "../physics/impact.ts";
import { overlap, Push } from "../physics/outline.ts";
import type { Arena, Craft } from "./craft.ts";
import { AUDIBLE_METRES_PER_SECOND } from "./walls.ts";

const RIVALS = { restitution: 0.55, heightMetres: 1.3 };
const ROLL_PER_METRE = { afloat: 0.22, onWheels: 0.1 };

/** A vehicle that is passing through another stays a ghost until it is clear. */
const GHOST_LINGER_SECONDS = 0.1;

/** What a ram does to a car, by the speed that it is given. A nudge does none of it. */
const RAM = {
  fromMetresPerSecond: 2.5,
  fullMetresPerSecond: 14,
  shakenSeconds: 0.7,
  hopMetresPerSecond: 3.5,
  yawRadiansPerSecond: 7,
};

/** Told of each hit, while the two still have the velocities at which they met. `normal` points to `a`. */
export type RamListener<C> = (a: C, b: C, closing: number, normal: Float64Array) => void;

const push = new Push();
const normal = new Float64Array(3);

export function collideWithRivals<C extends Craft>(
  traffic: readonly C[],
  { events }: Arena,
  onRam?: RamListener<C>,
): void {
  for (let first = 1; first < traffic.length; first++) {
    const a = traffic[first];
    for (let second = 0; second < first; second++) {
      const b = traffic[second];
      if (!touching(a, b)) continue;
      if (a.vehicle.ghostSeconds + b.vehicle.ghostSeconds > 0) {
        const ghost = a.vehicle.ghostSeconds > 0 ? a.vehicle : b.vehicle;
        ghost.ghostSeconds = Math.max(ghost.ghostSeconds, GHOST_LINGER_SECONDS);
        continue;
      }
      const massA = a.spec.massKilograms;
      const massB = b.spec.massKilograms;
      const shareA = massB / (massA + massB);
      vec3.set(normal, push.x, 0, push.z);
      vec3.scaleAndAdd(a.vehicle.position, a.vehicle.position, normal, push.depth * shareA);
      vec3.scaleAndAdd(b.vehicle.position, b.vehicle.position, normal, push.depth * (shareA - 1));
      const closing = vec3.dot(b.vehicle.velocity, normal) - vec3.dot(a.vehicle.velocity, normal);
      if (closing <= 0) continue;
      onRam?.(a, b, closing, normal);
      bounce(a.vehicle, massA, b.vehicle, massB, normal, RIVALS.restitution);
      shove(a, b, closing * shareA);
      shove(b, a, closing * (shareA - 1));
      if (closing < AUDIBLE_METRES_PER_SECOND) continue;
      events.add("bump", closing, a.seat, a.vehicle.position);
      events.add("bump", closing, b.seat, b.vehicle.position);
    }
  }
}

function touching(a: Craft, b: Craft): boolean {
  const here = a.vehicle.position;
  const there = b.vehicle.position;
  const reach = a.hull.radius + b.hull.radius;
  return vec3.squaredDistance(here, there) < reach * reach &&
    Math.abs(here[1] - there[1]) < RIVALS.heightMetres &&
    overlap(
      a.hull.outline(here, a.vehicle.heading),
      b.hull.outline(there, b.vehicle.heading),
      push,
    );
}

/** Rocks a vehicle that has been shoved along `normal`. */
function shove(craft: Craft, by: Craft, metresPerSecond: number): void {
  const { vehicle } = craft;
  const aside = vec3.dot(vehicle.right, normal);
  const roll = isOnWheels(craft) ? ROLL_PER_METRE.onWheels : ROLL_PER_METRE.afloat;
  vehicle.rollRate += aside * metresPerSecond * roll;
  if (isOnWheels(craft)) ram(craft, by, metresPerSecond);
}

/** A car that is hit anywhere but on the nose is knocked loose, and spun if that was near one end. */
function ram(
  { vehicle, spec, car: { chassis } }: Wheeled,
  by: Craft,
  metresPerSecond: number,
): void {
  const { position, heading } = vehicle;
  const way = Math.sign(metresPerSecond);
  const onNose = Math.max(0, -way * (normal[0] * heading[0] + normal[2] * heading[1]));
  const force = (1 - onNose * onNose) *
    smoothstep(RAM.fromMetresPerSecond, RAM.fullMetresPerSecond, Math.abs(metresPerSecond));
  const along = (by.vehicle.position[0] - position[0]) * heading[0] +
    (by.vehicle.position[2] - position[2]) * heading[1];
  const lever = clamp(2 * along / spec.lengthMetres, -1, 1);
  const aside = way * (normal[2] * heading[0] - normal[0] * heading[1]);
  vehicle.yawRate += force * lever * aside * RAM.yawRadiansPerSecond;
  if (chassis.contact > 0) vehicle.velocity[1] += force * RAM.hopMetresPerSecond;
  chassis.shakenSeconds = Math.max(chassis.shakenSeconds, force * RAM.shakenSeconds);
}
