// A replay file's outside: named chunks, each compressed by itself. Numbers are big-endian.
//
//     file     "SPINDRIFT REPLAY", version (4), CRC-32 of all that follows (4), then chunks
//     chunk    name's length (1), name, data's length (4), data as raw deflate
//
// A reader skips the chunks that it does not know, so the version rises only when it must not.

import { Buffer } from "node:buffer";
import { crc32, inflateRawSync } from "node:zlib";
import { Failure } from "../../scene/mod.ts";
import type { Chunk } from "./recorder.ts";

export const REPLAY_VERSION = 1;
export const MOST_REPLAY_MEGABYTES = 256;
const MOST_CHUNKS = 20_000;

const SIGNATURE = "SPINDRIFT REPLAY";
const VERSION_AT = SIGNATURE.length, CRC_AT = VERSION_AT + 4, CHUNKS_AT = CRC_AT + 4;

/** The file may well be sound, so it must be left alone. */
export class NewerFile extends Failure {
  constructor(path: string, version: number) {
    super(`${path} is in version ${version} of its format, which needs a newer Spindrift.`);
  }
}

export function packChunks(chunks: Chunk[]): Uint8Array {
  const file = Buffer.concat([
    Buffer.from(SIGNATURE.padEnd(CHUNKS_AT)),
    ...chunks.flatMap(([name, data]) => {
      const head = Buffer.from(`\0${name}\0\0\0\0`);
      head.writeUInt8(head.length - 5);
      head.writeUInt32BE(data.length, head.length - 4);
      return [head, data];
    }),
  ]);
  file.writeUInt32BE(REPLAY_VERSION, VERSION_AT);
  file.writeUInt32BE(crc32(file.subarray(CHUNKS_AT)), CRC_AT);
  return file;
}

export class Container {
  /** Still deflated. */
  readonly chunks = new Map<string, Uint8Array>();

  constructor(bytes: Uint8Array, readonly path: string) {
    const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    if (file.toString("latin1", 0, VERSION_AT) !== SIGNATURE) {
      throw new Failure(`${path} is not a Spindrift replay. Make one with --record.`);
    }
    if (file.length < CHUNKS_AT) throw this.damage("it is cut short");
    const version = file.readUInt32BE(VERSION_AT);
    if (version > REPLAY_VERSION) throw new NewerFile(path, version);
    if (version === 0 || crc32(file.subarray(CHUNKS_AT)) !== file.readUInt32BE(CRC_AT)) {
      throw this.damage("it has been cut short or altered");
    }
    this.trusting("its list of chunks", () => this.#index(file));
  }

  inflate(name: string, mostBytes: number): Uint8Array {
    const data = this.chunks.get(name);
    if (!data) throw this.damage(`it has no chunk ${name}`);
    try {
      return inflateRawSync(data, { maxOutputLength: mostBytes });
    } catch {
      throw this.damage(`chunk ${name} is unreadable, or over ${mostBytes / 1e6} MB`);
    }
  }

  /** Runs code that takes the file's word for things, and blames the file if that goes wrong. */
  trusting<T>(part: string, read: () => T): T {
    try {
      return read();
    } catch (error) {
      throw error instanceof Failure ? error : this.damage(`${part} makes no sense`, error);
    }
  }

  damage(problem: string, cause?: unknown): Failure {
    return new Failure(`${this.path} is damaged: ${problem}.`, { cause });
  }

  #index(file: Buffer): void {
    for (let at = CHUNKS_AT, count = 1; at < file.length; count++) {
      if (count > MOST_CHUNKS) throw this.damage(`it has over ${MOST_CHUNKS} chunks`);
      const nameEnd = at + 1 + file[at];
      const name = file.toString("utf8", at + 1, nameEnd);
      at = nameEnd + 4 + file.readUInt32BE(nameEnd);
      if (at > file.length) throw this.damage("it is cut short");
      this.chunks.set(name, file.subarray(nameEnd + 4, at));
    }
  }
}
