import { lerp, randomSource } from "../../game/mod.ts";

export type Range = readonly [least: number, most: number];

/** The chances that one part of a generated course takes. */
export class Dice {
  readonly #random: () => number;

  constructor(seed: number, stream: number) {
    this.#random = randomSource(seed, stream);
  }

  between(least: number, most: number): number {
    return lerp(least, most, this.#random());
  }

  /** Up to `reach` either side of zero. */
  spread(reach: number): number {
    return this.between(-reach, reach);
  }

  whole(least: number, most: number): number {
    return Math.floor(this.between(least, most + 1));
  }

  chance(share: number): boolean {
    return this.#random() < share;
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.whole(0, items.length - 1)];
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    const left = [...items];
    return items.map(() => left.splice(this.whole(0, left.length - 1), 1)[0]);
  }
}
