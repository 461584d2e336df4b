// Turns a score into what each player does, in seconds, with a person's small errors.

import { randomSource } from "../../src/game/mod.ts";
import { Harmony } from "./harmony.ts";
import type { Instrument, Preset } from "./instruments.ts";
import { keyOf } from "./notation.ts";
import { BAR, type Note, type Piece, type Section } from "./score.ts";

/** The game fades from one piece to the next over the last chord. */
export const RING_SECONDS = 3.4;

const SEED = 1962;
/** Of an ordinary stroke. */
const VELOCITY = 104;
/** The most by which a player misses. */
const ERROR = { seconds: 0.007, force: 0.06, semitones: 0.04 };

export interface PlayedNote {
  start: number;
  seconds: number;
  key: number;
  velocity: number;
  preset: Preset;
  /** Semitones off the key, by the seconds since the note began. */
  bend(elapsed: number): number;
}

export interface Performance {
  seconds: number;
  /** By the player's name. */
  tracks: Map<string, PlayedNote[]>;
}

export function perform(piece: Piece): Performance {
  const tracks = new Map(Object.keys(piece.band).map((name) => [name, [] as PlayedNote[]]));
  const quaver = 30 / piece.beatsPerMinute;
  const random = randomSource(SEED);
  const error = (most: number) => most * (random() - random());
  let [sectionStart, sectionEnd] = [0, 0];

  for (const section of piece.form) {
    const place = `${piece.name}, ${section.name}`;
    const harmony = within(place, () => new Harmony(section.chords));
    const isLast = section === piece.form.at(-1);
    sectionStart = sectionEnd;
    sectionEnd += harmony.bars * BAR * quaver;
    const timeOf = (at: number) => sectionStart + swung(at, piece.swing) * quaver;

    for (const name of Object.keys(section.parts)) {
      // The notes of a chord are early or late together.
      const lateness = new Map<number, number>();
      const notes = within(`${place}, ${name}`, () => notesOf(piece, section, name, harmony));
      const { range, presets, mutedPresets } = piece.band[name].instrument;
      for (const note of notes) {
        const { key } = note;
        if (!lateness.has(note.at)) lateness.set(note.at, error(ERROR.seconds));
        const start = Math.max(0, timeOf(note.at) + lateness.get(note.at)! + (note.lag ?? 0));
        const end = isLast ? sectionStart + RING_SECONDS : timeOf(note.at + note.length);
        const force = note.force * forceAt(section, note.at / (harmony.bars * BAR));
        const velocity = Math.min(127, Math.round(VELOCITY * force * (1 + error(ERROR.force))));
        for (const preset of note.muted && mutedPresets || presets) {
          const detuning = range ? error(ERROR.semitones) : 0;
          const bend = (elapsed: number) => detuning + (note.bend?.(elapsed / quaver) ?? 0);
          tracks.get(name)!.push({ start, seconds: end - start, key, velocity, preset, bend });
        }
      }
    }
  }
  return { seconds: sectionStart + RING_SECONDS, tracks };
}

function notesOf(piece: Piece, section: Section, name: string, harmony: Harmony): Note[] {
  if (!piece.band[name]) throw new Error("there is no such player in the band");
  const { instrument } = piece.band[name];
  return section.parts[name](harmony).map((note) => lifted(note, section.lift ?? 0, instrument));
}

/** Makes a mistake say where in the score it is. */
function within<Result>(place: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new Error(`${place}: ${(error as Error).message}`);
  }
}

function lifted(note: Note, semitones: number, { range }: Instrument): Note {
  if (!range) return note;
  const key = note.key + semitones;
  if (key < keyOf(range[0]) || key > keyOf(range[1])) {
    const bar = Math.floor(note.at / BAR) + 1;
    throw new Error(
      `a note in bar ${bar} is outside the instrument's range, ${range.join(" to ")}`,
    );
  }
  return { ...note, key };
}

function forceAt({ force }: Section, share: number): number {
  return typeof force === "number" ? force : force[0] + (force[1] - force[0]) * share;
}

/** Delays the second quaver of each beat. Triplets keep their places. */
function swung(at: number, swing: number): number {
  const isTriplet = Math.abs(at * 2 - Math.round(at * 2)) > 1e-6;
  return isTriplet ? at : at + (2 * swing - 1) * (1 - Math.abs(at % 2 - 1));
}
