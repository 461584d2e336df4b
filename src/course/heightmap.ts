import { Heightfield, lerp } from "../game/mod.ts";
import type { Raster } from "./images/raster.ts";
import type { CourseFile } from "./schema.ts";

const FEWEST_SAMPLES = 17;

/**
 * Black is the terrain's lowest height and white its highest. Of a colour, the red is read. A
 * picture of any shape is stretched over the whole square.
 */
export function readHeights(
  { width, height, channels, white, values }: Raster,
  { size, lowest, highest }: CourseFile["terrain"],
): Heightfield {
  const side = Math.max(width, height, FEWEST_SAMPLES);
  const heights = new Float32Array(side * side);
  const along = (row: number, x: number) => {
    const west = Math.floor(x), at = (row * width + west) * channels;
    return x === west ? values[at] : lerp(values[at], values[at + channels], x - west);
  };
  for (let row = 0; row < side; row++) {
    const y = row * (height - 1) / (side - 1), north = Math.floor(y);
    for (let column = 0; column < side; column++) {
      const x = column * (width - 1) / (side - 1);
      const shade = y === north
        ? along(north, x)
        : lerp(along(north, x), along(north + 1, x), y - north);
      heights[row * side + column] = lerp(lowest, highest, shade / white);
    }
  }
  return new Heightfield(heights, side, size);
}
