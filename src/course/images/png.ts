// Decodes a PNG without trusting it: only rows of pixels are inflated, and no more than fit the
// header. Libraries inflate whatever they are given, and take several times as long as zlib.
//
//     file     signature (8 bytes), then chunks
//     chunk    length (4), type (4), data, CRC of the type and data (4)
//     IHDR     width (4), height (4), depth, colour type, compression, filter, interlace

import { Buffer } from "node:buffer";
import { constants, crc32, inflateSync } from "node:zlib";
import { unfilter } from "./png_filters.ts";
import type { PackedImage, Raster } from "./raster.ts";

const SIGNATURE = Buffer.from("\x89PNG\r\n\x1a\n", "latin1");
const CHUNK_FRAME_BYTES = 12;
const HEADER_BYTES = 13;
/** A careless encoder leaves a little over, which other programs forgive. */
const SPARE_BYTES_PER_ROW = 2;
/** An encoder writes at most one for each row of each pass, or for every few kilobytes. */
const MOST_CHUNKS = 65_536;
const GREY = 0, INDEXED = 3;

const COLOUR_TYPES: Record<number, { channels: number; depths: number[] } | undefined> = {
  [GREY]: { channels: 1, depths: [1, 2, 4, 8, 16] },
  2: { channels: 3, depths: [8, 16] },
  [INDEXED]: { channels: 1, depths: [1, 2, 4, 8] },
  4: { channels: 2, depths: [8, 16] },
  6: { channels: 4, depths: [8, 16] },
};

/** Of each pass over the picture: its first column and row, and the steps between them. */
// deno-fmt-ignore
const PASSES = {
  plain: [[0, 0, 1, 1]],
  interlaced: [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]],
};

export class Png implements PackedImage {
  readonly width: number;
  readonly height: number;
  /** Bits a channel. */
  readonly #depth: number;
  readonly #colourType: number;
  readonly #channels: number;
  readonly #passes: number[][];
  readonly #chunks: Record<string, Buffer[]> = { IHDR: [], PLTE: [], tRNS: [], IDAT: [] };

  static isOne(bytes: Uint8Array): boolean {
    return SIGNATURE.equals(bytes.subarray(0, SIGNATURE.length));
  }

  constructor(bytes: Uint8Array) {
    this.#readChunks(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length));
    const [header] = this.#chunks.IHDR;
    if (header?.length !== HEADER_BYTES) throw new Error("it has no header");
    this.width = header.readUInt32BE(0);
    this.height = header.readUInt32BE(4);
    [this.#depth, this.#colourType] = header.subarray(8);
    this.#passes = header[12] ? PASSES.interlaced : PASSES.plain;
    const type = COLOUR_TYPES[this.#colourType];
    if (!type?.depths.includes(this.#depth)) throw new Error("its header is damaged");
    this.#channels = type.channels;
  }

  unpack(): Raster {
    const { width, height } = this;
    const values = this.#samples();
    if (this.#colourType === INDEXED) return { width, height, ...this.#lookUp(values) };
    const channels = this.#channels, { tRNS: [key] } = this.#chunks;
    const raster = { width, height, channels, white: (1 << this.#depth) - 1, values };
    return channels % 2 === 1 && key?.length === 2 * channels ? keyOut(raster, key) : raster;
  }

  #readChunks(file: Buffer): void {
    for (let start = SIGNATURE.length, count = 0; start + CHUNK_FRAME_BYTES <= file.length;) {
      if (++count > MOST_CHUNKS) throw new Error(`it has more than ${MOST_CHUNKS} chunks`);
      const end = start + CHUNK_FRAME_BYTES + file.readUInt32BE(start);
      const type = file.toString("latin1", start + 4, start + 8);
      if (type === "IEND") return;
      if (end > file.length) break;
      if (Object.hasOwn(this.#chunks, type)) {
        if (crc32(file.subarray(start + 4, end - 4)) !== file.readUInt32BE(end - 4)) {
          throw new Error("it is damaged");
        }
        this.#chunks[type].push(file.subarray(start + 8, end - 4));
      }
      start = end;
    }
    throw new Error("it is cut short");
  }

  /** Each pass is filtered as a picture of its own. */
  #samples(): Raster["values"] {
    const channels = this.#channels, depth = this.#depth;
    const passes = this.#passes.map(([left, top, across, down]) => {
      const columns = Math.ceil((this.width - left) / across);
      const rows = columns > 0 ? Math.ceil((this.height - top) / down) : 0;
      const bytes = rows * (1 + Math.ceil(columns * channels * depth / 8));
      return { left, top, across, down, columns, rows, bytes };
    }).filter(({ rows }) => rows > 0);
    let data = this.#inflate(passes.reduce((sum, { bytes }) => sum + bytes, 0));
    if (passes.length === 1 && depth >= 8) return this.#unfilter(data, this.height);

    const values = new (depth > 8 ? Uint16Array : Uint8Array)(this.width * this.height * channels);
    const perWord = Math.max(1, 8 / depth), mask = (1 << depth) - 1;
    for (const { left, top, across, down, columns, rows, bytes } of passes) {
      const words = this.#unfilter(data.subarray(0, bytes), rows);
      data = data.subarray(bytes);
      for (let row = 0; row < rows; row++) {
        const from = row * words.length / rows, to = (top + row * down) * this.width + left;
        for (let at = 0; at < columns * channels; at++) {
          const shift = (perWord - 1 - at % perWord) * depth;
          const pixel = to + Math.floor(at / channels) * across;
          values[pixel * channels + at % channels] =
            words[from + Math.floor(at / perWord)] >> shift & mask;
        }
      }
    }
    return values;
  }

  #inflate(bytes: number): Buffer {
    const maxOutputLength = bytes + this.height * SPARE_BYTES_PER_ROW;
    try {
      const chunkSize = Math.max(constants.Z_MIN_CHUNK, maxOutputLength);
      const rows = inflateSync(Buffer.concat(this.#chunks.IDAT), { maxOutputLength, chunkSize });
      if (rows.length >= bytes) return rows.subarray(0, bytes);
    } catch { /* Too much or unreadable, which is no better than too little. */ }
    throw new Error(`its data is not that of ${this.width}x${this.height} pixels`);
  }

  #unfilter(data: Uint8Array, rows: number): Raster["values"] {
    const bytes = unfilter(data, rows, Math.ceil(this.#channels * this.#depth / 8));
    if (this.#depth <= 8) return bytes;
    const words = new Uint16Array(bytes.length / 2);
    Buffer.from(words.buffer).fill(bytes).swap16();
    return words;
  }

  #lookUp(indices: Raster["values"]): Pick<Raster, "channels" | "white" | "values"> {
    const { PLTE: [palette], tRNS: [alphas] } = this.#chunks;
    if (!palette?.length) throw new Error("it has no palette");
    const channels = alphas ? 4 : 3, values = new Uint8Array(indices.length * channels);
    for (let pixel = 0, to = 0; pixel < indices.length; pixel++) {
      const index = indices[pixel];
      if (3 * index >= palette.length) throw new Error("it has colours that its palette lacks");
      values[to++] = palette[3 * index];
      values[to++] = palette[3 * index + 1];
      values[to++] = palette[3 * index + 2];
      if (alphas) values[to++] = index < alphas.length ? alphas[index] : 255;
    }
    return { channels, white: 255, values };
  }
}

/** A picture with no alpha channel may name one colour as transparent. This gives it the channel. */
function keyOut(raster: Raster, key: Buffer): Raster {
  const { width, height, channels, white, values: opaque } = raster;
  const clear = Array.from({ length: channels }, (_, channel) => key.readUInt16BE(2 * channel));
  const values = new (white > 255 ? Uint16Array : Uint8Array)(width * height * (channels + 1));
  for (let from = 0, to = 0; to < values.length; to++) {
    let isClear = true;
    for (let channel = 0; channel < channels; channel++, from++) {
      values[to++] = opaque[from];
      isClear &&= opaque[from] === clear[channel];
    }
    values[to] = isClear ? 0 : white;
  }
  return { ...raster, channels: channels + 1, values };
}
