// `picture.png`, which a course may have for the menus to show. It is no part of play or of a replay.

import { existsSync } from "node:fs";
import { join } from "node:path";
import { Failure } from "../scene/mod.ts";
import { readPart } from "./load.ts";
import { Png } from "./png.ts";

const MOST_BYTES = 4_000_000;
const WIDTH = { least: 160, most: 1920 };
const HEIGHT = { least: 90, most: 1200 };
const ASPECT = 16 / 9;

/** The middle of it, cut to 16:9, as red, green and blue. Undefined if the course has none. */
export function loadPicture(
  folder: string,
): { width: number; height: number; rgb: Uint8Array } | undefined {
  const path = join(folder, "picture.png");
  if (!existsSync(path)) return undefined;
  const [, bytes] = readPart(path, MOST_BYTES);
  try {
    return crop(new Png(bytes));
  } catch (error) {
    throw new Failure(
      `Cannot show ${path}: ${(error as Error).message}. Save it as an 8-bit PNG of 960x540.`,
    );
  }
}

function crop(png: Png) {
  const fits = (size: number, { least, most }: typeof WIDTH) => size >= least && size <= most;
  if (!fits(png.width, WIDTH) || !fits(png.height, HEIGHT)) {
    throw new Error(`it is ${png.width}x${png.height} pixels`);
  }
  if (png.depth !== 8) throw new Error(`it has ${png.depth} bits a channel`);
  const pixels = png.pixels(), channels = pixels.length / (png.width * png.height);
  const width = Math.min(png.width, Math.round(png.height * ASPECT));
  const height = Math.round(width / ASPECT), rgb = new Uint8Array(width * height * 3);
  const left = (png.width - width) >> 1, top = (png.height - height) >> 1;
  // Grey has one channel, or two with alpha, and it stands for all three.
  const stride = channels < 3 ? 0 : 1;
  for (let row = 0, to = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const from = ((top + row) * png.width + left + column) * channels;
      for (let channel = 0; channel < 3; channel++) rgb[to++] = pixels[from + stride * channel];
    }
  }
  return { width, height, rgb };
}
