// How long a round trip takes, and so when to resend and how much may be on its way. That shrinks
// when round trips lengthen, which means a queue is filling, and not for loss, which on Wi-Fi means
// little.

import { Allowance } from "../allowance.ts";

/** A burst fits well inside a socket's default buffer. */
const RATE = { bytesPerSecond: 2_000_000, burstBytes: 36_000 };
const FLIGHT_BYTES = { least: 4400, first: 8800, most: 280_000 };
/** Small messages may go this far beyond both limits, so large ones never hold them up. */
const SMALL_MESSAGE_BYTES = 36_000;
/** Longer than the two frames that a round trip may spend waiting to be read. */
const TOLERATED_QUEUE_MS = 50;
/** The shortest round trip is slowly forgotten, since the route may change. */
const FORGETTING_MS_PER_SECOND = 5;
const GUESSED_ROUND_TRIP_MS = 100;
const RESEND_MARGIN_MS = 25;

export class Pace {
  readonly #rate = new Allowance(RATE.bytesPerSecond, RATE.burstBytes);
  #flightBytes = 0;
  #mostFlightBytes = FLIGHT_BYTES.first;
  #isQueueing = false;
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

  hasRoomFor(size: "small" | "large", now: number): boolean {
    const room = Math.min(this.#rate.level(now), this.#mostFlightBytes - this.#flightBytes);
    return room > (size === "small" ? -SMALL_MESSAGE_BYTES : 0);
  }

  launch(bytes: number): void {
    this.#rate.spend(bytes);
    this.#flightBytes += bytes;
  }

  lose(bytes: number): void {
    this.#flightBytes -= bytes;
  }

  /** Over a round trip, this doubles or halves what may be on its way. */
  land(bytes: number): void {
    this.#flightBytes -= bytes;
    const wanted = this.#mostFlightBytes + (this.#isQueueing ? -bytes / 2 : bytes);
    this.#mostFlightBytes = Math.max(FLIGHT_BYTES.least, Math.min(wanted, FLIGHT_BYTES.most));
  }

  /** Once all is sent. The next transfer may have to share the network with others. */
  rest(): void {
    this.#mostFlightBytes = FLIGHT_BYTES.first;
  }

  /** Smoothed as TCP does, in RFC 6298. */
  measure(ms: number, now: number): void {
    if (this.#measuredAt === undefined) [this.#roundTripMs, this.#deviationMs] = [ms, ms / 2];
    this.#deviationMs += (Math.abs(ms - this.#roundTripMs) - this.#deviationMs) / 4;
    this.#roundTripMs += (ms - this.#roundTripMs) / 8;

    const forgottenMs = (now - (this.#measuredAt ?? now)) / 1000 * FORGETTING_MS_PER_SECOND;
    this.#shortestMs = Math.min(this.#shortestMs + forgottenMs, ms);
    this.#measuredAt = now;
    this.#isQueueing = ms > this.#shortestMs + TOLERATED_QUEUE_MS;
  }
}
