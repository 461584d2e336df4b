// What walls and ceilings do to any vehicle. The squarer the hit, the more speed it costs.

import { vec3 } from "gl-matrix";
import { clamp, length } from "../exact.ts";
import type { EventLog } from "../events.ts";
import type { Push } from "../physics/outline.ts";
import type { Solid } from "../physics/solid.ts";
import type { Arena, Craft } from "./craft.ts";
import { endDrift } from "./drift.ts";

export interface Walls {
  restitution: number;
  /** Speed along the wall that is lost for each metre a second into it. */
  friction: number;
  /** A hit swings the nose along the wall, so that a graze does not become a grind. */
  yawPerMetre: number;
  rollPerMetre: number;
}

export const AUDIBLE_METRES_PER_SECOND = 1.5;
const MOST_YAW_RADIANS_PER_SECOND = 6;
const ENDS_DRIFT_METRES_PER_SECOND = 7;

/** Less than half of any beam, so that not even a shove carries a vehicle's middle through a wall. */
const STRIDE_METRES = 0.7;

/** The stride that the vehicle being tested has just taken. */
export const stride = { x: 0.5, z: 0.5 };
const normal = new Float64Array(3);

/** Retraces the tick's move a stride at a time, and stops at each to look for walls. */
export function collideWithTrack(craft: Craft, arena: Arena): void {
  const { position, positionBefore } = craft.vehicle;
  const x = position[0] - positionBefore[0];
  const z = position[2] - positionBefore[2];
  const strides = Math.floor(length(x, z) / STRIDE_METRES) + 1;
  stride.x = x / strides;
  stride.z = z / strides;
  position[0] = positionBefore[0];
  position[2] = positionBefore[2];
  for (let count = 0; count < strides; count++) {
    position[0] += stride.x;
    position[2] += stride.z;
    craft.kind.stopAtWalls(craft, arena);
  }
}

/** Whether it is under a solid that it overlaps on the map. One that has just risen into it is stopped. */
export function isOverhead({ vehicle, hull }: Craft, solid: Solid): boolean {
  const { position, positionBefore, velocity } = vehicle;
  const highest = solid.bottom - hull.heightMetres;
  if (position[1] <= highest) return true;
  if (positionBefore[1] > highest) return false;
  position[1] = highest;
  velocity[1] = Math.min(0, velocity[1]);
  return true;
}

/** Moves a vehicle out of a wall by `push`, and bounces it off. */
export function rebound(
  { vehicle, seat }: Craft,
  push: Push,
  walls: Walls,
  events: EventLog,
): void {
  const { position, velocity, heading } = vehicle;
  vec3.set(normal, push.x, 0, push.z);
  vec3.scaleAndAdd(position, position, normal, push.depth);
  const closing = -vec3.dot(velocity, normal);
  if (closing <= 0) return;

  const along = velocity[2] * push.x - velocity[0] * push.z;
  const kept = along - clamp(along, -closing * walls.friction, closing * walls.friction);
  velocity[0] = push.x * closing * walls.restitution - push.z * kept;
  velocity[2] = push.z * closing * walls.restitution + push.x * kept;

  if (heading[0] * push.x + heading[1] * push.z < 0) {
    const away = push.z * heading[0] - push.x * heading[1];
    const most = MOST_YAW_RADIANS_PER_SECOND;
    vehicle.yawRate = clamp(vehicle.yawRate + away * closing * walls.yawPerMetre, -most, most);
  }
  vehicle.rollRate += vec3.dot(vehicle.right, normal) * closing * walls.rollPerMetre;
  if (closing > ENDS_DRIFT_METRES_PER_SECOND) endDrift(vehicle);
  if (closing > AUDIBLE_METRES_PER_SECOND) events.add("bump", closing, seat, position);
}
