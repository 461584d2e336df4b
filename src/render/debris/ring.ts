/** Makes entries as they are needed, up to a limit, and then hands out the oldest again. */
export class Ring<Entry> {
  readonly taken: Entry[] = [];
  readonly #most: number;
  readonly #make: () => Entry;
  #count = 0;

  constructor(most: number, make: () => Entry) {
    this.#most = most;
    this.#make = make;
  }

  take(): Entry {
    return this.taken[this.#count++ % this.#most] ??= this.#make();
  }

  clear(): void {
    this.taken.length = this.#count = 0;
  }
}
