// The curves and distances that courses are sculpted with, all in exact arithmetic.

import { clamp, length, lerp, type Marker } from "../../game/mod.ts";
import type { Point } from "../../scene/mod.ts";

/** The middle line of a shape, as x, z and the shape's radius there. */
export type Spine = [x: number, z: number, radius: number][];

export const within = (value: number, least: number, most: number) =>
  value >= least && value <= most;

export const metresBetween = (a: Point, b: Point) => length(a[0] - b[0], a[1] - b[1]);

export const pointBetween = (a: Point, b: Point, share: number): Point => [
  lerp(a[0], b[0], share),
  lerp(a[1], b[1], share),
];

/** To a tenth of a metre, which keeps the file readable. */
export function rounded(at: Point): Point {
  return at.map((metres) => Math.round(metres * 10) / 10) as Point;
}

/** The compass heading of a direction, to the nearest degree. */
export function headingOf(x: number, z: number): number {
  // Halving the angle five times leaves a tangent so small that four terms give its arctangent.
  const east = Math.abs(x);
  let north = -z;
  if (east <= 1e-6 * Math.abs(north)) return north < 0 ? 180 : 0;
  for (let halving = 0; halving < 5; halving++) north += length(east, north);
  const tangent = east / north, squared = tangent * tangent;
  const radians = 32 * tangent * (1 - squared * (1 / 3 - squared * (1 / 5 - squared / 7)));
  return Math.round(360 + Math.sign(x) * radians * 180 / Math.PI) % 360;
}

/** The sine of the turn to the right from one direction to another. */
export function turnBetween(from: Marker, to: Marker): number {
  return to.aheadZ * from.aheadX - to.aheadX * from.aheadZ;
}

/** How far inside a chain of tapering capsules a place is. Negative outside. */
export function insideSpine(spine: Spine, x: number, z: number): number {
  let deepest = -Infinity;
  for (let index = Math.min(1, spine.length - 1); index < spine.length; index++) {
    const from = spine[Math.max(0, index - 1)], to = spine[index];
    const runX = to[0] - from[0], runZ = to[1] - from[1];
    const along = ((x - from[0]) * runX + (z - from[1]) * runZ) / (runX * runX + runZ * runZ || 1);
    const share = clamp(along, 0, 1);
    const distance = length(x - from[0] - runX * share, z - from[1] - runZ * share);
    deepest = Math.max(deepest, lerp(from[2], to[2], share) - distance);
  }
  return Math.max(deepest, spine[0][2] - length(x - spine[0][0], z - spine[0][1]));
}

/** Rounds the crease where two surfaces meet, over `reach`. */
export function softMinimum(a: number, b: number, reach: number): number {
  const overlap = Math.max(0, reach - Math.abs(a - b)) / reach;
  return Math.min(a, b) - overlap * overlap * reach / 4;
}

export function softMaximum(a: number, b: number, reach: number): number {
  return -softMinimum(-a, -b, reach);
}

/** e to the power of `x`, to twelve figures: Taylor's series for a small part of it, squared up. */
export function exponential(x: number): number {
  const part = x / 1024;
  let result = 1;
  for (let term = 7; term > 0; term--) result = 1 + result * part / term;
  for (let doubling = 0; doubling < 10; doubling++) result *= result;
  return result;
}

/** For a positive base, and an exponent from 1 up to 2: a square root for each binary digit. */
export function power(base: number, exponent: number): number {
  let result = base;
  for (let digits = exponent - 1, root = Math.sqrt(base); digits > 0; root = Math.sqrt(root)) {
    digits *= 2;
    if (digits < 1) continue;
    result *= root;
    digits -= 1;
  }
  return result;
}
