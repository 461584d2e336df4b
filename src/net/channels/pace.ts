// How long a round trip takes, and so when to resend and how fast to send. It slows when round
// trips lengthen, which means a queue is filling, and not for loss, which on Wi-Fi means little.

import { Allowance } from "../allowance.ts";

const BYTES_PER_SECOND = { least: 120_000, first: 1_000_000, most: 2_000_000 };
/** Well inside a socket's default buffer. */
export const BURST_BYTES = 36_000;
/** Each measurement changes the rate by this factor, one way or the other. */
const RATE_STEP = 1.06;
/** Longer than the two frames that a round trip may spend waiting to be read. */
const TOLERATED_QUEUE_MS = 60;
/** The shortest round trip is slowly forgotten, since the route may change. */
const FORGETTING_MS_PER_SECOND = 5;
const GUESSED_ROUND_TRIP_MS = 100;
const RESEND_MARGIN_MS = 25;

export class Pace {
  readonly bytes = new Allowance(BYTES_PER_SECOND.first, BURST_BYTES);
  #roundTripMs = GUESSED_ROUND_TRIP_MS;
  #deviationMs = GUESSED_ROUND_TRIP_MS / 2;
  #shortestMs = Infinity;
  #measuredAt?: number;

  get roundTripMs(): number {
    return this.#roundTripMs;
  }

  get resendAfterMs(): number {
    return this.#roundTripMs + 4 * this.#deviationMs + RESEND_MARGIN_MS;
  }

  /** Smoothed as TCP does, in RFC 6298. */
  measure(ms: number, now: number): void {
    if (this.#measuredAt === undefined) [this.#roundTripMs, this.#deviationMs] = [ms, ms / 2];
    this.#deviationMs += (Math.abs(ms - this.#roundTripMs) - this.#deviationMs) / 4;
    this.#roundTripMs += (ms - this.#roundTripMs) / 8;

    const forgottenMs = (now - (this.#measuredAt ?? now)) / 1000 * FORGETTING_MS_PER_SECOND;
    this.#shortestMs = Math.min(this.#shortestMs + forgottenMs, ms);
    this.#measuredAt = now;
    const step = ms > this.#shortestMs + TOLERATED_QUEUE_MS ? 1 / RATE_STEP : RATE_STEP;
    const { least, most } = BYTES_PER_SECOND;
    this.bytes.perSecond = Math.max(least, Math.min(this.bytes.perSecond * step, most));
  }
}
