// Has a vertex shader hand its pixels the uniforms that they read, as flat varyings. Mesa's software
// renderer fetches each number of a uniform for every pixel by itself, which can be a quarter of a
// shader's work, and takes a flat varying in one instruction.
//
// The vertex shader must fill a `var out: Varyings`, and the fragment shader take `in: Varyings`.

import { pruned } from "./prune.ts";

/** A part of a uniform buffer, such as `frame.air.toSun`. */
interface Part {
  path: string;
  type: string;
}

/** A bigger part is a list to be looked up in, and stays where it is. */
const MOST_NUMBERS_IN_PART = 16;

const STEP = /\.\w+|\[\d+\]/g;
const MENTION = /(?<![.\w])(\w+)((?:\.\w+|\[\d+\])*)(?!\w|\s*:)/g;

/** `code` has no comments. What does not fit in `mostVaryings` is read as before. */
export function withUniformsCarried(code: string, mostVaryings: number): string {
  const types = new Types(code);
  const [, varyings] = code.match(/struct Varyings \{([^}]*)/)!;
  const first = Math.max(...varyings.match(/(?<=@location\()\d+/g)!.map(Number)) + 1;

  const names = new Map<string, string>(), numbers: string[] = [];
  let declared = "", fetched = "";
  // Without its attribute the vertex shader is never called, which leaves what the pixels run.
  for (const [, root, steps] of pruned(code.replace("@vertex", ""), {}).matchAll(MENTION)) {
    const part = types.partAt(root, steps);
    if (!part || names.has(part.path)) continue;
    const own = types.numbersOf(part.type);
    if (!own || numbers.length + own.length > 4 * (mostVaryings - first)) continue;
    const name = `carried${names.size}`;
    names.set(part.path, name);
    numbers.push(...own.map((way) => name + way));
    declared += `var<private> ${name}: ${part.type};\n`;
    fetched += `${name} = ${part.path};`;
  }

  const slot = (index: number) => `slot${index >> 2}[${index & 3}]`;
  const slots = countTo(Math.ceil(numbers.length / 4))
    .map((index) => `@location(${first + index}) @interpolate(flat) slot${index}: vec4f,`);
  const sent = numbers.map((number, index) => `out.${slot(index)} = ${number};`);
  const taken = numbers.map((number, index) => `${number} = in.${slot(index)};`);
  return declared + code
    .replaceAll(MENTION, (mention, root, steps) => {
      const path = types.partAt(root, steps)?.path ?? "";
      return names.has(path) ? names.get(path) + mention.slice(path.length) : mention;
    })
    .replace(varyings, varyings + slots.join(""))
    .replace(/@vertex[^{]*\{/, `$&${fetched}`)
    .replace("var out: Varyings;", `$&${sent.join("")}`)
    .replace(/@fragment[^{]*\{/, `$&${taken.join("")}`);
}

/** What a shader declares. */
class Types {
  readonly #uniforms: Map<string, string>;
  readonly #structs: Map<string, Map<string, string>>;

  constructor(code: string) {
    this.#uniforms = pairsIn(code, /var<uniform> (\w+): ([^;]+);/g);
    this.#structs = new Map(
      pairsIn(code, /struct (\w+) \{([^}]*)/g).entries()
        .map(([name, body]) => [name, pairsIn(body, /(\w+): (.+),/g)]),
    );
  }

  /** Follows `steps` as far as they go through structs and arrays. */
  partAt(root: string, steps: string): Part | undefined {
    let path = root, type = this.#uniforms.get(root);
    if (!type) return;
    for (const step of steps.match(STEP) ?? []) {
      const inner: string | undefined = step[0] === "."
        ? this.#structs.get(type)?.get(step.slice(1))
        : type.match(/^array<(\w+)/)?.[1];
      if (!inner) break;
      path += step;
      type = inner;
    }
    return { path, type };
  }

  /** The way to each, such as `.colour[2]`, if they are few and all floats. */
  numbersOf(type: string): string[] | undefined {
    if (type === "f32") return [""];
    const members = this.#membersOf(type)
      .map(([step, inner]) => this.numbersOf(inner)?.map((way) => step + way));
    if (members.length === 0 || members.includes(undefined)) return;
    const numbers = members.flat() as string[];
    return numbers.length <= MOST_NUMBERS_IN_PART ? numbers : undefined;
  }

  #membersOf(type: string): [step: string, type: string][] {
    const fields = this.#structs.get(type);
    if (fields) return [...fields].map(([name, inner]) => [`.${name}`, inner]);
    const [, count = 0, inner] = type
      .replace(/^vec(\d)f$/, "$1 of f32")
      .replace(/^mat(\d)x(\d)f$/, "$1 of vec$2f")
      .replace(/^array<(\w+), (\d)>$/, "$2 of $1")
      .match(/^(\d) of (\w+)$/) ?? [];
    return countTo(Number(count)).map((index) => [`[${index}]`, inner]);
  }
}

function pairsIn(code: string, pattern: RegExp): Map<string, string> {
  return new Map(code.matchAll(pattern).map(([, key, value]) => [key, value]));
}

function countTo(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}
