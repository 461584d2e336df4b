// One thing that stands still and can be hit: an upright convex prism, cut off by sloping planes.

import type { Point } from "../../scene/mod.ts";
import { length } from "../exact.ts";
import { type Outline, overlap, type Push } from "./outline.ts";

/** Metres of rise for each metre across, from which terrain or a solid's top is a wall. */
export const STEEPEST_SLOPE = 0.85;

export interface Facet {
  /** Its height at the middle of the solid's corners. */
  top: number;
  /** How much it rises for each metre east and south. */
  slope: Point;
}

/** A solid whose own top slopes is a ramp. */
export interface SolidData extends Facet {
  /** Clockwise on the map. */
  corners: Point[];
  /** Of something that can be passed under. Without it, it reaches down for ever. */
  bottom?: number;
  /** More planes that cut it off, as on a roof or a boulder. The lowest at each place is its top. */
  facets?: Facet[];
}

/** A straight way from `start` to `start + travel`, and the share of it that is clear so far. */
export class Ray {
  readonly start = new Float64Array(3);
  readonly travel = new Float64Array(3);
  share = 1;
}

/** The stretch of a ray that is inside every plane so far. */
const span = { from: 0.5, to: 0.5 };

export class Solid {
  readonly outline: Outline;
  readonly x: number;
  readonly z: number;
  readonly radius: number;
  readonly slopeX: number;
  readonly slopeZ: number;
  readonly isRamp: boolean;
  readonly bottom: number;
  /** Top, slope east and slope south of each plane: the gentle ones, and from `#steepFrom` the rest. */
  readonly planes: Float64Array;
  readonly #steepFrom: number;

  constructor({ corners, top, slope, bottom = -Infinity, facets = [] }: SolidData) {
    this.outline = pooled(corners.flat());
    this.x = corners.reduce((sum, [x]) => sum + x, 0) / corners.length;
    this.z = corners.reduce((sum, [, z]) => sum + z, 0) / corners.length;
    this.radius = Math.max(...corners.map(([x, z]) => length(x - this.x, z - this.z)));
    [this.slopeX, this.slopeZ] = slope;
    this.isRamp = facets.length === 0 && length(...slope) > 0;
    this.bottom = bottom;
    const planes = [{ top, slope }, ...facets];
    const gentle = planes.filter(({ slope }) => length(...slope) < STEEPEST_SLOPE);
    const sorted = [...gentle, ...planes.filter((plane) => !gentle.includes(plane))];
    this.planes = pooled(sorted.flatMap(({ top, slope }) => [top, ...slope]));
    this.#steepFrom = 3 * gentle.length;
  }

  topAt(x: number, z: number): number {
    return this.#heightOf(this.planeAt(x, z), x, z);
  }

  /** Where in `planes` its top at that place is. */
  planeAt(x: number, z: number, end = this.planes.length): number {
    let lowest = 0;
    for (let plane = 3; plane < end; plane += 3) {
      if (this.#heightOf(plane, x, z) < this.#heightOf(lowest, x, z)) lowest = plane;
    }
    return lowest;
  }

  /** Its top as far as that can be driven on. A steep plane is one of its sides. */
  deckAt(x: number, z: number): number {
    if (this.#steepFrom === 0) return Infinity;
    return this.#heightOf(this.planeAt(x, z, this.#steepFrom), x, z);
  }

  /** Whether a level outline at that height is inside its sides. If so, `push` moves it out. */
  meets(outline: Outline, height: number, push: Push): boolean {
    if (!overlap(outline, this.outline, push)) return false;
    const { planes } = this;
    for (let plane = this.#steepFrom; plane < planes.length; plane += 3) {
      let highest = -Infinity;
      for (let corner = 0; corner < outline.length; corner += 2) {
        highest = Math.max(highest, this.#heightOf(plane, outline[corner], outline[corner + 1]));
      }
      if (highest <= height) return false;
      const slope = length(planes[plane + 1], planes[plane + 2]);
      if (highest - height >= push.depth * slope) continue;
      push.depth = (highest - height) / slope;
      push.x = -planes[plane + 1] / slope;
      push.z = -planes[plane + 2] / slope;
    }
    return true;
  }

  /** Shortens a ray to where it enters this solid. */
  stop(ray: Ray): void {
    const { outline, planes } = this, { start, travel } = ray;
    span.from = 0;
    span.to = ray.share;
    for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
      const outX = outline[to + 1] - outline[from + 1];
      const outZ = outline[from] - outline[to];
      const outside = (start[0] - outline[to]) * outX + (start[2] - outline[to + 1]) * outZ;
      if (!clip(outside, travel[0] * outX + travel[2] * outZ)) return;
    }
    for (let plane = 0; plane < planes.length; plane += 3) {
      const climb = travel[1] - travel[0] * planes[plane + 1] - travel[2] * planes[plane + 2];
      if (!clip(start[1] - this.#heightOf(plane, start[0], start[2]), climb)) return;
    }
    if (clip(this.bottom - start[1], -travel[1])) ray.share = span.from;
  }

  #heightOf(plane: number, x: number, z: number): number {
    const { planes } = this;
    return planes[plane] + (x - this.x) * planes[plane + 1] + (z - this.z) * planes[plane + 2];
  }
}

/** Cuts `span` by a plane that the ray starts `outside` of, and goes `leaving` further out from. */
function clip(outside: number, leaving: number): boolean {
  if (leaving === 0) return outside < 0;
  if (leaving < 0) span.from = Math.max(span.from, -outside / leaving);
  else span.to = Math.min(span.to, -outside / leaving);
  return span.from < span.to;
}

const POOL_NUMBERS = 2048;
let pool = new Float64Array(0);

/** A forest has thousands of solids, and a buffer of its own would outweigh each one's numbers. */
function pooled(numbers: number[]): Float64Array {
  if (pool.length < numbers.length) pool = new Float64Array(POOL_NUMBERS + numbers.length);
  const own = pool.subarray(0, numbers.length);
  pool = pool.subarray(numbers.length);
  own.set(numbers);
  return own;
}
