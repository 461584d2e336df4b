// Where the sea's surface may show through the land.

import type { Course } from "../../course/mod.ts";
import { isLand } from "../effects/footing.ts";

const CELL_METRES = 8;

/** Waves run this far up a beach. Inland, ground that is not below the water is dry. */
const WASH_METRES = 1;

export class Wetlands {
  readonly #cells: number;
  /** How many wet samples lie to the north-west of each corner of a cell. */
  readonly #sums: Uint32Array;
  /** A shore lies up to a sample beyond the last wet one. */
  readonly #marginMetres: number;

  constructor(track: Course["track"]) {
    const { heights, samples, sizeMetres, cellMetres } = track.terrain;
    const cells = this.#cells = 2 * Math.ceil(sizeMetres / 2 / CELL_METRES), side = cells + 1;
    const sums = this.#sums = new Uint32Array(side * side);
    const level = isLand(track) ? 0 : WASH_METRES;
    const corners = Uint16Array.from(
      { length: samples },
      (_, index) => 1 + this.#cellAt(index * cellMetres - sizeMetres / 2),
    );
    for (let row = 0, at = 0; row < samples; row++) {
      for (let column = 0; column < samples; column++) {
        if (heights[at++] < level) sums[corners[row] * side + corners[column]]++;
      }
    }
    for (let at = side + 1; at < sums.length; at++) {
      if (at % side > 0) sums[at] += sums[at - 1] + sums[at - side] - sums[at - side - 1];
    }
    this.#marginMetres = level === 0 ? cellMetres : 0;
  }

  get isEmpty(): boolean {
    return this.#sums.at(-1) === 0;
  }

  /** Whether they reach into a square. The map's edges carry on. */
  touch(west: number, north: number, size: number): boolean {
    const sums = this.#sums, side = this.#cells + 1, margin = this.#marginMetres;
    const left = this.#cellAt(west - margin), top = side * this.#cellAt(north - margin);
    const right = this.#cellAt(west + size + margin - 1e-3) + 1;
    const bottom = side * (this.#cellAt(north + size + margin - 1e-3) + 1);
    return sums[bottom + right] + sums[top + left] > sums[bottom + left] + sums[top + right];
  }

  #cellAt(metres: number): number {
    return Math.max(
      0,
      Math.min(this.#cells - 1, Math.floor(metres / CELL_METRES + this.#cells / 2)),
    );
  }
}
