// What kind of match each mode makes: who takes part, and which choices it has any use for.

import { type Mode, MOST_RACERS } from "../game/mod.ts";

export interface Format {
  /** To follow "for", as in "a course for a time trial". */
  noun: string;
  /** The offer of another go. */
  again: string;
  usualCourse: string;
  playlist: "match" | "smash" | "heist";
  /** Players and bots together. */
  racers: { fewest: number; usual: number; most: number };
  /** Whether bots fill the places that players leave. */
  hasBots: boolean;
  /** Null where there is no route to go round, in either direction. */
  usualLaps: number | null;
  /** A race's can be chosen one by one. A mode's own are all on or all off, or part of its courses. */
  powerUps: "chosen" | "switched" | "fixed";
  /** Whether the best run so far is kept and shown. */
  hasGhost?: true;
  hasMedals?: true;
  /** Where the seed sets the puzzle, every attempt has this one, so that ghosts and records are fair. */
  usualSeed?: number;
  hasTeams?: true;
  isOnFoot?: true;
}

const RACE: Format = {
  noun: "a race",
  again: "Race again",
  usualCourse: "coral-bay",
  playlist: "match",
  racers: { fewest: 1, usual: 8, most: MOST_RACERS },
  hasBots: true,
  usualLaps: 3,
  powerUps: "chosen",
};

const AGAINST_THE_CLOCK = {
  hasBots: false,
  powerUps: "fixed",
  hasGhost: true,
  hasMedals: true,
} as const;

export const FORMATS: Record<Mode | "cup", Format> = {
  race: RACE,
  cup: { ...RACE, noun: "a cup" },
  trial: {
    ...RACE,
    ...AGAINST_THE_CLOCK,
    noun: "a time trial",
    racers: { ...RACE.racers, usual: 1 },
  },
  elimination: { ...RACE, noun: "elimination", racers: { ...RACE.racers, fewest: 3 } },
  rally: {
    ...RACE,
    noun: "a rally",
    usualCourse: "pinewood-pass",
    usualLaps: 1,
    powerUps: "fixed",
    hasGhost: true,
  },
  smash: {
    noun: "Smash",
    again: "Rematch",
    usualCourse: "plum-market",
    playlist: "smash",
    racers: { fewest: 2, usual: 8, most: 8 },
    hasBots: true,
    usualLaps: null,
    powerUps: "switched",
    hasTeams: true,
  },
  heist: {
    ...AGAINST_THE_CLOCK,
    noun: "a heist",
    again: "Try again",
    usualCourse: "fish-quay",
    playlist: "heist",
    racers: { fewest: 1, usual: 1, most: 4 },
    usualLaps: null,
    usualSeed: 1,
    isOnFoot: true,
  },
};
