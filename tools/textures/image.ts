import type { ImageData } from "fast-png";
import { clamp } from "../../src/game/mod.ts";

/** An image whose channels, from 0 to 1, come from a function of the place in it. */
export function paint(
  width: number,
  height: number,
  channelsAt: (u: number, v: number, index: number) => number[],
): ImageData {
  const channels = channelsAt(0, 0, 0).length;
  const data = new Uint8Array(width * height * channels);
  for (let index = 0; index < width * height; index++) {
    const values = channelsAt(
      (index % width + 0.5) / width,
      (Math.floor(index / width) + 0.5) / height,
      index,
    );
    data.set(values.map((value) => Math.round(clamp(value, 0, 1) * 255)), index * channels);
  }
  return { width, height, channels, data };
}
