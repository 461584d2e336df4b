// The rigid body of a boat or a car, and how it moves once the forces on it have had their say.

import { quat, vec2, vec3 } from "gl-matrix";
import { length, TICK_SECONDS } from "../exact.ts";
import { component, type InstanceOf } from "../state.ts";
import type { Marker } from "../track/route.ts";
import { DRAFT_METRES, HULL_POINTS } from "./hull.ts";

/**
 * Nothing moves faster. A tick's travel is then less than half of any beam, so even two that
 * meet at the limit overlap before they can pass, and the least push parts them the way they came.
 */
export const SPEED_LIMIT_METRES_PER_SECOND = 50;

/** Stronger than the Earth's, which at these speeds would feel like the Moon's. */
export const GRAVITY_METRES_PER_SECOND_SQUARED = 18;

const CAPSIZED_COSINE = 0.15;

export const Vehicle = component({
  position: 3,
  /** A tick ago. */
  positionBefore: 3,
  velocity: 3,
  rotation: 4,
  /** `rotation` as its own axes, kept because every system needs them. */
  right: 3,
  ahead: 3,
  /** Where the nose points on the map, as a unit (x, z). */
  heading: 2,
  /** Radians a second: nose up, right side down, and to the right. */
  pitchRate: 1,
  rollRate: 1,
  yawRate: 1,

  /** How far each hull point was under the water and into the ground a tick ago. */
  waterDepths: HULL_POINTS,
  groundDepths: HULL_POINTS,
  /** The shares of the hull points that are in the water, on land and on a ramp. */
  wetness: 1,
  grounding: 1,
  ramping: 1,
  airSeconds: 1,

  /** -1..1: the steering, which follows the stick. */
  rudder: 1,
  throttle: 1,
  /** -1..1: how far the pilot leans forwards, which tells only in the air. */
  lean: 1,
  /** -1, 0 or 1: the side to which it is drifting. */
  drift: 1,
  charge: 1,
  boostSeconds: 1,
  boostLevel: 1,
  slipstream: 1,
  /** While this runs, the engine is held back. */
  penaltySeconds: 1,
  /** While this runs, others pass through it. */
  ghostSeconds: 1,
  teleports: 1,
});

export type Vehicle = InstanceOf<typeof Vehicle>;

export function groundSpeed({ velocity }: Vehicle): number {
  return length(velocity[0], velocity[2]);
}

/** Its speed in the direction of its nose. */
export function headway({ velocity, heading }: Vehicle): number {
  return velocity[0] * heading[0] + velocity[2] * heading[1];
}

/** Its speed to its own right. */
export function sideslip({ velocity, heading }: Vehicle): number {
  return velocity[2] * heading[0] - velocity[0] * heading[1];
}

/** Sets its speeds on the map, ahead and to its own right. */
export function setWay({ velocity, heading }: Vehicle, ahead: number, slide: number): void {
  velocity[0] = heading[0] * ahead - heading[1] * slide;
  velocity[2] = heading[1] * ahead + heading[0] * slide;
}

/** The cosine of its tilt: 1 when level, -1 when upside down. */
export function uprightness({ right, ahead }: Vehicle): number {
  return right[2] * ahead[0] - right[0] * ahead[2];
}

export function isCapsized(vehicle: Vehicle): boolean {
  return uprightness(vehicle) < CAPSIZED_COSINE;
}

/** Sets it down level and calm, under way in the direction of `facing`. */
export function placeVehicle(
  vehicle: Vehicle,
  x: number,
  y: number,
  z: number,
  facing: Pick<Marker, "aheadX" | "aheadZ">,
  speed: number,
): void {
  const { aheadX, aheadZ } = facing;
  vec3.copy(vehicle.positionBefore, vec3.set(vehicle.position, x, y, z));
  vec3.set(vehicle.velocity, aheadX * speed, 0, aheadZ * speed);
  // Half way between north and the heading; due south has no such direction.
  if (aheadZ > 0.999999) quat.set(vehicle.rotation, 0, 1, 0, 0);
  else quat.set(vehicle.rotation, 0, -aheadX, 0, 1 - aheadZ);
  settleRotation(vehicle);
  vehicle.pitchRate =
    vehicle.rollRate =
    vehicle.yawRate =
    vehicle.rudder =
      0;
  vehicle.drift =
    vehicle.charge =
    vehicle.boostSeconds =
    vehicle.slipstream =
      0;
  vehicle.grounding = vehicle.ramping = vehicle.airSeconds = 0;
  // Depths left over from another place would be felt as an impact.
  vehicle.waterDepths.fill(DRAFT_METRES);
  vehicle.teleports++;
}

const spin = new Float64Array(4);

export function moveVehicle(vehicle: Vehicle): void {
  const { position, velocity, rotation, right, ahead } = vehicle;
  const speed = vec3.length(velocity);
  if (speed > SPEED_LIMIT_METRES_PER_SECOND) {
    vec3.scale(velocity, velocity, SPEED_LIMIT_METRES_PER_SECOND / speed);
  }
  vec3.copy(vehicle.positionBefore, position);
  vec3.scaleAndAdd(position, position, velocity, TICK_SECONDS);

  // Steering turns about the world's vertical, so it means the same however it is tossed.
  const pitch = vehicle.pitchRate * TICK_SECONDS / 2;
  const roll = vehicle.rollRate * TICK_SECONDS / 2;
  spin[0] = right[0] * pitch + ahead[0] * roll;
  spin[1] = right[1] * pitch + ahead[1] * roll - vehicle.yawRate * TICK_SECONDS / 2;
  spin[2] = right[2] * pitch + ahead[2] * roll;
  spin[3] = 1;
  quat.multiply(rotation, spin, rotation);
  settleRotation(vehicle);
}

const RIGHT = new Float64Array([1, 0, 0]);
const AHEAD = new Float64Array([0, 0, -1]);

/** Brings its axes and heading up to date with `rotation`. */
export function settleRotation({ rotation, right, ahead, heading }: Vehicle): void {
  quat.normalize(rotation, rotation);
  vec3.transformQuat(right, RIGHT, rotation);
  vec3.transformQuat(ahead, AHEAD, rotation);
  const level = length(ahead[0], ahead[2]);
  if (level > 0.05) vec2.set(heading, ahead[0] / level, ahead[2] / level);
}
