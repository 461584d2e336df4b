// Finds the loose props that a vehicle or a burst has struck.

import type { Colour, Quat, Vec3 } from "../../scene/mod.ts";
import type { Prop } from "../../course/mod.ts";
import type { Model } from "../world/models.ts";

/** A vehicle's middle is within this of anything that it touches. */
const CELL_METRES = 8;
const CELLS_PER_ROW = 4096;

/** A prop is felt this share of its radius from its middle. */
const FELT_SHARE = 0.6;

export interface LooseProp {
  readonly prop: Prop;
  readonly model: Model;
  readonly rotation: Quat;
  readonly paint: Colour;
  /** It is debris now, and no longer where it stood. */
  isScattered: boolean;
}

const line = (metres: number) => Math.floor(metres / CELL_METRES);
const cellOf = ([x, , z]: Vec3) => line(z) * CELLS_PER_ROW + line(x);
const AROUND = [-1, 0, 1].flatMap((row, _, steps) =>
  steps.map((step) => row * CELLS_PER_ROW + step)
);

export class Clutter {
  readonly #cells: Map<number, LooseProp[]>;

  constructor(props: LooseProp[]) {
    this.#cells = Map.groupBy(props, ({ prop }) => cellOf(prop.position));
  }

  standUp(): void {
    for (const cell of this.#cells.values()) for (const loose of cell) loose.isScattered = false;
  }

  /** Gives each of those round a place that `isStruck`, by where it stands and how far it reaches. */
  knockOver(
    near: Vec3,
    isStruck: (at: Vec3, reach: number) => boolean,
    scatter: (loose: LooseProp) => void,
  ): void {
    const middle = cellOf(near);
    for (const step of AROUND) {
      this.#cells.get(middle + step)?.forEach((loose) => {
        const { prop: { position, scale }, model, isScattered } = loose;
        if (isScattered || !isStruck(position, FELT_SHARE * model.radius * scale)) return;
        loose.isScattered = true;
        scatter(loose);
      });
    }
  }
}
