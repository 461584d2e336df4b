// A number is seven bits a byte, lowest first, with the top bit set on all but the last.

const LONGEST_NUMBER_BYTES = 5;

/** What a reader throws. It is made once, since a flood of bad messages must cost little. */
export const MALFORMED = new Error("a message is malformed");

export class ByteWriter {
  readonly #bytes: number[] = [];

  get length(): number {
    return this.#bytes.length;
  }

  byte(value: number): this {
    this.#bytes.push(value);
    return this;
  }

  /** Whole, from 0 to 2^32 - 1. */
  number(value: number): this {
    for (; value >= 128; value >>>= 7) this.byte(value & 127 | 128);
    return this.byte(value);
  }

  bytes(values: Uint8Array): this {
    for (const value of values) this.byte(value);
    return this;
  }

  finish(): Uint8Array {
    return new Uint8Array(this.#bytes);
  }
}

export class ByteReader {
  #at = 0;

  constructor(private readonly source: Uint8Array) {}

  get isDone(): boolean {
    return this.#at === this.source.length;
  }

  byte(): number {
    if (this.isDone) throw MALFORMED;
    return this.source[this.#at++];
  }

  number(most = 0xffff_ffff): number {
    let value = 0;
    for (let place = 0; place < LONGEST_NUMBER_BYTES; place++) {
      const byte = this.byte();
      value += (byte & 127) * 128 ** place;
      if (value > most) break;
      if (byte < 128) return value;
    }
    throw MALFORMED;
  }

  rest(): Uint8Array {
    return this.source.subarray(this.#at);
  }
}
