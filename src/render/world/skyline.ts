// The highest land so far in each direction from an eye. Land is taken nearest first, so whatever
// is still below the skyline when its turn comes is hidden.
//
// A point's place in it is how far aside and how far up it is for each metre ahead, on the level.
// Straight edges stay straight there, however the camera pitches and rolls.

import type { View } from "../view.ts";
import { Bearings } from "./bearings.ts";

const COLUMNS = 192;
const COLUMNS_PER_ASIDE = 64;
const NEAREST_METRES = 2;

/** A notch between two columns is missed, so land must be hidden by this much of a rise. */
const MARGIN_RISE = 0.004;

export class Skyline {
  readonly #rises = new Float32Array(COLUMNS);
  readonly #bearings = new Bearings();
  #eyeY = 0;

  begin(view: View): void {
    this.#bearings.aim(view);
    this.#eyeY = view.eye[1];
    this.#rises.fill(-Infinity);
  }

  /** Takes in an edge on the land, between two points whose x, y and z start at `a` and `b`. */
  raise(points: Float32Array, a: number, b: number): void {
    const aheadA = this.#bearings.ahead(points[a], points[a + 2]);
    const aheadB = this.#bearings.ahead(points[b], points[b + 2]);
    if (aheadA < NEAREST_METRES || aheadB < NEAREST_METRES) return;
    const from = columnOf(this.#bearings.aside(points[a], points[a + 2]) / aheadA);
    const to = columnOf(this.#bearings.aside(points[b], points[b + 2]) / aheadB);
    const rise = (points[a + 1] - this.#eyeY) / aheadA;
    const climb = ((points[b + 1] - this.#eyeY) / aheadB - rise) / (to - from);
    const rises = this.#rises;
    const last = Math.min(COLUMNS - 1, Math.floor(to));
    // Edges that run leftwards are skipped: each is also a neighbour's, the other way round.
    for (let column = Math.max(0, Math.ceil(from)); column <= last; column++) {
      const here = rise + climb * (column - from);
      if (here > rises[column]) rises[column] = here;
    }
  }

  /** Whether all within `radius` of a place, up to the height `top`, is hidden. */
  hides(x: number, z: number, radius: number, top: number): boolean {
    const ahead = this.#bearings.ahead(x, z), aside = this.#bearings.aside(x, z);
    const near = ahead - radius, far = ahead + radius;
    if (near < NEAREST_METRES) return false;
    const left = aside - radius, right = aside + radius, up = top - this.#eyeY;
    const first = Math.floor(columnOf(left / (left < 0 ? near : far)));
    const last = Math.ceil(columnOf(right / (right > 0 ? near : far)));
    if (first < 0 || last >= COLUMNS) return false;
    const rise = up / (up > 0 ? near : far) + MARGIN_RISE;
    for (let column = first; column <= last; column++) {
      if (!(this.#rises[column] > rise)) return false;
    }
    return true;
  }
}

function columnOf(aside: number): number {
  return COLUMNS / 2 + aside * COLUMNS_PER_ASIDE;
}
