// What a score is made of. Time is counted in quavers, and every bar is in four-four.

import type { Harmony } from "./harmony.ts";
import type { Instrument } from "./instruments.ts";

export const BAR = 8;

export interface Piece {
  name: string;
  playlist: "menu" | "match" | "smash" | "heist";
  beatsPerMinute: number;
  /** The first quaver's share of a beat: 1/2 is straight, and 2/3 a full shuffle. */
  swing: number;
  band: Record<string, Player>;
  /** The last section is one bar, whose chord is left to ring. */
  form: Section[];
}

export interface Player {
  instrument: Instrument;
  /** Loudness while playing, in decibels above that of the tune. */
  level: number;
  /** From -1, on the left, to 1. */
  pan: number;
}

export interface Section {
  name: string;
  /** As in `Em | C B7`. The chords of a bar share it equally. */
  chords: string;
  /** How hard the band plays, up to 1. A pair swells from one to the other. */
  force: number | [number, number];
  /** Semitones by which the whole section is raised. */
  lift?: number;
  /** By the player's name in the band. The others rest. */
  parts: Record<string, Part>;
}

/** Works out one player's notes for a section. */
export type Part = (harmony: Harmony) => Note[];

export interface Note {
  /** From the start of the section. */
  at: number;
  length: number;
  /** A MIDI key, in which middle C, C4, is 60. */
  key: number;
  /** 1 is an ordinary stroke. */
  force: number;
  /** Seconds behind the beat, as a pick crosses the strings. */
  lag?: number;
  /** Played with the instrument's damped sound. */
  muted?: boolean;
  bend?: Bend;
}

/** Semitones off the key, by the quavers since the note began. */
export type Bend = (elapsed: number) => number;
