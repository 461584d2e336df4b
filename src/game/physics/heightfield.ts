import { clamp, lerp } from "../exact.ts";

/** A place on the map, and the surface that was found there. */
export interface Sounding {
  readonly x: number;
  readonly z: number;
  height: number;
  /** Metres of rise for each metre east and south. */
  slopeX: number;
  slopeZ: number;
}

/** A square of ground heights centred on the origin. Its edges carry on for ever. */
export class Heightfield {
  readonly cellMetres: number;
  readonly #cellsPerMetre: number;

  /** `heights` holds `samples` rows of `samples`, from north to south. */
  constructor(
    readonly heights: Float32Array,
    readonly samples: number,
    readonly sizeMetres: number,
  ) {
    this.cellMetres = sizeMetres / (samples - 1);
    this.#cellsPerMetre = 1 / this.cellMetres;
  }

  heightAt(x: number, z: number): number {
    const { heights, samples } = this;
    const middle = (samples - 1) / 2;
    const last = samples - 1.000001;
    const column = clamp(x * this.#cellsPerMetre + middle, 0, last);
    const row = clamp(z * this.#cellsPerMetre + middle, 0, last);
    const east = column - (column | 0);
    const south = row - (row | 0);
    const at = (row | 0) * samples + (column | 0);
    const northEdge = heights[at] + (heights[at + 1] - heights[at]) * east;
    const below = at + samples;
    const southEdge = heights[below] + (heights[below + 1] - heights[below]) * east;
    return northEdge + (southEdge - northEdge) * south;
  }

  /** The height that `heightAt` gives, with the slope of that very cell, from one look-up. */
  sound(at: Sounding): void {
    const { heights, samples } = this;
    const middle = (samples - 1) / 2;
    const last = samples - 1.000001;
    const column = clamp(at.x * this.#cellsPerMetre + middle, 0, last);
    const row = clamp(at.z * this.#cellsPerMetre + middle, 0, last);
    const east = column - (column | 0);
    const south = row - (row | 0);
    const cell = (row | 0) * samples + (column | 0);
    const northRise = heights[cell + 1] - heights[cell];
    const southRise = heights[cell + samples + 1] - heights[cell + samples];
    const northEdge = heights[cell] + northRise * east;
    const fall = heights[cell + samples] + southRise * east - northEdge;
    at.height = northEdge + fall * south;
    at.slopeX = column > 0 && column < last
      ? lerp(northRise, southRise, south) * this.#cellsPerMetre
      : 0;
    at.slopeZ = row > 0 && row < last ? fall * this.#cellsPerMetre : 0;
  }

  /**
   * Whether the ground comes within `clearance` of the height of `to`, on the way there from `from`.
   * Ridges lie along the lines between samples, so it looks wherever the way crosses one.
   */
  blocks(from: Float64Array, to: Float64Array, clearance: number): boolean {
    const level = to[1] - clearance;
    const middle = (this.samples - 1) / 2;
    for (let axis = 0; axis < 3; axis += 2) {
      const start = from[axis] * this.#cellsPerMetre + middle;
      const end = to[axis] * this.#cellsPerMetre + middle;
      for (let line = Math.ceil(Math.min(start, end)); line < Math.max(start, end); line++) {
        const share = (line - start) / (end - start);
        const height = this.heightAt(lerp(from[0], to[0], share), lerp(from[2], to[2], share));
        if (height > level) return true;
      }
    }
    return this.heightAt(to[0], to[2]) > level;
  }

  /** Metres of rise for each metre east. */
  slopeX(x: number, z: number): number {
    return this.heightAt(x + 0.5, z) - this.heightAt(x - 0.5, z);
  }

  /** Metres of rise for each metre south. */
  slopeZ(x: number, z: number): number {
    return this.heightAt(x, z + 0.5) - this.heightAt(x, z - 0.5);
  }
}
