import { Heightfield, lerp } from "../game/mod.ts";
import { Failure } from "../scene/mod.ts";
import { Png } from "./png.ts";
import type { CourseFile } from "./schema.ts";

const SIDE_PIXELS = { least: 17, most: 2049 };

/** Black is the terrain's lowest height and white its highest. Of a colour, the red is read. */
export function decodeHeightmap(
  path: string,
  bytes: Uint8Array,
  { size, lowest, highest }: CourseFile["terrain"],
): Heightfield {
  const { side, values, white } = decodeSquare(path, bytes);
  const heights = new Float32Array(side * side);
  const channels = values.length / heights.length;
  for (let index = 0; index < heights.length; index++) {
    heights[index] = lerp(lowest, highest, values[index * channels] / white);
  }
  return new Heightfield(heights, side, size);
}

function decodeSquare(
  path: string,
  bytes: Uint8Array,
): { side: number; values: ArrayLike<number>; white: number } {
  const { least, most } = SIDE_PIXELS;
  try {
    const png = new Png(bytes);
    const { width, height, depth } = png;
    if (width !== height || width < least || width > most) {
      throw new Error(`it is ${width}x${height}`);
    }
    if (depth !== 8 && depth !== 16) throw new Error(`it is a ${depth}-bit picture`);
    return { side: width, values: png.pixels(), white: (1 << depth) - 1 };
  } catch (error) {
    throw new Failure(
      `${path} cannot be used: ${(error as Error).message}.\n` +
        `Save it as a square 8-bit or 16-bit PNG, from ${least} to ${most} pixels a side.`,
    );
  }
}
