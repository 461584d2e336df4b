// The announcer's recordings, strictly one after another.

import type { Bus } from "./block.ts";
import type { Deck } from "./deck.ts";

const FADE_SECONDS = { in: 0.005, out: 0.05 };

export class Speech {
  readonly #deck: Deck;
  readonly #paths: readonly string[];
  readonly #waiting: number[] = [];

  constructor(deck: Deck, paths: readonly string[]) {
    this.#deck = deck;
    this.#paths = paths;
  }

  get isSpeaking(): boolean {
    return this.#deck.isPlaying || this.#waiting.length > 0;
  }

  add(recording: number): void {
    this.#waiting.push(recording);
  }

  hush(): void {
    this.#waiting.length = 0;
    this.#deck.fadeOut(FADE_SECONDS.out);
  }

  render(bus: Bus): void {
    if (!this.#deck.isPlaying && this.#waiting.length > 0) {
      this.#deck.play(this.#paths[this.#waiting.shift()!], FADE_SECONDS.in);
    }
    this.#deck.render(bus);
  }
}
