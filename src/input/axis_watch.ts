// Works out which axis of an unknown joystick a person means, and what sort it is, from one sweep
// out and back. Where it comes to rest tells a pedal, at one end, from a stick or wheel, in the
// middle. Noise and cross-talk do not go far enough, and a lever that is left does not come back.

import type { JoystickControl } from "./control_names.ts";

export interface Sweep {
  control: JoystickControl;
  /** How far from the middle it went. */
  reach: number;
}

/** An axis runs from -1 to 1. */
const LEAST_SWEEP = 0.25;
const NEAR_AN_END = 0.7;
/** It is back once it has been within this share of its sweep for this long. */
const HOME = { share: 0.3, most: 0.25, milliseconds: 200 };

class Track {
  readonly #start: number;
  #least: number;
  #most: number;
  /** Some pedals say 0 until they are first touched, and then leap to where they really rest. */
  #leaptTo: number | undefined;
  #value: number;
  #home: { rest: number; since: number } | undefined;

  constructor(start: number) {
    this.#start =
      this.#least =
      this.#most =
      this.#value =
        start;
  }

  get span(): number {
    return this.#most - this.#least;
  }

  get hasSwept(): boolean {
    return this.#sweepFrom(this.#start) >= LEAST_SWEEP;
  }

  move(value: number, now: number): void {
    const isLeap = this.span === 0 && Math.abs(this.#start) < 0.01 && Math.abs(value) > NEAR_AN_END;
    if (isLeap) this.#leaptTo = value;
    this.#value = value;
    this.#least = Math.min(this.#least, value);
    this.#most = Math.max(this.#most, value);
    const rest = this.#restNearby();
    if (rest === undefined) this.#home = undefined;
    else if (rest !== this.#home?.rest) this.#home = { rest, since: now };
  }

  finished(axis: number, now: number): Sweep | undefined {
    if (!this.#home || now - this.#home.since < HOME.milliseconds) return;
    const { rest } = this.#home;
    const furthest = this.#most - rest > rest - this.#least ? this.#most : this.#least;
    const sort = Math.abs(rest) > NEAR_AN_END ? "pedal" : "axis";
    return { control: `${sort}${axis}${furthest > rest ? "+" : "-"}`, reach: Math.abs(furthest) };
  }

  #restNearby(): number | undefined {
    // A stick that is flicked to one end has leapt too, but does not go on past the middle.
    const isPedal = this.#leaptTo !== undefined && this.span > 1 + NEAR_AN_END;
    const rest = isPedal ? this.#leaptTo! : this.#start;
    const sweep = this.#sweepFrom(rest);
    const isNear = Math.abs(this.#value - rest) <= Math.min(sweep * HOME.share, HOME.most);
    return sweep >= LEAST_SWEEP && isNear ? rest : undefined;
  }

  #sweepFrom(rest: number): number {
    return Math.max(this.#most - rest, rest - this.#least);
  }
}

export class AxisWatch {
  readonly #tracks = new Map<number, Track>();

  constructor(axes: ReadonlyMap<number, number>) {
    for (const [axis, value] of axes) this.#tracks.set(axis, new Track(value));
  }

  get isAway(): boolean {
    return this.#tracks.values().some(({ hasSwept }) => hasSwept);
  }

  /** SDL's first word on an axis, as it begins to move, is where it was resting. */
  notice(axes: ReadonlyMap<number, number>, now: number): void {
    for (const [axis, value] of axes) {
      if (this.#tracks.has(axis)) this.#tracks.get(axis)!.move(value, now);
      else this.#tracks.set(axis, new Track(value));
    }
  }

  /** The sweep of the axis that went furthest, once that is back at rest. */
  finished(now: number): Sweep | undefined {
    const [widest] = [...this.#tracks].sort(([, a], [, b]) => b.span - a.span);
    return widest?.[1].finished(widest[0], now);
  }
}
