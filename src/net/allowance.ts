/** A token bucket: it fills at a steady rate, up to a burst. It starts full, and may go into debt. */
export class Allowance {
  readonly #perSecond: number;
  readonly #burst: number;
  #level: number;
  #filledAt = -Infinity;

  constructor(perSecond: number, burst: number) {
    this.#perSecond = perSecond;
    this.#burst = this.#level = burst;
  }

  level(now: number): number {
    const gained = (now - this.#filledAt) * this.#perSecond / 1000;
    this.#filledAt = now;
    return this.#level = Math.min(this.#burst, this.#level + gained);
  }

  spend(cost: number): void {
    this.#level -= cost;
  }

  /** Spends, unless there is nothing left. */
  permits(now: number, cost = 1): boolean {
    if (this.level(now) <= 0) return false;
    this.spend(cost);
    return true;
  }
}

/** Adds to a map that forgets its oldest entry rather than grow past `most`. */
export function remember<K, V>(map: Map<K, V>, key: K, value: V, most: number): V {
  map.set(key, value);
  if (map.size > most) map.delete(map.keys().next().value!);
  return value;
}
