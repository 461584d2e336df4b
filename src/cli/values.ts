// Parsers for the values of options. Each says what it wanted when it refuses one.

import { InvalidArgumentError } from "commander";
import { cleanName, LONGEST_NAME } from "../scene/mod.ts";
import { MINIMUM_SIZE, type Size } from "../window/mod.ts";

/** `most` is the side of the largest texture that WebGPU promises. */
const SIZE = { least: MINIMUM_SIZE, most: 8192 };

export function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function seconds(most: number): (text: string) => number {
  return (text) => {
    if (/^(\d+\.?\d*|\.\d+)$/.test(text) && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give seconds from 0 to ${most}, such as 12.5.`);
  };
}

/** Matches in any letter case. */
export function oneOf<Name extends string>(names: readonly Name[]): (text: string) => Name {
  return (text) => {
    const name = names.find((name) => name === text.toLowerCase());
    if (name) return name;
    throw new InvalidArgumentError(`Choose from: ${names.join(", ")}.`);
  };
}

/** Separated by commas. Giving the option again adds to the list. */
export function listOf<Name extends string>(
  names: readonly Name[],
): (text: string, before?: Name[]) => Name[] {
  return (
    text,
    before = [],
  ) => [...before, ...text.split(",").map((name) => oneOf(names)(name.trim()))];
}

/** For an option that may be given several times. */
export function each<Value>(
  parse: (text: string) => Value,
): (text: string, before?: Value[]) => Value[] {
  return (text, before = []) => [...before, parse(text)];
}

export function size(text: string): Size {
  const [width, height] = /^(\d+)[x×](\d+)$/i.exec(text)?.slice(1).map(Number) ?? [0, 0];
  const { least, most } = SIZE;
  if (width >= least.width && height >= least.height && Math.max(width, height) <= most) {
    return { width, height };
  }
  throw new InvalidArgumentError(
    `Give WIDTHxHEIGHT, from ${least.width}x${least.height} to ${most}x${most}.`,
  );
}

export function playerName(text: string): string {
  const name = cleanName(text);
  if (name) return name;
  throw new InvalidArgumentError(`Give 1 to ${LONGEST_NAME} printable characters, in UTF-8.`);
}
