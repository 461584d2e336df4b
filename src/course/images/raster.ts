/** A picture's pixels: rows from the top, and the channels of each pixel in turn. */
export interface Raster {
  width: number;
  height: number;
  /** Grey, grey and alpha, RGB or RGBA. */
  channels: number;
  /** The largest value that a channel can hold. */
  white: number;
  values: Uint8Array | Uint16Array;
}

/** A file whose size is known before it is unpacked. Its errors say what is wrong, from "it". */
export interface PackedImage {
  readonly width: number;
  readonly height: number;
  unpack(): Raster;
}

/** From a pixel's red to its green, and on to its blue. Grey stands for all three. */
export function colourStride({ channels }: Raster): number {
  return channels < 3 ? 0 : 1;
}
