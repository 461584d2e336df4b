// Reads the packets of an Ogg file's first stream, one page in memory at a time (RFC 3533).
//
//     page: "OggS" version:1 flags:1 granule:8 serial:4 sequence:4 crc:4 count:1 lengths:count body
//
// A packet is the segments up to and including one shorter than 255 bytes, on whatever pages.

import { Failure } from "../../scene/mod.ts";

const MAGIC = 0x4f676753;
const HEADER = { flags: 5, granule: 6, serial: 14, crc: 22, count: 26, bytes: 27 };
const LAST_PAGE = 4;
const FULL_SEGMENT = 255;
const LONGEST_PAGE = HEADER.bytes + FULL_SEGMENT + FULL_SEGMENT * FULL_SEGMENT;

const MOST_MEGABYTES = 200;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte << 24;
  for (let bit = 0; bit < 8; bit++) crc = crc << 1 ^ (crc < 0 ? 0x04c11db7 : 0);
  return crc;
});

export class OggFile {
  readonly #page = new Uint8Array(LONGEST_PAGE);
  readonly #view = new DataView(this.#page.buffer);
  #file: Deno.FsFile | undefined;
  #serial = 0;
  #segment = 0;
  #at = 0;
  #lastGranule: number | undefined;

  /** Where the stream ends, which for Vorbis is its length in frames. Unknown in a chained file. */
  get lastGranule(): number | undefined {
    return this.#lastGranule;
  }

  open(path: string): void {
    this.close();
    // Opening a pipe would wait for ever.
    const { isFile, size } = Deno.statSync(path);
    if (!isFile) throw new Failure("it is not an ordinary file");
    if (size > MOST_MEGABYTES * 1e6) throw new Failure(`it is over ${MOST_MEGABYTES} MB`);
    const file = this.#file = Deno.openSync(path);
    if (!this.#read(0, HEADER.bytes) || this.#view.getUint32(0) !== MAGIC) {
      throw new Failure("it is not an Ogg file");
    }
    this.#serial = this.#view.getInt32(HEADER.serial, true);
    this.#lastGranule = this.#findLastGranule(size);
    file.seekSync(0, Deno.SeekMode.Start);
    this.#page[HEADER.flags] = this.#page[HEADER.count] = this.#segment = 0;
  }

  close(): void {
    this.#file?.close();
    this.#file = undefined;
  }

  /** Gives the next packet's length, or -1 at the end. Without `into`, the packet is passed over. */
  readPacket(into: Uint8Array | undefined): number {
    const page = this.#page;
    for (let length = 0;;) {
      while (this.#segment === page[HEADER.count]) if (!this.#readPage(!!into)) return -1;
      const bytes = page[HEADER.bytes + this.#segment++];
      if (into) {
        if (length + bytes > into.length) throw new Failure("it is damaged");
        for (let index = 0; index < bytes; index++) into[length + index] = page[this.#at + index];
      }
      this.#at += bytes;
      length += bytes;
      if (bytes < FULL_SEGMENT) return length;
    }
  }

  #readPage(isWanted: boolean): boolean {
    const page = this.#page, view = this.#view;
    if (page[HEADER.flags] & LAST_PAGE) return false;
    const hasTable = this.#read(0, HEADER.bytes) && this.#read(HEADER.bytes, page[HEADER.count]);
    if (!hasTable) throw new Failure("it is cut short");
    if (view.getUint32(0) !== MAGIC) throw new Failure("it is damaged");
    if (view.getInt32(HEADER.serial, true) !== this.#serial) {
      throw new Failure("it holds more than one stream");
    }
    const body = this.#at = HEADER.bytes + page[HEADER.count];
    let end = body;
    for (let at = HEADER.bytes; at < body; at++) end += page[at];
    this.#segment = 0;

    // The comments can hold megabytes of cover art, which there is no time to read.
    if (!isWanted && end - body === FULL_SEGMENT * page[HEADER.count]) {
      this.#file!.seekSync(end - body, Deno.SeekMode.Current);
      return true;
    }
    if (!this.#read(body, end - body)) throw new Failure("it is cut short");
    const stated = view.getInt32(HEADER.crc, true);
    view.setInt32(HEADER.crc, 0);
    let crc = 0;
    for (let at = 0; at < end; at++) crc = crc << 8 ^ CRC_TABLE[crc >>> 24 ^ page[at]];
    if (crc !== stated) throw new Failure("it is damaged");
    return true;
  }

  #findLastGranule(size: number): number | undefined {
    const bytes = Math.min(size, LONGEST_PAGE), view = this.#view;
    this.#file!.seekSync(size - bytes, Deno.SeekMode.Start);
    this.#read(0, bytes);
    for (let at = bytes - HEADER.bytes; at >= 0; at--) {
      if (view.getUint32(at) !== MAGIC) continue;
      if (view.getInt32(at + HEADER.serial, true) !== this.#serial) continue;
      const granule = Number(view.getBigInt64(at + HEADER.granule, true));
      if (granule >= 0) return granule;
    }
  }

  #read(start: number, bytes: number): boolean {
    for (let at = start; at < start + bytes;) {
      const read = this.#file!.readSync(this.#page.subarray(at, start + bytes));
      if (!read) return false;
      at += read;
    }
    return true;
  }
}
