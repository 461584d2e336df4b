// The picture that a course may have for the menus to show. It is no part of play or of a replay.

import { Failure } from "../scene/mod.ts";
import { decodeImage, findImage } from "./images/decode.ts";
import { colourStride, type Raster } from "./images/raster.ts";
import { folderStore, PartReader } from "./parts.ts";

const MOST_MEGABYTES = 4;
const SMALLEST = { width: 160, height: 90 };
const ASPECT = 16 / 9;

/** The middle of it, cut to 16:9, as red, green and blue. Undefined if the course has none. */
export function loadPicture(
  folder: string,
): { width: number; height: number; rgb: Uint8Array } | undefined {
  const part = findImage(new PartReader(folderStore(folder)), "picture", MOST_MEGABYTES);
  if (!part) return undefined;
  const raster = decodeImage(part), { width, height } = raster;
  if (width >= SMALLEST.width && height >= SMALLEST.height) return crop(raster);
  throw new Failure(`${part.path} is only ${width}x${height} pixels. Save it at 960x540.`);
}

function crop(raster: Raster) {
  const { channels, values, white } = raster, stride = colourStride(raster);
  const width = Math.min(raster.width, Math.round(raster.height * ASPECT));
  const height = Math.round(width / ASPECT), rgb = new Uint8Array(width * height * 3);
  const left = (raster.width - width) >> 1, top = (raster.height - height) >> 1;
  for (let row = 0, to = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const from = ((top + row) * raster.width + left + column) * channels;
      for (let channel = 0; channel < 3; channel++) {
        rgb[to++] = values[from + stride * channel] * 255 / white;
      }
    }
  }
  return { width, height, rgb };
}
