// Every datagram between two members:
//
//   | 0xd5 | sender u16 | sequence u16 | frame... | tag 8 |
//   frame:  | kind 4 bits | length 12 bits | body |
//
// The tag signs all before it, with a key for this sender and receiver alone. It also covers the
// high bits of the sequence number, which are not sent, so an old datagram is not good again after
// the low ones wrap round.

import { Reader, Writer } from "../bytes.ts";
import { isSigned, sign, TAG_BYTES } from "../keys.ts";
import type { PeerId } from "../types.ts";

const SEALED = 0xd5;
const HEADER_BYTES = 5;
export const SEAL_BYTES = HEADER_BYTES + TAG_BYTES;
export const FRAME_HEADER_BYTES = 2;

/** The first four belong to the channels, and the rest to the mesh. */
const FRAME_KINDS = [
  "ack",
  "unreliable",
  "ordered",
  "piece",
  "status",
  "charter",
  "petition",
  "forward",
  "parting",
] as const;

export interface Frame {
  kind: typeof FRAME_KINDS[number];
  body: Uint8Array;
}

export interface Opened {
  sequence: number;
  frames: Frame[];
}

const out = new Writer();
const BLANK_TAG = new Uint8Array(TAG_BYTES);

/** Who a datagram claims to be from, if it is a sealed one. */
export function senderOf(datagram: Uint8Array): PeerId | undefined {
  if (datagram[0] !== SEALED || datagram.length < SEAL_BYTES) return undefined;
  return datagram[1] << 8 | datagram[2];
}

/** The number nearest to `near` that ends in these 16 bits. */
export function unwrap(lowBits: number, near: number): number {
  return near + ((lowBits - near) << 16 >> 16);
}

/** One end of the pair of keys that two members share. */
export class Seal {
  readonly #self: PeerId;
  readonly #sendingKey: Uint8Array;
  readonly #receivingKey: Uint8Array;
  #lastSealed = 0;
  #highestOpened = 0;

  constructor(self: PeerId, sendingKey: Uint8Array, receivingKey: Uint8Array) {
    this.#self = self;
    this.#sendingKey = sendingKey;
    this.#receivingKey = receivingKey;
  }

  /** Sequence numbers start at 1. */
  get lastSealed(): number {
    return this.#lastSealed;
  }

  close(frames: readonly Frame[]): Uint8Array {
    out.u8(SEALED).u16(this.#self).u16(++this.#lastSealed);
    for (const { kind, body } of frames) {
      out.u16(FRAME_KINDS.indexOf(kind) << 12 | body.length).bytes(body);
    }
    return sign(this.#sendingKey, out.bytes(BLANK_TAG).take(), this.#lastSealed);
  }

  /** Proves who sealed it, but not that it is new. */
  open(datagram: Uint8Array): Opened | undefined {
    const reader = new Reader(datagram);
    reader.u8();
    reader.u16();
    const sequence = unwrap(reader.u16(), this.#highestOpened);
    if (sequence < 1 || !isSigned(this.#receivingKey, datagram, sequence)) return undefined;
    this.#highestOpened = Math.max(this.#highestOpened, sequence);

    const frames: Frame[] = [];
    while (reader.left > TAG_BYTES) {
      const header = reader.u16();
      const kind = FRAME_KINDS[header >> 12];
      if (!kind) return undefined;
      frames.push({ kind, body: reader.bytes(header & 0xfff) });
    }
    return reader.left === TAG_BYTES ? { sequence, frames } : undefined;
  }
}
