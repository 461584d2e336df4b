// Every mode: what simulates it, and which courses it can be played on.

import { modelsOfRace } from "../describe.ts";
import { Race } from "../race/race.ts";
import type { MatchSetup } from "../setup.ts";
import type { Simulation } from "../simulation.ts";
import type { Track, TrackData } from "../track/track.ts";

export interface ModeCode {
  start(setup: MatchSetup, track: Track): Simulation;
  /** Every model that its scenes can name. */
  models(setup: MatchSetup): string[];
}

interface ModeEntry {
  suits(track: TrackData): boolean;
  /** A mode that is not a race has this only once `load` has fetched it. */
  code?: ModeCode;
  load?(): Promise<ModeCode>;
}

const RACE: ModeEntry = {
  code: { start: (setup, track) => new Race(setup, track), models: modelsOfRace },
  suits: ({ gates }) => gates.length > 0,
};

const ENTRIES = {
  race: RACE,
  trial: RACE,
  elimination: RACE,
  rally: { ...RACE, suits: (track) => RACE.suits(track) && (track.kind ?? "sea") !== "sea" },
  smash: {
    load: async () => (await import("../smash/mode.ts")).SMASH,
    suits: ({ town }) => town !== undefined,
  },
  heist: {
    load: async () => (await import("../heist/mode.ts")).HEIST,
    suits: ({ level }) => level !== undefined,
  },
} satisfies Record<string, ModeEntry>;

export type Mode = keyof typeof ENTRIES;
export const MODES = Object.keys(ENTRIES) as Mode[];

/** Await it before `simulate` or `modelsOf`, in each thread. A mode costs a thread a megabyte or two. */
export async function loadModes(modes: readonly Mode[]): Promise<void> {
  for (const mode of modes) {
    const entry: ModeEntry = ENTRIES[mode];
    entry.code ??= await entry.load!();
  }
}

export function simulate(setup: MatchSetup, track: Track): Simulation {
  return codeOf(setup.mode).start(setup, track);
}

export function modelsOf(setup: MatchSetup): string[] {
  return codeOf(setup.mode).models(setup);
}

export function modesFor(track: TrackData): Mode[] {
  return MODES.filter((mode) => ENTRIES[mode].suits(track));
}

function codeOf(mode: Mode): ModeCode {
  const { code }: ModeEntry = ENTRIES[mode];
  if (!code) throw new Error(`The mode ${mode} has not been loaded: await loadModes first.`);
  return code;
}
