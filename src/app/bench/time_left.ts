// How long the rest of a bench will take, judged by the like measurements that have been made.

import type { Case, Measure } from "./plan.ts";

/** Until one has been made: for setting it up, and the longest that it then tends to go on. */
const GUESSED_SECONDS: Record<Measure, { before: number; longest: number }> = {
  ticks: { before: 0.2, longest: 0.4 },
  rollback: { before: 0.2, longest: 0.4 },
  menus: { before: 0.5, longest: 1 },
  loading: { before: 0.5, longest: 4 },
  frames: { before: 2, longest: Infinity },
  seeking: { before: 1, longest: 2 },
};

export class TimeLeft {
  readonly #waiting: Case[];
  readonly #allowedSeconds: number;
  readonly #spent = new Map<string, { seconds: number; count: number }>();
  #spentSeconds = 0;

  constructor(cases: Case[], allowedSeconds: number) {
    this.#waiting = [...cases];
    this.#allowedSeconds = allowedSeconds;
  }

  get seconds(): number {
    return this.#waiting.reduce((sum, which) => sum + this.#secondsFor(which), 0);
  }

  /** Of the whole time, that which has gone. */
  get share(): number {
    return this.#spentSeconds / (this.#spentSeconds + this.seconds);
  }

  /** The next case has been done, and took this long. */
  count(seconds: number): void {
    const spent = this.#spent.getOrInsert(kindOf(this.#waiting.shift()!), { seconds: 0, count: 0 });
    spent.seconds += seconds;
    spent.count++;
    this.#spentSeconds += seconds;
  }

  #secondsFor(which: Case): number {
    const spent = this.#spent.get(kindOf(which));
    const { before, longest } = GUESSED_SECONDS[which.measure];
    return spent ? spent.seconds / spent.count : before + Math.min(longest, this.#allowedSeconds);
  }
}

function kindOf(which: Case): string {
  return "quality" in which ? `${which.measure} ${which.quality}` : which.measure;
}
