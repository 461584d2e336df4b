// Everything that changes in a match lives in one buffer of numbers, so that saving, restoring and
// hashing are one pass each. Components are named views of it, and start as zeros.

import { scramble } from "./random.ts";

/** How many numbers each field holds. */
type Fields = Record<string, number>;

/** A field of one number reads and writes as a number, and a longer one is a live array. */
type View<F extends Fields> =
  & {
    -readonly [Name in keyof F]: F[Name] extends 1 ? number : Float64Array;
  }
  & { readonly numbers: Float64Array };

export interface Component<Instance> {
  size: number;
  view(numbers: Float64Array): Instance;
}

export type InstanceOf<C> = C extends Component<infer Instance> ? Instance : never;

export function component<const F extends Fields>(fields: F): Component<View<F>> {
  const arrays: { name: string; start: number; end: number }[] = [];

  class Instance {
    [field: string]: Float64Array;

    constructor(readonly numbers: Float64Array) {
      for (const { name, start, end } of arrays) this[name] = numbers.subarray(start, end);
    }
  }

  let size = 0;
  for (const [name, count] of Object.entries(fields)) {
    const start = size;
    size += count;
    if (count > 1) {
      arrays.push({ name, start, end: size });
      continue;
    }
    // V8 inlines these to a plain load and store.
    Object.defineProperty(Instance.prototype, name, {
      get(this: Instance) {
        return this.numbers[start];
      },
      set(this: Instance, value: number) {
        this.numbers[start] = value;
      },
    });
  }
  return { size, view: (numbers) => new Instance(numbers) as unknown as View<F> };
}

export type Layout = [component: Component<unknown>, count: number][];

export class State {
  readonly #numbers: Float64Array;
  readonly #instances = new Map<Component<unknown>, unknown[]>();

  constructor(layout: Layout) {
    this.#numbers = new Float64Array(layout.reduce((sum, [{ size }, n]) => sum + size * n, 0));
    let end = 0;
    for (const [kind, count] of layout) {
      const next = () => kind.view(this.#numbers.subarray(end, end += kind.size));
      this.#instances.set(kind, Array.from({ length: count }, next));
    }
  }

  all<Instance>(kind: Component<Instance>): Instance[] {
    return this.#instances.get(kind) as Instance[];
  }

  save(): Float64Array {
    return this.#numbers.slice();
  }

  restore(saved: Float64Array): void {
    this.#numbers.set(saved);
  }

  /** Sixteen hex digits that tell states apart. Not proof against forgery. */
  hash(): string {
    let high = 1;
    let low = 2;
    for (const word of new Int32Array(this.#numbers.buffer)) {
      high = scramble(high ^ word) + 1;
      low = scramble(low + high);
    }
    return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
  }
}
