/** Deals things in a random order: all of them before any comes again, and none twice running. */
export class Shuffle<T> {
  readonly #list: () => readonly T[];
  #left: T[] = [];
  #last: T | undefined;

  /** `list` is asked again for each round. */
  constructor(list: () => readonly T[]) {
    this.#list = list;
  }

  /** Undefined only if the list is empty. */
  next(): T | undefined {
    if (this.#left.length === 0) this.#left = [...this.#list()];
    const left = this.#left;
    let index = Math.floor(Math.random() * left.length);
    if (left[index] === this.#last) index = (index + 1) % left.length;
    return this.#last = left.splice(index, 1)[0];
  }
}
