// Turns a chart of tiles into floors, the quays round them, and the ground underneath.

import { Heightfield, type PropName } from "../../../src/course/mod.ts";
import { compassDirection } from "../../../src/game/mod.ts";
import type { Point } from "../../../src/scene/mod.ts";

export const TILE_METRES = 4;
export const TERRAIN = { size: 128, lowest: -4, highest: 1.6 };
const SAMPLES = 257;
/** The ground falls away this far inside a floor's edge, so that its slope is hidden. */
const INSET_METRES = 0.25;
const QUAY_DEPTH_METRES = 1;

/** Anything else on a chart is water. */
const FLOORS: Record<string, PropName> = {
  "#": "paving",
  "-": "boardwalk",
  "=": "floorboards",
  "%": "marble-floor",
};

export type Placed = [model: PropName, x: number, z: number, heading?: number];

/** Its places are in metres east and south of the chart's top left corner. */
export class Shore {
  /** Which is the middle of the course. */
  readonly middle: Point;
  readonly #rows: string[];

  constructor(chart: string) {
    this.#rows = chart.trim().split(/\s+/);
    const half = (tiles: number) => Math.round(tiles / 2) * TILE_METRES;
    this.middle = [half(this.#rows[0].length), half(this.#rows.length)];
  }

  props(): Placed[] {
    return this.#rows.flatMap((row, down) =>
      [...row].flatMap((_, across) =>
        this.#tile((across + 0.5) * TILE_METRES, (down + 0.5) * TILE_METRES)
      )
    );
  }

  terrain(): Heightfield {
    const { size, lowest, highest } = TERRAIN;
    const heights = Float32Array.from({ length: SAMPLES * SAMPLES }, (_, sample) => {
      const [x, z] = [sample % SAMPLES, Math.floor(sample / SAMPLES)]
        .map((line, axis) => (line / (SAMPLES - 1) - 0.5) * size + this.middle[axis]);
      const sides = [-INSET_METRES, INSET_METRES];
      const isLand = sides.every((east) => sides.every((south) => this.#at(x + east, z + south)));
      return isLand ? highest : lowest;
    });
    return new Heightfield(heights, SAMPLES, size);
  }

  #at(x: number, z: number): PropName | undefined {
    return FLOORS[this.#rows[Math.floor(z / TILE_METRES)]?.[Math.floor(x / TILE_METRES)]];
  }

  #tile(x: number, z: number): Placed[] {
    const floor = this.#at(x, z);
    if (floor !== "paving") return floor ? [[floor, x, z]] : [];
    const inset = (TILE_METRES - QUAY_DEPTH_METRES) / 2;
    const quays = [0, 90, 180, 270].flatMap((heading): Placed[] => {
      const [landX, landZ] = compassDirection(heading).map(Math.round);
      if (this.#at(x - landX * TILE_METRES, z - landZ * TILE_METRES)) return [];
      return [["quay-edge", x - landX * inset, z - landZ * inset, heading]];
    });
    // Two quays that meet in the corner of a basin leave a gap, which a bollard fills.
    const bollards = [[1, 1], [1, -1], [-1, 1], [-1, -1]].flatMap(([east, south]): Placed[] => {
      const [nextX, nextZ] = [x + east * TILE_METRES, z + south * TILE_METRES];
      const isCorner = !this.#at(nextX, nextZ) && this.#at(nextX, z) === floor &&
        this.#at(x, nextZ) === floor;
      return isCorner ? [["bollard", x + east * inset, z + south * inset]] : [];
    });
    return [[floor, x, z], ...quays, ...bollards];
  }
}
