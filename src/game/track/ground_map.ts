import { type Ground, GROUND_NAMES, GROUNDS } from "../../scene/mod.ts";
import { clamp } from "../exact.ts";

/** Indices of `GROUND_NAMES`: `samples` rows of `samples`, laid out as a heightfield's are. */
export interface GroundData {
  cells: Uint8Array;
  samples: number;
}

export const GROUND_BY_INDEX = GROUND_NAMES.map((name) => GROUNDS[name]);
const ALL_GRASS: GroundData = { cells: new Uint8Array(1), samples: 1 };

/** What the land is made of at each place. */
export class GroundMap {
  readonly #data: GroundData;
  readonly #cellsPerMetre: number;

  constructor(sizeMetres: number, data = ALL_GRASS) {
    this.#data = data;
    this.#cellsPerMetre = (data.samples - 1) / sizeMetres;
  }

  indexAt(x: number, z: number): number {
    const { cells, samples } = this.#data;
    const column = clamp(x * this.#cellsPerMetre + samples / 2, 0, samples - 1) | 0;
    const row = clamp(z * this.#cellsPerMetre + samples / 2, 0, samples - 1) | 0;
    return cells[row * samples + column];
  }

  at(x: number, z: number): Ground {
    return GROUND_BY_INDEX[this.indexAt(x, z)];
  }
}
