// Which tick is due. It runs on the time that it is given, and leans towards the host's.

/** After a longer pause, such as a laptop's sleep, it carries on from where it was. */
const LONGEST_CATCH_UP_MS = 250;
/** It closes on the host's over about this long, running at most this share fast or slow. */
const LEAN = { ms: 1000, mostShare: 0.25, smoothing: 0.1 };

export class Clock {
  /** With the fraction of the next that has passed. */
  ticks = 0;
  #readAt: number | undefined;
  /** How far the host's is ahead. */
  #lagTicks = 0;

  constructor(readonly ticksPerMs: number) {}

  advance(now: number): void {
    const ms = Math.min(LONGEST_CATCH_UP_MS, now - (this.#readAt ?? now));
    const ticks = ms * this.ticksPerMs, most = ticks * LEAN.mostShare;
    const lean = Math.max(-most, Math.min(most, this.#lagTicks * ms / LEAN.ms));
    this.#readAt = now;
    this.#lagTicks -= lean;
    this.ticks += ticks + lean;
  }

  /** No time passes until the next `advance`. */
  hold(): void {
    this.#readAt = undefined;
  }

  /** `ticks` is what the host's read when it sent a packet that has just been taken. */
  follow(ticks: number, roundTripMs: number, now: number): void {
    const sinceRead = now - (this.#readAt ?? now);
    const lag = ticks + (roundTripMs / 2 - sinceRead) * this.ticksPerMs - this.ticks;
    this.#lagTicks += (lag - this.#lagTicks) * LEAN.smoothing;
  }

  jumpTo(ticks: number): void {
    this.ticks = ticks;
    this.#lagTicks = 0;
  }
}
