import { Heightfield } from "../../game/mod.ts";
import type { Extent } from "./design.ts";

export type Grid = Pick<Extent, "size" | "samples">;

/** Fills in a value for each sample of a grid, row by row from the north-west. */
export function fillGrid<Values extends Float32Array | Uint8Array>(
  { size, samples }: Grid,
  values: Values,
  valueAt: (x: number, z: number, index: number) => number,
): Values {
  for (let row = 0, index = 0; row < samples; row++) {
    const z = (row / (samples - 1) - 0.5) * size;
    for (let column = 0; column < samples; column++, index++) {
      values[index] = valueAt((column / (samples - 1) - 0.5) * size, z, index);
    }
  }
  return values;
}

/** A function of place, kept as a grid that is quick to look up. */
export function sampleField(
  grid: Grid,
  valueAt: (x: number, z: number, index: number) => number,
): Heightfield {
  const values = fillGrid(grid, new Float32Array(grid.samples * grid.samples), valueAt);
  return new Heightfield(values, grid.samples, grid.size);
}
