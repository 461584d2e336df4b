// Lays plain data out in a sheet's columns, each named by its path: `racers.body.position.0`. One
// description serves to write and to read. A column that nobody asks for is skipped, and one that
// is missing reads as zero, false, null or empty, so data can gain and lose fields.

import type { Coding, SheetReader, SheetWriter, Value } from "./sheet.ts";

/** Numbers are kept within this many steps of zero, so that their sums stay exact. */
const MOST_STEPS = 2 ** 44;
const LONGEST_TEXT = 64;
/** Of one list in one sheet. */
const MOST_RUNS = 4096;

/**
 * Each writer or reader follows one run of values, such as one racer's, and remembers the last.
 * Runs of the same name take turns in one column. A writer starts afresh on each page of its sheet:
 * making new ones instead would leave megabytes of garbage that has lived too long to be cheap.
 */
export interface Field<T> {
  writer(sheet: SheetWriter, name: string): (value: T) => void;
  reader(sheet: SheetReader, name: string): () => T;
}

/** A number rounded to `1 / steps`, and stored as what a guess from the last ones got wrong. */
function rounded(coding: Coding, missing = 0): Field<number> {
  return {
    writer(sheet, name) {
      const column = sheet.column(name, coding);
      const guess = new Guess(coding.order);
      let page = sheet.page;
      return (value) => {
        if (page !== sheet.page) guess.forget();
        page = sheet.page;
        const whole = Math.max(-MOST_STEPS, Math.min(MOST_STEPS, Math.round(value * coding.steps)));
        column.put((whole || 0) - guess.next);
        guess.learn(whole || 0);
      };
    },
    reader(sheet, name) {
      const column = sheet.columns.get(name);
      if (!column) return () => missing;
      const guess = new Guess(column.coding.order);
      return () => guess.learn(guess.next + column.take()) / column.coding.steps;
    },
  };
}

class Guess {
  next = 0;
  #last = NaN;

  constructor(readonly order: number) {}

  forget(): void {
    this.next = 0;
    this.#last = NaN;
  }

  learn(whole: number): number {
    if (this.order === 1) this.next = whole;
    if (this.order === 2) this.next = whole + (whole - this.#last || 0);
    return this.#last = whole;
  }
}

/** For what mostly stays as it was. */
export function steady(steps: number, missing = 0): Field<number> {
  return rounded({ steps, order: 1 }, missing);
}

/** For what mostly carries on as it was going. */
export function moving(steps: number, missing = 0): Field<number> {
  return rounded({ steps, order: 2 }, missing);
}

export const whole = steady(1);

export function converted<T, Stored>(
  field: Field<Stored>,
  store: (value: T) => Stored,
  restore: (stored: Stored) => T,
): Field<T> {
  return {
    writer(sheet, name) {
      const write = field.writer(sheet, name);
      return (value) => write(store(value));
    },
    reader(sheet, name) {
      const read = field.reader(sheet, name);
      return () => restore(read());
    },
  };
}

export const flag = converted<boolean, number>(whole, Number, Boolean);

/** Kept as it is among the sheet's values, so it should seldom change. */
function listed<T extends Value>(accept: (value: unknown) => T): Field<T> {
  const index = steady(1, -1);
  return {
    writer(sheet, name) {
      const write = index.writer(sheet, name);
      return (value) => write(sheet.indexOf(value));
    },
    reader(sheet, name) {
      const read = index.reader(sheet, name);
      return () => accept(sheet.values[read()]);
    },
  };
}

export const exact = listed((value) => Number.isFinite(value) ? value as number : 0);
export const text = listed((value) =>
  typeof value === "string" ? value.slice(0, LONGEST_TEXT) : ""
);

/** A name that this version does not know reads as the first. */
export function oneOf<const T extends Value>(...names: T[]): Field<T> {
  return listed((value) => names.includes(value as T) ? value as T : names[0]);
}

export function nullable<T>(field: Field<T>): Field<T | null> {
  return {
    writer(sheet, name) {
      const writePresence = flag.writer(sheet, `${name}?`), write = field.writer(sheet, name);
      return (value) => {
        writePresence(value !== null);
        if (value !== null) write(value);
      };
    },
    reader(sheet, name) {
      const isPresent = flag.reader(sheet, `${name}?`), read = field.reader(sheet, name);
      return () => isPresent() ? read() : null;
    },
  };
}

export function optional<T>(field: Field<T>): Field<T | undefined> {
  return converted(nullable(field), (value) => value ?? null, (stored) => stored ?? undefined);
}

export function struct<T>(fields: { [Key in keyof Required<T>]: Field<T[Key]> }): Field<T> {
  const keys = Object.keys(fields) as (keyof T & string)[];
  return {
    writer(sheet, name) {
      const writers = keys.map((key) => fields[key].writer(sheet, `${name}.${key}`));
      return (value) => {
        for (let at = 0; at < keys.length; at++) writers[at](value[keys[at]]);
      };
    },
    reader(sheet, name) {
      const readers = keys.map((key) => fields[key].reader(sheet, `${name}.${key}`));
      return () => {
        const value = {} as T;
        for (let at = 0; at < keys.length; at++) {
          const read = readers[at]();
          if (read !== undefined) value[keys[at]] = read;
        }
        return value;
      };
    },
  };
}

export function vector<T extends readonly number[]>(
  length: T["length"],
  part: Field<number>,
): Field<T> {
  const axes = Array.from({ length }, (_, axis) => axis);
  return {
    writer(sheet, name) {
      const writers = axes.map((axis) => part.writer(sheet, `${name}.${axis}`));
      return (value) => {
        for (let axis = 0; axis < length; axis++) writers[axis](value[axis]);
      };
    },
    reader(sheet, name) {
      const readers = axes.map((axis) => part.reader(sheet, `${name}.${axis}`));
      return () => readers.map((read) => read()) as readonly number[] as T;
    },
  };
}

/**
 * Keeps the first `most`. An item carries on the run of the last one with its id, or without
 * `idOf` the last one in its place.
 */
export function list<T>(item: Field<T>, most: number, idOf?: (item: T) => number): Field<T[]> {
  const gap = rounded({ steps: 1, order: 0 });
  return {
    writer(sheet, name) {
      const writeCount = whole.writer(sheet, `${name}#`);
      const writeGap = idOf && gap.writer(sheet, `${name}@`);
      const runs = new Map<number, (value: T) => void>();
      const made: ((value: T) => void)[] = [];
      const begin = () => made[runs.size] ??= item.writer(sheet, name);
      let page = sheet.page;
      return (items) => {
        if (page !== sheet.page) runs.clear();
        page = sheet.page;
        const count = Math.min(most, items.length);
        writeCount(count);
        for (let index = 0, last = -1; index < count; index++) {
          const id = idOf?.(items[index]) ?? index;
          writeGap?.(id - last - 1);
          runs.getOrInsertComputed(last = id, begin)(items[index]);
        }
      };
    },
    reader(sheet, name) {
      const readCount = whole.reader(sheet, `${name}#`);
      const readGap = idOf && gap.reader(sheet, `${name}@`);
      const runs = new Map<number, () => T>();
      const begin = () => {
        if (runs.size === MOST_RUNS) throw new Error(`${name} come and go too fast`);
        return item.reader(sheet, name);
      };
      return () => {
        const count = readCount();
        if (count > most) throw new Error(`${name} are more than ${most}`);
        const items: T[] = [];
        for (let id = -1; items.length < count;) {
          items.push(runs.getOrInsertComputed(id += 1 + (readGap?.() ?? 0), begin)());
        }
        return items;
      };
    },
  };
}
