// Reliable messages, from when they are sent until every piece is acknowledged.

import {
  type Lane,
  LANES,
  type Piece,
  PIECE_BYTES,
  WINDOW_BYTES,
  WINDOW_MESSAGES,
} from "./piece.ts";
import { Queue } from "./queue.ts";

const MOST_QUEUED_BYTES = 100_000_000;
const MOST_QUEUED_MESSAGES = 200_000;

interface Message {
  lane: Lane;
  number: number;
  length: number;
  /** Let go once it has all arrived. */
  bytes?: Uint8Array;
  count: number;
  started: number;
  acknowledged: number;
}

/** A piece on its way. */
export interface Parcel {
  message: Message;
  index: number;
  length: number;
  isAcknowledged: boolean;
}

/** A lane's messages wait, then enter its window, and leave that from the front. */
class LaneQueue {
  nextNumber = 0;
  readonly waiting = new Queue<Message>();
  readonly window = new Queue<Message>();
}

export class Outbox {
  readonly #lanes = { ordered: new LaneQueue(), small: new LaneQueue(), large: new LaneQueue() };
  /** Whole messages, which go before any piece of a split one. */
  readonly #small = new Queue<Parcel>();
  readonly #lostLarge = new Queue<Parcel>();
  /** Split messages take turns, so that a short one need not wait for a long one. */
  readonly #large = new Queue<Message>();
  #queuedBytes = 0;
  #windowBytes = 0;

  get queuedBytes(): number {
    return this.#queuedBytes;
  }

  /** False if there is no room. */
  add(bytes: Uint8Array, isOrdered: boolean): boolean {
    const { length } = bytes;
    const count = Math.max(1, Math.ceil(length / PIECE_BYTES));
    const lane = isOrdered ? "ordered" : count === 1 ? "small" : "large";
    const queue = this.#lanes[lane];
    if (this.#queuedBytes + length > MOST_QUEUED_BYTES) return false;
    if (queue.waiting.length >= MOST_QUEUED_MESSAGES) return false;
    const number = queue.nextNumber++;
    queue.waiting.push({ lane, number, length, bytes, count, started: 0, acknowledged: 0 });
    this.#queuedBytes += length;
    return true;
  }

  /** Moves the windows on as far as acknowledgements allow. */
  slide(): void {
    for (const lane of LANES) {
      const { waiting, window } = this.#lanes[lane];
      while (window.first && !window.first.bytes) this.#windowBytes -= window.shift()!.length;
      while (waiting.first && window.length < WINDOW_MESSAGES) {
        if (this.#windowBytes + waiting.first.length > WINDOW_BYTES) break;
        const message = waiting.shift()!;
        window.push(message);
        this.#windowBytes += message.length;
        if (message.count === 1) this.#small.push(nextParcelOf(message));
        else this.#large.push(message);
      }
    }
  }

  takeSmall(): Parcel | undefined {
    return takeUnacknowledged(this.#small);
  }

  takeLarge(): Parcel | undefined {
    const lost = takeUnacknowledged(this.#lostLarge);
    const message = lost ? undefined : this.#large.shift();
    if (!message) return lost;
    if (message.started + 1 < message.count) this.#large.push(message);
    return nextParcelOf(message);
  }

  resend(parcel: Parcel): void {
    (parcel.message.count === 1 ? this.#small : this.#lostLarge).push(parcel);
  }

  acknowledge(parcel: Parcel): void {
    if (parcel.isAcknowledged) return;
    parcel.isAcknowledged = true;
    this.#queuedBytes -= parcel.length;
    const { message } = parcel;
    if (++message.acknowledged === message.count) message.bytes = undefined;
  }
}

export function pieceOf({ message, index, length }: Parcel): Piece {
  const { lane, number, count, bytes } = message;
  const start = index * PIECE_BYTES;
  return { lane, number, index, count, bytes: bytes!.subarray(start, start + length) };
}

function nextParcelOf(message: Message): Parcel {
  const index = message.started++;
  const length = Math.min(PIECE_BYTES, message.length - index * PIECE_BYTES);
  return { message, index, length, isAcknowledged: false };
}

function takeUnacknowledged(parcels: Queue<Parcel>): Parcel | undefined {
  while (parcels.first?.isAcknowledged) parcels.shift();
  return parcels.shift();
}
