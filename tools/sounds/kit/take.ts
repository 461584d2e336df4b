import { randomSource } from "../../../src/game/mod.ts";
import { type Curve, fromDecibels, valueAt } from "./curves.ts";

/** Everything is made at this many samples a second, and resampled as it is saved. */
export const RATE = 48_000;

/** What the layers of one sound share: a length, and seeded chance. */
export class Take {
  readonly length: number;
  readonly random: () => number;

  /** Time goes round in a loop: whatever runs off the end comes in again at the start. */
  constructor(readonly seconds: number, readonly isLoop: boolean, seed: number) {
    this.random = randomSource(seed);
    this.length = Math.round(seconds * RATE);
  }

  between(least: number, most: number): number {
    return least + (most - least) * this.random();
  }

  /** A gain that drifts smoothly, by up to `decibels` either way, and ends where it began. */
  wander(turnsPerSecond: number, decibels: number): Curve {
    const count = Math.max(2, Math.round(turnsPerSecond * this.seconds));
    const knots = Array.from({ length: count }, () => this.between(-decibels, decibels));
    return (seconds) => {
      const place = count * seconds / this.seconds, knot = Math.floor(place);
      const [from, to] = [knots[knot % count], knots[(knot + 1) % count]];
      return fromDecibels(from + (to - from) * (1 - Math.cos(Math.PI * (place - knot))) / 2);
    };
  }

  /** The samples at which things happen that come at random, `perSecond` on average. */
  scatter(perSecond: Curve): number[] {
    const starts = [];
    for (let at = 0; at < this.length; at++) {
      if (this.random() < valueAt(perSecond, at / RATE) / RATE) starts.push(at);
    }
    return starts;
  }
}
