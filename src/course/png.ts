// Decodes a PNG without trusting it. The decoder inflates whatever it is given, colour profiles
// included, so it gets only the chunks that make pixels, once they are known to fit the header.
//
//     file     signature (8 bytes), then chunks
//     chunk    length (4), type (4), data, CRC of the type and data (4)
//     IHDR     width (4), height (4), depth, colour type, compression, filter, interlace

import { Buffer } from "node:buffer";
import { crc32, deflateSync, inflateSync } from "node:zlib";
import { convertIndexedToRgb, decode, hasPngSignature } from "fast-png";

const SIGNATURE_BYTES = 8;
const CHUNK_FRAME_BYTES = 12;
const HEADER_BYTES = 13;
const INDEXED = 3;
const CHANNELS_BY_COLOUR_TYPE: Record<number, number> = { 0: 1, 2: 3, [INDEXED]: 1, 4: 2, 6: 4 };

/** Interlacing nearly doubles the number of rows, and each starts with a byte of its own. */
const INTERLACE_BYTES_PER_ROW = 2;

/** Its errors say what is wrong with the file, to follow "it". */
export class Png {
  readonly width: number;
  readonly height: number;
  /** Bits a channel. */
  readonly depth: number;
  readonly #colourType: number;
  readonly #signature: Uint8Array;
  readonly #chunks = { IHDR: [] as Buffer[], PLTE: [] as Buffer[], IDAT: [] as Buffer[] };

  constructor(bytes: Uint8Array) {
    if (!hasPngSignature(bytes)) throw new Error("it is some other kind of file");
    this.#signature = bytes.subarray(0, SIGNATURE_BYTES);
    this.#readChunks(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    const [header] = this.#chunks.IHDR;
    if (header?.length !== HEADER_BYTES) throw new Error("it has no header");
    this.width = header.readUInt32BE(0);
    this.height = header.readUInt32BE(4);
    [this.depth, this.#colourType] = header.subarray(8);
  }

  /** The channels of each pixel in turn. Only for a depth of 8 or 16. */
  pixels(): ArrayLike<number> {
    const { IHDR, PLTE } = this.#chunks;
    const isIndexed = this.#colourType === INDEXED;
    if (isIndexed && !PLTE[0]?.length) throw new Error("it has no palette");
    const image = decode(Buffer.concat([
      this.#signature,
      ...chunk("IHDR", IHDR[0]),
      ...chunk("PLTE", PLTE[0]),
      ...chunk("IDAT", deflateSync(this.#inflate(), { level: 0 })),
      ...chunk("IEND"),
    ]));
    return isIndexed ? convertIndexedToRgb(image) : image.data;
  }

  #readChunks(file: Buffer): void {
    for (let start = SIGNATURE_BYTES; start + CHUNK_FRAME_BYTES <= file.length;) {
      const end = start + CHUNK_FRAME_BYTES + file.readUInt32BE(start);
      const type = file.toString("latin1", start + 4, start + 8);
      if (type === "IEND") return;
      if (end > file.length) break;
      if (type === "IHDR" || type === "PLTE" || type === "IDAT") {
        if (crc32(file.subarray(start + 4, end - 4)) !== file.readUInt32BE(end - 4)) {
          throw new Error("it is damaged");
        }
        this.#chunks[type].push(file.subarray(start + 8, end - 4));
      }
      start = end;
    }
    throw new Error("it is cut short");
  }

  #inflate(): Buffer {
    const channels = CHANNELS_BY_COLOUR_TYPE[this.#colourType];
    const fewestBytes = this.height * (1 + this.width * channels * this.depth / 8);
    const maxOutputLength = fewestBytes + this.height * INTERLACE_BYTES_PER_ROW;
    try {
      const rows = inflateSync(Buffer.concat(this.#chunks.IDAT), { maxOutputLength });
      if (rows.length >= fewestBytes) return rows;
    } catch { /* Too much or unreadable, which is no better than too little. */ }
    throw new Error(`its data is not that of ${this.width}x${this.height} pixels`);
  }
}

/** With a blank CRC, which the decoder does not read. */
function chunk(type: string, data: Uint8Array = new Uint8Array()): Uint8Array[] {
  const head = Buffer.from(`\0\0\0\0${type}`);
  head.writeUInt32BE(data.length);
  return [head, data, new Uint8Array(4)];
}
