import { Failure } from "../../scene/mod.ts";
import type { Part, PartReader } from "../parts.ts";
import { Jpeg } from "./jpeg.ts";
import { Png } from "./png.ts";
import type { PackedImage, Raster } from "./raster.ts";

const MOST_SIDE_PIXELS = 2049;

const ENDINGS = ["png", "jpg", "jpeg"];
const OTHER_ENDINGS = ["PNG", "JPG", "JPEG", "avif", "bmp", "gif", "tga", "tif", "tiff", "webp"];

/**
 * What is in a file decides how it is read, not its ending. One in some other format is found too,
 * if there is no better, so that it is refused and not passed over in silence.
 */
export function findImage(
  parts: PartReader,
  stem: string,
  mostMegabytes: number,
): Part | undefined {
  return parts.find(imageNames(stem), mostMegabytes) ??
    parts.find(imageNames(stem, OTHER_ENDINGS), mostMegabytes);
}

export function imageNames(stem: string, endings = ENDINGS): string[] {
  return endings.map((ending) => `${stem}.${ending}`);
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
  if (Png.isOne(bytes)) return new Png(bytes);
  if (bytes[0] === 0xff && bytes[1] === 0xd8) return new Jpeg(bytes);
  throw new Error("it is some other kind of file");
}
