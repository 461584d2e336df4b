// A box that stands in the street for a while: a stand or a barrier.

import { length } from "../exact.ts";
import { type Outline, overlap, Push } from "../physics/outline.ts";
import type { Arena, Craft } from "../vehicle/craft.ts";
import { rebound, type Walls } from "../vehicle/walls.ts";

export interface Size {
  width: number;
  depth: number;
  height: number;
}

export interface Placed {
  readonly position: Float64Array;
  /** Which way its front faces, as a unit (x, z). */
  readonly heading: Float64Array;
}

/** Springier than a house, so that a car that has failed is thrown clear. */
const TIMBER: Walls = { restitution: 0.45, friction: 0.2, yawPerMetre: 0.4, rollPerMetre: 0.05 };

const outline = new Float64Array(8);
const push = new Push();

/** The array is reused by the next call. */
export function outlineOf({ position, heading }: Placed, { width, depth }: Size): Outline {
  for (let corner = 0; corner < 4; corner++) {
    const right = (corner === 1 || corner === 2 ? width : -width) / 2;
    const ahead = (corner < 2 ? depth : -depth) / 2;
    outline[2 * corner] = position[0] + heading[0] * ahead - heading[1] * right;
    outline[2 * corner + 1] = position[2] + heading[1] * ahead + heading[0] * right;
  }
  return outline;
}

export function touches({ vehicle, hull }: Craft, block: Placed, size: Size): boolean {
  const { position } = vehicle, above = position[1] - block.position[1];
  return isWithin(position, block.position, hull.radius + size.width) &&
    above < size.height && above > -hull.heightMetres &&
    overlap(hull.outline(position, vehicle.heading), outlineOf(block, size), push);
}

/** Bounces a car off the block that it last touched, and returns how fast it was going into it. */
export function bounceOff(craft: Craft, { events }: Arena): number {
  const { velocity } = craft.vehicle;
  const closing = -velocity[0] * push.x - velocity[2] * push.z;
  rebound(craft, push, TIMBER, events);
  return closing;
}

/** On the map. */
export function metresBetween(a: Float64Array, b: Float64Array): number {
  return length(a[0] - b[0], a[2] - b[2]);
}

export function isWithin(a: Float64Array, b: Float64Array, metres: number): boolean {
  const x = a[0] - b[0], z = a[2] - b[2];
  return x * x + z * z < metres * metres;
}
