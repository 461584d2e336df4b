// The datagrams that have been sent: what each carried, and whether it arrived.

import type { Outbox, Parcel } from "./outbox.ts";
import type { Pace } from "./pace.ts";
import { type Ack, WINDOW_DATAGRAMS } from "./receipts.ts";
import { remember } from "../allowance.ts";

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

  get awaited(): number {
    return this.#awaited.size;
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
      this.#awaited.delete(sequence);
      this.#overdue.delete(sequence);
    }
  }

  resendOverdue(now: number): void {
    if (this.#awaited.size === 0) return;
    for (const [sequence, cargo] of this.#awaited) {
      if (now - cargo.sentAt < this.#pace.resendAfterMs) return;
      for (const parcel of cargo.parcels) this.#outbox.resend(parcel);
      this.#awaited.delete(sequence);
      remember(this.#overdue, sequence, cargo, WINDOW_DATAGRAMS);
    }
  }
}
