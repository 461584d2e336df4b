// Puts reliable messages together again. It holds only what has really come, whatever size a message
// claims, and ignores what a sender that keeps to the windows could not have sent.

import type { Delivery } from "../types.ts";
import { type Piece, WINDOW_BYTES, WINDOW_MESSAGES } from "./piece.ts";

export type Deliver = (delivery: Delivery, bytes: Uint8Array) => void;

interface Assembly {
  count: number;
  length: number;
  /** By index. Gone once the message is delivered. */
  pieces?: Map<number, Uint8Array>;
}

class LaneWindow {
  /** Every message before this one has been delivered. */
  oldest = 0;
  readonly assemblies = new Map<number, Assembly>();
}

export class Inbox {
  readonly #lanes = { ordered: new LaneWindow(), small: new LaneWindow(), large: new LaneWindow() };
  #heldBytes = 0;

  add({ lane, number, index, count, bytes }: Piece, deliver: Deliver): void {
    const window = this.#lanes[lane];
    const { assemblies } = window;
    if (number < window.oldest || number >= window.oldest + WINDOW_MESSAGES) return;
    const assembly = assemblies.get(number) ?? { count, length: 0, pieces: new Map() };
    if (!assembly.pieces || assembly.pieces.has(index) || assembly.count !== count) return;
    if (this.#heldBytes + bytes.length > WINDOW_BYTES) return;
    assemblies.set(number, assembly);
    assembly.pieces.set(index, bytes);
    assembly.length += bytes.length;
    this.#heldBytes += bytes.length;

    if (lane !== "ordered" && isComplete(assembly)) deliver("reliable", this.#join(assembly));
    for (let next; (next = assemblies.get(window.oldest)) && isComplete(next);) {
      assemblies.delete(window.oldest++);
      if (lane === "ordered") deliver("reliable-ordered", this.#join(next));
    }
  }

  #join(assembly: Assembly): Uint8Array {
    const pieces = assembly.pieces!;
    assembly.pieces = undefined;
    this.#heldBytes -= assembly.length;
    const first = pieces.get(0)!;
    if (assembly.count === 1) return first;
    const whole = new Uint8Array(assembly.length);
    for (const [index, bytes] of pieces) whole.set(bytes, index * first.length);
    return whole;
  }
}

function isComplete({ pieces, count }: Assembly): boolean {
  return !pieces || pieces.size === count;
}
