// What is to be raced: one heat, or the several of a cup.

import type { Course } from "../course/mod.ts";
import type { MatchResult, MatchSetup } from "../game/mod.ts";
import { type CupResult, cupResult } from "./cup.ts";

export interface Heat {
  course: Course;
  setup: MatchSetup;
  /** Where the player asked for its replay to be saved. */
  replayFile?: string;
}

export interface Programme {
  isCup: boolean;
  seed: number;
  /** Racing again takes another seed. */
  heats(seed: number): Heat[];
}

export type ProgrammeResult = MatchResult | CupResult;

/** `races` are the results of the heats run so far. */
export function programmeResult({ isCup }: Programme, races: MatchResult[]): ProgrammeResult {
  return isCup ? cupResult(races) : races[0];
}
