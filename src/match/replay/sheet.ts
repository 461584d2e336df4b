// Named columns of whole numbers, which is how a replay holds all that changes.
//
//     sheet     heading's length (4, big-endian), heading, then each column's bytes in turn
//     heading   JSON: { columns: [[name, bytes, steps, order], ...], values: [...] }
//     number    zigzag (0, -1, 1, -2 as 0, 1, 2, 3), then seven bits a byte, lowest first
//
// `steps` and `order` are a `Coding`. `values` holds the text and the unrounded numbers that
// columns refer to by index.

/** Of a sheet, before it is compressed. */
export const MOST_SHEET_BYTES = 4_000_000;

const LENGTH_BYTES = 4;
const FIRST_COLUMN_BYTES = 256;
const LONGEST_NUMBER_BYTES = 8;

export interface Coding {
  /** To one unit. */
  steps: number;
  /** What is stored: 0 the number itself, 1 its change, 2 the change in its change. */
  order: number;
}

export type Value = string | number | null;

export class ColumnWriter {
  #bytes = new Uint8Array(FIRST_COLUMN_BYTES);
  #length = 0;

  constructor(readonly coding: Coding) {}

  get bytes(): Uint8Array {
    return this.#bytes.subarray(0, this.#length);
  }

  put(whole: number): void {
    if (this.#length + LONGEST_NUMBER_BYTES > this.#bytes.length) this.#grow();
    let rest = whole < 0 ? -2 * whole - 1 : 2 * whole;
    for (; rest >= 128; rest = Math.floor(rest / 128)) {
      this.#bytes[this.#length++] = rest % 128 + 128;
    }
    this.#bytes[this.#length++] = rest;
  }

  clear(): void {
    this.#length = 0;
  }

  #grow(): void {
    const larger = new Uint8Array(this.#bytes.length * 2);
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}

export class SheetWriter {
  /** How many times it has been cleared. */
  page = 0;
  readonly #columns = new Map<string, ColumnWriter>();
  readonly #indices = new Map<Value, number>();

  column(name: string, coding: Coding): ColumnWriter {
    return this.#columns.getOrInsertComputed(name, () => new ColumnWriter(coding));
  }

  indexOf(value: Value): number {
    return this.#indices.getOrInsert(value, this.#indices.size);
  }

  toBytes(): Uint8Array {
    const columns = [...this.#columns];
    const heading = new TextEncoder().encode(JSON.stringify({
      columns: columns.map((
        [name, { bytes, coding }],
      ) => [name, bytes.length, coding.steps, coding.order]),
      values: [...this.#indices.keys()],
    }));
    const parts = [heading, ...columns.map(([, { bytes }]) => bytes)];
    const sheet = new Uint8Array(parts.reduce((sum, { length }) => sum + length, LENGTH_BYTES));
    new DataView(sheet.buffer).setUint32(0, heading.length);
    let at = LENGTH_BYTES;
    for (const part of parts) {
      sheet.set(part, at);
      at += part.length;
    }
    return sheet;
  }

  /** Keeps its memory for the next sheet. */
  clear(): void {
    for (const column of this.#columns.values()) column.clear();
    this.#indices.clear();
    this.page++;
  }
}

export class ColumnReader {
  readonly #bytes: Uint8Array;
  #at = 0;

  constructor(bytes: Uint8Array, readonly coding: Coding) {
    this.#bytes = bytes;
  }

  take(): number {
    let zigzag = 0;
    for (let count = 0, weight = 1; count < LONGEST_NUMBER_BYTES; count++, weight *= 128) {
      if (this.#at === this.#bytes.length) break;
      const byte = this.#bytes[this.#at++];
      zigzag += (byte & 127) * weight;
      if (byte < 128) return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
    }
    throw new Error("a column holds a broken number");
  }
}

/** Throws if the bytes are not a sheet. */
export class SheetReader {
  readonly columns = new Map<string, ColumnReader>();
  readonly values: unknown[];

  constructor(bytes: Uint8Array) {
    let at = LENGTH_BYTES + new DataView(bytes.buffer, bytes.byteOffset, bytes.length).getUint32(0);
    const heading = JSON.parse(new TextDecoder().decode(bytes.subarray(LENGTH_BYTES, at)));
    this.values = heading.values;
    for (const [name, length, steps, order] of heading.columns) {
      if (!(length >= 0 && steps >= 1)) throw new Error("a column has no size or scale");
      this.columns.set(name, new ColumnReader(bytes.subarray(at, at += length), { steps, order }));
    }
  }
}
