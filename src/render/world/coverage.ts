// Which parts of a map hold something, in a form that answers for any rectangle at once.

import type { Course } from "../../course/mod.ts";
import { GROUND_NAMES, type GroundName } from "../../scene/mod.ts";
import { isLand } from "../effects/footing.ts";

/** Waves run this far up a beach. Inland, ground that is not below the water is dry. */
const WASH_METRES = 1;

/** A frayed edge, or the glow on a bank, reaches this far past what is painted. */
const VERGE_METRES = 1.5;

const CELLS = 192;

export class Coverage {
  readonly #cellsPerMetre: number;
  readonly #marginMetres: number;
  /** How many samples that hold it lie to the north-west of each corner of a cell. */
  readonly #sums = new Uint32Array((CELLS + 1) ** 2);

  /** Where the sea's surface may show through the land. */
  static ofWater(track: Course["track"]): Coverage {
    const { heights, samples, sizeMetres, cellMetres } = track.terrain;
    const [level, margin] = isLand(track) ? [0, cellMetres] : [WASH_METRES, 0];
    return new Coverage(sizeMetres, samples, margin, (at) => heights[at] < level);
  }

  /** Where any of some kinds of ground is painted. */
  static ofGround(
    { data: { ground, sizeMetres } }: Course["track"],
    kinds: GroundName[],
  ): Coverage {
    const isWanted = GROUND_NAMES.map((name) => kinds.includes(name));
    const samples = ground?.samples ?? 0;
    const margin = VERGE_METRES + sizeMetres / (samples - 1);
    return new Coverage(sizeMetres, samples, margin, (at) => isWanted[ground!.cells[at]]);
  }

  private constructor(
    sizeMetres: number,
    samples: number,
    marginMetres: number,
    holds: (sample: number) => boolean,
  ) {
    const sums = this.#sums, side = CELLS + 1;
    this.#cellsPerMetre = CELLS / sizeMetres;
    this.#marginMetres = marginMetres;
    const corners = Uint16Array.from(
      { length: samples },
      (_, index) => 1 + this.#cellAt((index / (samples - 1) - 0.5) * sizeMetres),
    );
    for (let row = 0, at = 0; row < samples; row++) {
      for (let column = 0; column < samples; column++) {
        if (holds(at++)) sums[corners[row] * side + corners[column]]++;
      }
    }
    for (let at = side + 1; at < sums.length; at++) {
      if (at % side > 0) sums[at] += sums[at - 1] + sums[at - side] - sums[at - side - 1];
    }
  }

  get isEmpty(): boolean {
    return this.#sums.at(-1) === 0;
  }

  /** It may say so of a rectangle that only comes close. The map's edges carry on. */
  touches(west: number, north: number, east: number, south: number): boolean {
    const sums = this.#sums, side = CELLS + 1, margin = this.#marginMetres;
    const left = this.#cellAt(west - margin), right = this.#cellAt(east + margin) + 1;
    const top = side * this.#cellAt(north - margin);
    const bottom = side * (this.#cellAt(south + margin) + 1);
    return sums[bottom + right] + sums[top + left] > sums[bottom + left] + sums[top + right];
  }

  #cellAt(metres: number): number {
    return Math.max(0, Math.min(CELLS - 1, metres * this.#cellsPerMetre + CELLS / 2)) | 0;
  }
}
