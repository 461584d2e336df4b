// The datagrams that have been sent: what each carried, and whether it arrived.

import { remember } from "../allowance.ts";
import type { Outbox, Parcel } from "./outbox.ts";
import type { Pace } from "./pace.ts";
import { type Ack, WINDOW_DATAGRAMS } from "./receipts.ts";

/** Roughly what a piece costs besides its bytes, so that empty messages are paced too. */
const PIECE_OVERHEAD_BYTES = 12;

interface Cargo {
  sentAt: number;
  parcels: Parcel[];
}

export class Flight {
  readonly #outbox: Outbox;
  readonly #pace: Pace;
  /** Of every datagram, since an ack times whichever came last. */
  readonly #sentAt = new Float64Array(WINDOW_DATAGRAMS);
  /** Those with reliable data, by sequence number, oldest first. */
  readonly #awaited = new Map<number, Cargo>();
  /** Given up for lost, though a late ack can still save a resend. */
  readonly #overdue = new Map<number, Cargo>();
  #lastSent = 0;
  #lastTimed = 0;

  constructor(outbox: Outbox, pace: Pace) {
    this.#outbox = outbox;
    this.#pace = pace;
  }

  /** The pieces that should go now, for the first time or again. Each must then be `record`ed. */
  takeDue(now: number): Parcel[] {
    const [outbox, pace] = [this.#outbox, this.#pace];
    this.#giveUpOverdue(now);
    outbox.slide();
    const due = [];
    while (pace.hasRoomFor("small", now)) {
      const parcel = outbox.takeSmall() ?? (pace.hasRoomFor("large", now) && outbox.takeLarge());
      if (!parcel) break;
      pace.launch(weightOf([parcel]));
      due.push(parcel);
    }
    if (outbox.queuedBytes === 0) pace.rest();
    return due;
  }

  record(sequence: number, parcels: Parcel[], now: number): void {
    this.#lastSent = sequence;
    this.#sentAt[sequence % WINDOW_DATAGRAMS] = now;
    if (parcels.length) this.#awaited.set(sequence, { sentAt: now, parcels });
  }

  acknowledge({ sequences, heldMs }: Ack, now: number): void {
    const [latest] = sequences;
    const isTimed = latest > Math.max(this.#lastTimed, this.#lastSent - WINDOW_DATAGRAMS);
    if (isTimed && heldMs !== undefined) {
      this.#lastTimed = latest;
      this.#pace.measure(Math.max(0, now - this.#sentAt[latest % WINDOW_DATAGRAMS] - heldMs), now);
    }
    for (const sequence of sequences) {
      const cargo = this.#awaited.get(sequence) ?? this.#overdue.get(sequence);
      if (!cargo) continue;
      for (const parcel of cargo.parcels) this.#outbox.acknowledge(parcel);
      if (this.#awaited.delete(sequence)) this.#pace.land(weightOf(cargo.parcels));
      this.#overdue.delete(sequence);
    }
  }

  #giveUpOverdue(now: number): void {
    if (this.#awaited.size === 0) return;
    for (const [sequence, cargo] of this.#awaited) {
      if (now - cargo.sentAt < this.#pace.resendAfterMs) return;
      for (const parcel of cargo.parcels) this.#outbox.resend(parcel);
      this.#awaited.delete(sequence);
      this.#pace.lose(weightOf(cargo.parcels));
      remember(this.#overdue, sequence, cargo, WINDOW_DATAGRAMS);
    }
  }
}

function weightOf(parcels: Parcel[]): number {
  return parcels.reduce((sum, { length }) => sum + length + PIECE_OVERHEAD_BYTES, 0);
}
