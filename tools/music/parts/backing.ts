// Parts that follow the chords, by a pattern that repeats (see `stepsOf`).

import type { Chord } from "../harmony.ts";
import { interval, keyOf, stepsOf } from "../notation.ts";
import type { Note, Part } from "../score.ts";

/** Seconds from one string to the next. */
const STRUM = 0.007;
const RAKE = 0.028;

interface Stroke {
  /** Which of the chord's four voices sound, in order, counted from the lowest. */
  voices: number[];
  force: number;
  spread?: number;
  muted?: boolean;
  /** In quavers, whatever the pattern gives it. */
  length?: number;
}

const STROKES: Record<string, Stroke> = {
  /** Strum down: hard, and softly. */
  D: { voices: [0, 1, 2, 3], force: 1.08, spread: STRUM },
  d: { voices: [0, 1, 2], force: 0.85, spread: STRUM },
  /** Strum up. */
  u: { voices: [3, 2, 1], force: 0.85, spread: STRUM },
  /** Rake slowly across the strings. */
  R: { voices: [0, 1, 2, 3], force: 1, spread: RAKE },
  /** Chop, and damp at once. */
  c: { voices: [1, 2, 3], force: 1.08, spread: STRUM / 2, length: 0.45 },
  /** Pick two strings under the palm. */
  p: { voices: [0, 2], force: 0.95, spread: STRUM / 2, muted: true, length: 0.7 },
  /** All together, for keys and horns. */
  X: { voices: [0, 1, 2, 3], force: 1 },
  /** One voice, which rings on. */
  1: { voices: [0], force: 1, length: 2 },
  2: { voices: [1], force: 0.9, length: 2 },
  3: { voices: [2], force: 0.9, length: 2 },
  4: { voices: [3], force: 1, length: 2 },
};

/** Plays the chords, with the highest voice near the pitch `top`. */
export function comp(pattern: string, top = "E4"): Part {
  return (harmony) => {
    const voicings = harmony.voiceLead(keyOf(top));
    return stepsOf(pattern, Object.keys(STROKES).join(""), harmony.bars).flatMap((step) => {
      const { voices, force, muted, spread = 0, length = step.length - 0.1 } = STROKES[step.sign];
      const chord = harmony.under(step);
      const keys = voicings.get(chord)!;
      const change = harmony.after(chord);
      const held = change === chord ? length : Math.min(length, change.at - step.at);
      return voices.map((voice, order): Note => {
        return { at: step.at, length: held, key: keys[voice], force, muted, lag: order * spread };
      });
    });
  };
}

const LOWEST_ROOT = keyOf("G1");
const BASS_GAP = 0.15;

function rootOf(chord: Chord): number {
  return LOWEST_ROOT + interval(LOWEST_ROOT, chord.root);
}

const DEGREES: Record<string, (chord: Chord, next: Chord) => number> = {
  1: (chord) => rootOf(chord),
  3: (chord) => rootOf(chord) + chord.tones[1],
  5: (chord) => rootOf(chord) + 7,
  /** The sixth of a major chord, and the seventh of a minor one. */
  6: (chord) => rootOf(chord) + (chord.tones[1] === 4 ? 9 : 10),
  7: (chord) => rootOf(chord) + 10,
  8: (chord) => rootOf(chord) + 12,
  /** Lead to the next root from a semitone below, or by the fifth if the root stays. */
  ">": (chord, next) => rootOf(next) + (next.root === chord.root ? 7 : -1),
};

/** A bass line, in degrees of each chord. */
export function walk(pattern: string): Part {
  return (harmony) =>
    stepsOf(pattern, Object.keys(DEGREES).join(""), harmony.bars).map((step) => {
      const chord = harmony.under(step);
      return {
        at: step.at,
        length: step.length - BASS_GAP,
        key: DEGREES[step.sign](chord, harmony.after(chord)),
        force: step.at % 2 === 0 ? 1 : 0.9,
      };
    });
}
