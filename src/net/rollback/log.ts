const FIRST_TICKS = 256;

/** A lane's commands from tick 1 on. It only grows, so any two copies differ only in length. */
export class CommandLog {
  /** The last tick that it holds. */
  length = 0;
  /** Tick 0's command, all zeros, comes first. */
  #bytes: Uint8Array;

  constructor(readonly width: number) {
    this.#bytes = new Uint8Array(FIRST_TICKS * width);
  }

  /** A tick that it lacks is predicted to repeat the last. */
  at(tick: number): Uint8Array {
    const start = Math.min(tick, this.length) * this.width;
    return this.#bytes.subarray(start, start + this.width);
  }

  add(command: Uint8Array): void {
    const start = ++this.length * this.width;
    if (start === this.#bytes.length) {
      const larger = new Uint8Array(2 * start);
      larger.set(this.#bytes);
      this.#bytes = larger;
    }
    this.#bytes.set(command, start);
  }

  /** How many bytes of a tick's command differ from the one before. */
  changesAt(tick: number): number {
    const bytes = this.#bytes, { width } = this;
    let changes = 0;
    for (let at = tick * width; at < (tick + 1) * width; at++) {
      if (bytes[at] !== bytes[at - width]) changes++;
    }
    return changes;
  }

  /** Whether all that it holds after `from`, up to `to`, repeats the command at `from`. */
  isSteady(from: number, to: number): boolean {
    for (let tick = from + 1; tick <= Math.min(to, this.length); tick++) {
      if (this.changesAt(tick) > 0) return false;
    }
    return true;
  }
}
