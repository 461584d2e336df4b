const WINDOW_SECONDS = 0.25;
const FASTEST = 8;

/** Finds how many of the scenes' seconds pass in a real one: 1, except in a replay. */
export class Tempo {
  value = 1;
  #recent = [1, 1, 1];
  #sceneSeconds = 0;
  #realSeconds: number | undefined;

  /** The next scene does not follow on from the last. */
  interrupt(): void {
    this.#realSeconds = undefined;
  }

  measure(sceneSeconds: number, realSeconds: number): void {
    if (this.#realSeconds !== undefined) {
      const elapsed = realSeconds - this.#realSeconds;
      if (elapsed < WINDOW_SECONDS) return;
      this.#recent = [...this.#recent.slice(1), (sceneSeconds - this.#sceneSeconds) / elapsed];
      // The middle one of three is not fooled by a match that stalls and then catches up.
      this.value = Math.max(0, Math.min(FASTEST, this.#recent.toSorted((a, b) => a - b)[1]));
    }
    this.#sceneSeconds = sceneSeconds;
    this.#realSeconds = realSeconds;
  }
}
