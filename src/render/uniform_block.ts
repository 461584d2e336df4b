// The bytes of a uniform, laid out as WGSL says and filled by the names that its shader gives the
// fields. A library that parses all of WGSL for this costs 1.5 MB.

const WORD_BYTES = 4;

interface Words {
  floats: Float32Array;
  integers: Uint32Array;
}

/** Measured in words. */
interface Layout {
  size: number;
  alignment: number;
  write(words: Words, at: number, value: unknown): void;
}

export class UniformBlock {
  readonly bytes: ArrayBuffer;
  readonly #layout: Layout;
  readonly #words: Words;

  constructor(source: string, name: string) {
    const code = source.replaceAll(/\/\/.*/g, "");
    this.#layout = layoutOf(find(code, `var<uniform> ${name}: (.+?);`), code);
    this.bytes = new ArrayBuffer(this.#layout.size * WORD_BYTES);
    this.#words = { floats: new Float32Array(this.bytes), integers: new Uint32Array(this.bytes) };
  }

  /**
   * What is left out stays as it was, and what the shader lacks is passed over. A matrix is its
   * columns one after another, each of four numbers.
   */
  set(value: object): void {
    this.#layout.write(this.#words, 0, value);
  }
}

function layoutOf(type: string, code: string): Layout {
  if (type === "f32" || type === "u32") return scalar(type === "f32" ? "floats" : "integers");
  const [, length] = /^vec(\d)f$/.exec(type) ?? [];
  if (length) return run(Number(length), length === "2" ? 2 : 4);
  const [, columns] = /^mat(\d)x[34]f$/.exec(type) ?? [];
  if (columns) return run(4 * Number(columns), 4);
  const [, element, count] = /^array<(\w+), (\w+)>$/.exec(type) ?? [];
  if (!element) return struct(find(code, `struct ${type} {([^}]+)}`), code);
  return array(layoutOf(element, code), Number(count) || Number(find(code, `${count} = (\\d+);`)));
}

function scalar(kind: keyof Words): Layout {
  return { size: 1, alignment: 1, write: (words, at, value: number) => words[kind][at] = value };
}

function run(size: number, alignment: number): Layout {
  return { size, alignment, write: ({ floats }, at, values: number[]) => floats.set(values, at) };
}

function array({ size, alignment, write }: Layout, count: number): Layout {
  const stride = roundUp(size, alignment);
  return {
    size: stride * count,
    alignment,
    write(words, at, values: unknown[]) {
      for (let index = 0; index < Math.min(count, values.length); index++) {
        write(words, at + index * stride, values[index]);
      }
    },
  };
}

function struct(body: string, code: string): Layout {
  const fields = new Map<string, Layout & { offset: number }>();
  let end = 0, alignment = 1;
  for (const [, name, type] of body.matchAll(/(\w+): (.+),/g)) {
    const layout = layoutOf(type, code), offset = roundUp(end, layout.alignment);
    fields.set(name, { ...layout, offset });
    end = offset + layout.size;
    alignment = Math.max(alignment, layout.alignment);
  }
  return {
    size: roundUp(end, alignment),
    alignment,
    write(words, at, values: Record<string, unknown>) {
      for (const name in values) {
        const field = fields.get(name), value = values[name];
        if (field && value !== undefined) field.write(words, at + field.offset, value);
      }
    },
  };
}

function find(code: string, pattern: string): string {
  const match = new RegExp(pattern).exec(code);
  if (!match) throw new Error(`The shader has nothing like /${pattern}/.`);
  return match[1];
}

function roundUp(words: number, alignment: number): number {
  return Math.ceil(words / alignment) * alignment;
}
