// Every mode: what simulates it, and which courses it can be played on.

import { modelsOfRace } from "../describe.ts";
import { HEIST_MODELS } from "../heist/describe/things.ts";
import { Heist } from "../heist/heist.ts";
import { Race } from "../race/race.ts";
import type { MatchSetup } from "../setup.ts";
import type { Simulation } from "../simulation.ts";
import { modelsOfSmash } from "../smash/describe/things.ts";
import { Smash } from "../smash/smash.ts";
import type { Track, TrackData } from "../track/track.ts";

export interface ModeEntry {
  start(setup: MatchSetup, track: Track): Simulation;
  /** Every model that its scenes can name. */
  models(setup: MatchSetup): string[];
  suits(track: TrackData): boolean;
}

const RACE: ModeEntry = {
  start: (setup, track) => new Race(setup, track),
  models: modelsOfRace,
  suits: ({ gates }) => gates.length > 0,
};

const ENTRIES = {
  race: RACE,
  trial: RACE,
  elimination: RACE,
  rally: { ...RACE, suits: (track) => RACE.suits(track) && (track.kind ?? "sea") !== "sea" },
  smash: {
    start: (setup, track) => new Smash(setup, track),
    models: modelsOfSmash,
    suits: ({ town }) => town !== undefined,
  },
  heist: {
    start: (setup, track) => new Heist(setup, track),
    models: () => HEIST_MODELS,
    suits: ({ level }) => level !== undefined,
  },
} satisfies Record<string, ModeEntry>;

export type Mode = keyof typeof ENTRIES;
export const MODES = Object.keys(ENTRIES) as Mode[];

export function simulate(setup: MatchSetup, track: Track): Simulation {
  return ENTRIES[setup.mode].start(setup, track);
}

export function modelsOf(setup: MatchSetup): string[] {
  return ENTRIES[setup.mode].models(setup);
}

export function modesFor(track: TrackData): Mode[] {
  return MODES.filter((mode) => ENTRIES[mode].suits(track));
}
