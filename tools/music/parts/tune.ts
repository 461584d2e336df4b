// A written line, as in `/A4:3 E4. r:2 Bb4:1/2 A4:1/2 G#4! | _:8`. A note is a pitch, then its
// length in quavers if that is not 1, then its marks. `r` is a rest, and `_` ties.

import type { Harmony } from "../harmony.ts";
import { barsOf, keyOf } from "../notation.ts";
import { BAR, type Bend, type Note, type Part } from "../score.ts";

export interface Manner {
  octave?: number;
  /** Every note is picked over and over, in semiquavers. */
  tremolo?: boolean;
  /** A second voice follows, on the chord's nearest note that is a third or more below. */
  harmonised?: boolean;
  muted?: boolean;
  /** Played behind another tune. */
  soft?: boolean;
}

interface Written {
  at: number;
  length: number;
  key: number;
  marks: string;
}

const TOKEN = /^([/^]?)([A-G][#b]?\d|r|_)(?::(\d+)(?:\/(\d+))?)?([.!~v*>]*)$/;

const ACCENT = 1.15;
const OFF_BEAT = 0.94;
const SECOND_VOICE = 0.8;
const SOFT = 0.84;
const STACCATO = 0.5;
const STROKE = 0.5;
/** The pick stops the string before it plucks it again. */
const STROKE_RINGS = 0.36;
/** The forces of a beat's four tremolo strokes: down, up, down, up. */
const STROKES = [1, 0.8, 0.91, 0.8];

function ease(share: number): number {
  return (1 - Math.cos(Math.PI * Math.min(Math.max(share, 0), 1))) / 2;
}

/** The marks that bend a note. `from` is where the note before it was, in semitones. */
const ORNAMENTS: Record<string, (length: number, from: number) => Bend> = {
  /** Slide from the note before. */
  "/": (_, from) => (time) => from * (1 - ease(time / 0.55)),
  /** Bend up from a semitone below. */
  "^": () => (time) => ease(time / 0.7) - 1,
  /** Vibrato. */
  "~": () => (time) => 0.22 * ease((time - 0.7) / 1.5) * Math.sin(2 * Math.PI * 1.15 * time),
  /** A dip of the whammy bar. */
  v: () => (time) => -0.8 * Math.sin(Math.PI * ease((time - 1) / 2)),
  /** Fall off the end. */
  "*": (length) => (time) => -7 * ease((time - length + 1.5) / 1.8),
  /** Run down the whole neck. */
  ">": (length) => (time) => -22 * time / length,
};

export function tune(text: string, manner: Manner = {}): Part {
  return (harmony) => {
    const line = read(text, harmony.bars)
      .map((note) => ({ ...note, key: note.key + 12 * (manner.octave ?? 0) }));
    const force = manner.soft ? SOFT : 1;
    const notes = play(line, force);
    if (manner.harmonised) notes.push(...play(secondVoice(line, harmony), force * SECOND_VOICE));
    return (manner.tremolo ? notes.flatMap(tremolo) : notes)
      .map((note) => ({ ...note, muted: manner.muted }));
  };
}

function read(text: string, length: number): Written[] {
  const bars = barsOf(text);
  if (bars.length !== length) throw new Error(`the tune has ${bars.length} bars, not ${length}`);
  const line: Written[] = [];
  bars.forEach((bar, index) => {
    let filled = 0;
    for (const token of bar.split(/ +/)) {
      const [, before, pitch, count = 1, divisor = 1, after] = token.match(TOKEN) ?? [];
      if (!pitch) throw new Error(`"${token}" in bar ${index + 1} is not a note`);
      if (pitch === "_" && line.length === 0) throw new Error("the tune starts with a tie");
      const length = Number(count) / Number(divisor);
      const at = index * BAR + filled;
      if (pitch === "_") line.at(-1)!.length += length;
      else if (pitch !== "r") line.push({ at, length, key: keyOf(pitch), marks: before + after });
      filled += length;
    }
    if (Math.abs(filled - BAR) > 1e-9) {
      throw new Error(`bar ${index + 1}, "${bar}", has ${filled} quavers, not ${BAR}`);
    }
  });
  return line;
}

function secondVoice(line: Written[], harmony: Harmony): Written[] {
  const consonances = [3, 4, 8, 9, 5, 7];
  return line.flatMap((note) => {
    const below = consonances.find((gap) => harmony.under(note).has(note.key - gap));
    return below ? [{ ...note, key: note.key - below }] : [];
  });
}

function play(line: Written[], force: number): Note[] {
  return line.map(({ at, length, key, marks }, index) => {
    const before = line[index - 1];
    const isJoined = before && before.at + before.length >= at && before.key !== key;
    const from = isJoined ? before.key - key : -2;
    const bends = [...marks].flatMap((mark) => ORNAMENTS[mark]?.(length, from) ?? []);
    const stress = marks.includes("!") ? ACCENT : at % 2 === 0 || length > 1 ? 1 : OFF_BEAT;
    return {
      at,
      key,
      length: marks.includes(".") ? length * STACCATO : length,
      force: force * stress,
      bend: (time) => bends.reduce((sum, bend) => sum + bend(time), 0),
    };
  });
}

function tremolo(note: Note): Note[] {
  return Array.from({ length: Math.ceil(note.length / STROKE) }, (_, stroke) => {
    const elapsed = stroke * STROKE;
    const at = note.at + elapsed;
    const frets = Math.round(note.bend!(elapsed));
    return {
      at,
      length: STROKE_RINGS,
      key: note.key + frets,
      force: note.force * (stroke === 0 ? 1.04 : STROKES[Math.round(at / STROKE) % STROKES.length]),
      bend: (time) => note.bend!(elapsed + time) - frets,
    };
  });
}
