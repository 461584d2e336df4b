// Which datagrams have arrived, and the frame that tells their sender:
//
//   ack:  | latest sequence u16 | ms since it came u8 | bitfield, 0 to 128 bytes |
//
// Bit n of the bitfield, from the low bit of its first byte, stands for `latest - 1 - n`. It reaches
// back as far as the reliable data that has not yet been acknowledged REPEATS times.

import { Reader, Writer } from "../bytes.ts";
import { unwrap } from "./seal.ts";

/** A datagram that this many have overtaken counts as lost. */
export const WINDOW_DATAGRAMS = 1024;
const REPEATS = 4;
/** Stands for "too long to say". */
const LONGEST_HOLD_MS = 255;
/** Loss is averaged over about this many datagrams. */
const LOSS_SAMPLE_DATAGRAMS = 64;

export interface Ack {
  /** The latest first. */
  sequences: number[];
  /** How long the latest waited for this ack, if known. */
  heldMs?: number;
}

const out = new Writer();

export class Receipts {
  /** Reliable data has come since the last ack, which should not wait for company. */
  isUrgent = false;
  readonly #arrived = new Float64Array(WINDOW_DATAGRAMS);
  /** The oldest datagram that each of the next few acks must cover. */
  readonly #reach: number[] = new Array(REPEATS).fill(Infinity);
  #latest = 0;
  #latestAt = 0;
  /** How many go missing for each that arrives. */
  #missing = 0;

  /** The share of recent datagrams that have not come. */
  get loss(): number {
    return Math.max(0, this.#missing / (1 + this.#missing));
  }

  /** An ack would be of use, if a datagram is going anyway. */
  get isOwed(): boolean {
    return this.#reach[0] < Infinity;
  }

  /** False for a duplicate, or one too old to tell. */
  accept(sequence: number, now: number): boolean {
    if (sequence <= this.#latest - WINDOW_DATAGRAMS || this.#has(sequence)) return false;
    this.#arrived[sequence % WINDOW_DATAGRAMS] = sequence;
    // One that was only overtaken makes up for the gap that it left.
    const gap = Math.min(Math.max(sequence - this.#latest, 0) - 1, LOSS_SAMPLE_DATAGRAMS);
    this.#missing += (gap - this.#missing) / LOSS_SAMPLE_DATAGRAMS;
    if (sequence > this.#latest) [this.#latest, this.#latestAt] = [sequence, now];
    return true;
  }

  owe(sequence: number): void {
    this.isUrgent = true;
    for (let i = 0; i < REPEATS; i++) this.#reach[i] = Math.min(this.#reach[i], sequence);
  }

  writeAck(now: number): Uint8Array {
    const oldest = Math.max(this.#reach.shift()!, this.#latest - WINDOW_DATAGRAMS);
    this.#reach.push(Infinity);
    this.isUrgent = false;
    out.u16(this.#latest).u8(Math.min(Math.round(now - this.#latestAt), LONGEST_HOLD_MS));
    for (let first = this.#latest - 1; first >= oldest; first -= 8) {
      let bits = 0;
      for (let bit = 0; bit < 8; bit++) if (this.#has(first - bit)) bits |= 1 << bit;
      out.u8(bits);
    }
    return out.take();
  }

  #has(sequence: number): boolean {
    return this.#arrived[sequence % WINDOW_DATAGRAMS] === sequence;
  }
}

export function readAck(body: Uint8Array, lastSent: number): Ack | undefined {
  const reader = new Reader(body);
  const latest = unwrap(reader.u16(), lastSent);
  const heldMs = reader.u8();
  if (latest < 1 || latest > lastSent || reader.left > WINDOW_DATAGRAMS / 8) return undefined;
  const sequences = [latest];
  for (let first = latest - 1; reader.left > 0; first -= 8) {
    const bits = reader.u8();
    for (let bit = 0; bit < 8; bit++) if (bits >> bit & 1) sequences.push(first - bit);
  }
  return reader.whole({ sequences, heldMs: heldMs < LONGEST_HOLD_MS ? heldMs : undefined });
}
