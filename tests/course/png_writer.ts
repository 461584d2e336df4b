// Writes PNGs chunk by chunk, the awkward and the dishonest included.

import { Buffer } from "node:buffer";
import { crc32, deflateSync } from "node:zlib";

export const ColourType = { grey: 0, rgb: 2, indexed: 3, greyAlpha: 4, rgba: 6 };

/** First column, first row, and the steps between them. */
// deno-fmt-ignore
const ADAM7 = [[0, 0, 8, 8], [4, 0, 8, 8], [0, 4, 4, 8], [2, 0, 4, 4], [0, 2, 2, 4], [1, 0, 2, 2], [0, 1, 1, 2]];

export function chunk(type: string, data: Uint8Array | number[] = []) {
  const body = Buffer.concat([Buffer.from(type), Buffer.from(data as Uint8Array)]);
  return Buffer.concat([word(data.length), body, word(crc32(body))]);
}

export function header(
  width: number,
  { height = width, depth = 8, type = 0, interlaced = false } = {},
) {
  const format = Buffer.from([depth, type, 0, 0, Number(interlaced)]);
  return chunk("IHDR", Buffer.concat([word(width), word(height), format]));
}

/** `bytesAt` gives one pixel's bytes. */
export function pixels(
  side: number,
  bytesAt: (x: number, y: number) => number[],
  interlaced = false,
) {
  return imageData(side, interlaced, (columns, y) => columns.flatMap((x) => bytesAt(x, y)));
}

/** Several to a byte. */
export function packedPixels(
  side: number,
  depth: number,
  valueAt: (x: number, y: number) => number,
  interlaced = false,
) {
  return imageData(side, interlaced, (columns, y) => {
    const bits = columns.map((x) => valueAt(x, y).toString(2).padStart(depth, "0")).join("");
    return bits.match(/.{1,8}/g)!.map((byte) => parseInt(byte.padEnd(8, "0"), 2));
  });
}

function imageData(
  side: number,
  interlaced: boolean,
  rowOf: (columns: number[], y: number) => number[],
) {
  const rows: number[] = [];
  for (const [left, top, across, down] of interlaced ? ADAM7 : [[0, 0, 1, 1]]) {
    const columns = [...Array(side).keys()].filter((x) => x % across === left);
    for (let y = top; y < side; y += down) rows.push(0, ...rowOf(columns, y));
  }
  return chunk("IDAT", deflateSync(Buffer.from(rows)));
}

/** Image data that inflates to that many zeros. */
export function zeros(bytes: number) {
  return chunk("IDAT", deflateSync(Buffer.alloc(bytes)));
}

export function png(...chunks: Uint8Array[]) {
  return Buffer.concat([Buffer.from("\x89PNG\r\n\x1a\n", "latin1"), ...chunks, chunk("IEND")]);
}

function word(value: number) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
