// Decodes a JPEG without trusting it. Its size is read here first, since the decoder makes room for
// the pixels as soon as it meets them.
//
//     segment  0xff, marker, length (2, itself included), data
//     frame    bits a channel, height (2), width (2), and more

import defer * as library from "jpeg-js";
import type { PackedImage, Raster } from "./raster.ts";

/** Baseline, extended and progressive. */
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2];
const SCAN_MARKER = 0xda, PADDING = 0xff;
const FRAME_BYTES = 9;
/** A progressive picture has about ten. Each costs a pass over it, however short it is. */
const MOST_SCANS = 64;
/** What the decoder needs for a pixel of four channels, with room to spare. */
const WORKING_BYTES_PER_PIXEL = 32;

export class Jpeg implements PackedImage {
  readonly width: number;
  readonly height: number;
  readonly #bytes: Uint8Array;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    for (let at = 2; at + FRAME_BYTES <= bytes.length;) {
      const marker = bytes[at + 1];
      if (bytes[at] !== PADDING) throw new Error("it is damaged");
      if (marker === SCAN_MARKER) throw new Error("it is a rare kind of JPEG");
      if (FRAME_MARKERS.includes(marker)) {
        this.height = view.getUint16(at + 5);
        this.width = view.getUint16(at + 7);
        return;
      }
      at += marker === PADDING ? 1 : 2 + view.getUint16(at + 2);
    }
    throw new Error("it is cut short");
  }

  unpack(): Raster {
    const bytes = this.#bytes, pixels = this.width * this.height;
    let scans = 0;
    for (let at = 0; (at = bytes.indexOf(SCAN_MARKER, at + 1)) > 0;) {
      // A scan's header is under 256 bytes long, so its length starts with a zero.
      if (bytes[at - 1] === PADDING && bytes[at + 1] === 0) scans++;
    }
    if (scans > MOST_SCANS) throw new Error(`it has more than ${MOST_SCANS} scans`);
    try {
      const { width, height, data } = library.default.decode(bytes, {
        useTArray: true,
        formatAsRGBA: false,
        tolerantDecoding: false,
        maxResolutionInMP: (pixels + 1) / 1e6,
        maxMemoryUsageInMB: 4 + pixels * WORKING_BYTES_PER_PIXEL / 1e6,
      });
      return { width, height, channels: 3, white: 255, values: data };
    } catch {
      throw new Error("it is damaged or cut short");
    }
  }
}
