import { convertIndexedToRgb, decode, type DecodedPng, hasPngSignature } from "fast-png";
import { Heightfield, lerp } from "../game/mod.ts";
import { Failure } from "../scene/mod.ts";
import type { CourseFile } from "./schema.ts";

const SIDE_PIXELS = { least: 17, most: 2049 };
const PNG_HEADER = { widthAt: 16, heightAt: 20, bytes: 24 };

/** Black is the terrain's lowest height and white its highest. */
export function decodeHeightmap(
  path: string,
  bytes: Uint8Array,
  { size, lowest, highest }: CourseFile["terrain"],
): Heightfield {
  const image = decodeSquare(path, bytes);
  if (!image.palette && image.depth < 8) {
    throw new Failure(`${path} has too few shades of grey. Save it with 8 or 16 bits a channel.`);
  }
  const isIndexed = image.palette && image.channels === 1;
  const values = isIndexed ? convertIndexedToRgb(image) : image.data;
  const heights = new Float32Array(image.width * image.width);
  const channels = values.length / heights.length;
  const white = image.depth === 16 ? 0xffff : 0xff;
  for (let index = 0; index < heights.length; index++) {
    heights[index] = lerp(lowest, highest, values[index * channels] / white);
  }
  return new Heightfield(heights, image.width, size);
}

function decodeSquare(path: string, bytes: Uint8Array): DecodedPng {
  if (!hasPngSignature(bytes) || bytes.length < PNG_HEADER.bytes) {
    throw new Failure(`${path} is not a PNG picture. Save it as one.`);
  }
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const width = header.getUint32(PNG_HEADER.widthAt);
  const height = header.getUint32(PNG_HEADER.heightAt);
  const { least, most } = SIDE_PIXELS;
  if (width !== height || width < least || width > most) {
    throw new Failure(
      `${path} is ${width}x${height}. It must be square, from ${least} to ${most} pixels a side.`,
    );
  }
  try {
    return decode(bytes, { checkCrc: true });
  } catch (error) {
    throw new Failure(`${path} is damaged (${(error as Error).message}). Save it again.`);
  }
}
