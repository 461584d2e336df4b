// What the notations for tunes, chords and patterns have in common.

import { BAR } from "./score.ts";

const NATURALS: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };
const ACCIDENTALS: Record<string, number> = { "#": 1, b: -1 };

/** The semitones from C up to a name such as `F#`. */
export function pitchClass(name: string): number {
  return NATURALS[name[0]] + (ACCIDENTALS[name[1]] ?? 0);
}

/** The MIDI key of a name such as `F#4`. */
export function keyOf(name: string): number {
  return pitchClass(name) + 12 * (Number(name.at(-1)) + 1);
}

/** The semitones from one key up to the nearest octave of another: 0 to 11. */
export function interval(from: number, to: number): number {
  return ((to - from) % 12 + 12) % 12;
}

/** A bar ends at a bar line or at the end of a line. */
export function barsOf(text: string): string[] {
  return text.split(/[|\n]/).map((bar) => bar.trim()).filter(Boolean);
}

export interface Step {
  sign: string;
  at: number;
  length: number;
}

/**
 * Repeats a pattern for a number of bars. Each of its bars has 8, 12 or 16 signs, of which `.` is a
 * rest and `-` holds the sign before. `signs` are the others that it may use.
 */
export function stepsOf(pattern: string, signs: string, bars: number): Step[] {
  const written = barsOf(pattern);
  const steps: Step[] = [];
  for (let bar = 0; bar < bars; bar++) {
    const row = written[bar % written.length];
    if (![8, 12, 16].includes(row.length)) {
      throw new Error(`"${row}" has ${row.length} steps, but a bar has 8, 12 or 16`);
    }
    const length = BAR / row.length;
    [...row].forEach((sign, index) => {
      if (!`${signs}.-`.includes(sign)) throw new Error(`"${row}" may use only ${signs}.-`);
      if (sign === "-" && steps.length > 0) steps.at(-1)!.length += length;
      else steps.push({ sign, at: bar * BAR + index * length, length });
    });
  }
  return steps.filter(({ sign }) => signs.includes(sign));
}
