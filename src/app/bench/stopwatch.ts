// Takes the samples of one measurement, and sums them up.

import process from "node:process";

export const FEWEST_FOR_WORST_PERCENT = 100;
/** Some systems count CPU time in steps of 10 ms or more, so less than this says little. */
const LEAST_BUSY_MILLISECONDS = 50;

/** In milliseconds. */
export interface Timing {
  samples: number;
  median: number;
  /** The mean of the slowest 1%, if there are samples enough. */
  worstPercent: number | null;
  worst: number;
  /** This thread's mean CPU time, if the work also waits and there was enough of it to count. */
  mainThread: number | null;
}

export interface Allowance {
  seconds: number;
  /** Both outrank `seconds`. */
  fewest: number;
  most: number;
}

export class Stopwatch {
  readonly #samples: number[] = [];
  #beganAt = Infinity;
  #busyMilliseconds = 0;

  constructor(private readonly allowance: Allowance) {}

  /** The time runs from the first sample. */
  get wantsMore(): boolean {
    const { seconds, fewest, most } = this.allowance, { length } = this.#samples;
    return length < fewest || length < most && performance.now() - this.#beganAt < 1000 * seconds;
  }

  time(work: () => void): void {
    const beganAt = performance.now();
    work();
    this.#note(beganAt);
  }

  async timeWaiting(work: () => Promise<unknown>): Promise<void> {
    const before = process.threadCpuUsage(), beganAt = performance.now();
    await work();
    this.#note(beganAt);
    const { user, system } = process.threadCpuUsage(before);
    this.#busyMilliseconds += (user + system) / 1000;
  }

  get timing(): Timing {
    const sorted = this.#samples.toSorted((a, b) => a - b), samples = sorted.length;
    const busy = this.#busyMilliseconds;
    const slowest = sorted.slice(samples - Math.floor(samples / FEWEST_FOR_WORST_PERCENT));
    return {
      samples,
      median: (sorted[samples - 1 >> 1] + sorted[samples >> 1]) / 2,
      worstPercent: slowest.length ? slowest.reduce((a, b) => a + b) / slowest.length : null,
      worst: sorted[samples - 1],
      mainThread: busy < LEAST_BUSY_MILLISECONDS ? null : busy / samples,
    };
  }

  #note(beganAt: number): void {
    this.#samples.push(performance.now() - beganAt);
    this.#beganAt = Math.min(this.#beganAt, beganAt);
  }
}
