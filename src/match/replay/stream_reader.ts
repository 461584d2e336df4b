import type { Container } from "./container.ts";
import type { Stream } from "./layout.ts";
import { MOST_SHEET_BYTES, SheetReader } from "./sheet.ts";

const VALUES_KEPT = 4;

/**
 * Gives a stream's values in any order while holding just a few. Going forwards costs one value
 * each, and a jump at most one chunk.
 */
export class StreamReader<T> {
  readonly #recent = new Map<number, T>();
  #read!: () => T;
  /** What `#read` gives next, if anything. */
  #next = NaN;

  /** `vet` mends or refuses each value. */
  constructor(
    readonly file: Container,
    readonly stream: Stream<T>,
    readonly vet: (value: T) => T = (value) => value,
  ) {}

  at(index: number): T {
    if (!this.#recent.has(index)) this.#readUpTo(index);
    return this.#recent.get(index)!;
  }

  #readUpTo(index: number): void {
    const { name, field, perChunk } = this.stream;
    const chunk = `${name}/${Math.floor(index / perChunk)}`;
    const first = index - index % perChunk;
    let next = this.#next;
    // An error leaves the columns out of step with each other.
    this.#next = NaN;
    this.file.trusting(`chunk ${chunk}`, () => {
      if (!(next > first && next <= index)) {
        const sheet = new SheetReader(this.file.inflate(chunk, MOST_SHEET_BYTES));
        this.#read = field.reader(sheet, name);
        next = first;
      }
      for (; next < index; next++) this.#read();
      this.#recent.set(index, this.vet(this.#read()));
    });
    this.#next = index + 1;
    if (this.#recent.size > VALUES_KEPT) this.#recent.delete(this.#recent.keys().next().value!);
  }
}
