import { hasPngSignature } from "fast-png";
import { Failure } from "../../scene/mod.ts";
import type { Part } from "../parts.ts";
import { Jpeg } from "./jpeg.ts";
import { Png } from "./png.ts";
import type { PackedImage, Raster } from "./raster.ts";

const MOST_SIDE_PIXELS = 2049;

/** The names that a picture may be saved under. What is in the file decides how it is read. */
export function imageNames(stem: string): string[] {
  return ["png", "jpg", "jpeg"].map((extension) => `${stem}.${extension}`);
}

/** One that is too large is refused before it is unpacked. */
export function decodeImage({ path, bytes }: Part, mostPixels = MOST_SIDE_PIXELS): Raster {
  try {
    const image = open(bytes), sides = [image.width, image.height];
    if (sides.some((side) => side < 1 || side > mostPixels)) {
      throw new Error(`it is ${sides.join("x")} pixels`);
    }
    return image.unpack();
  } catch (error) {
    throw new Failure(
      `${path} cannot be used: ${(error as Error).message}.\n` +
        `Save it as a PNG or a JPEG of at most ${mostPixels} pixels a side.`,
    );
  }
}

function open(bytes: Uint8Array): PackedImage {
  if (hasPngSignature(bytes)) return new Png(bytes);
  if (bytes[0] === 0xff && bytes[1] === 0xd8) return new Jpeg(bytes);
  throw new Error("it is some other kind of file");
}
