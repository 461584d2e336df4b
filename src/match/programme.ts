// What is to be raced: one heat, or the several of a cup.

import { existsSync } from "node:fs";
import { extname } from "node:path";
import { builtInCourses, type Course, findCourse, loadCourse } from "../course/mod.ts";
import { botSeats, type MatchResult, type MatchSetup, type Seat } from "../game/mod.ts";
import { type Choices, chosenConditions } from "./choices.ts";
import { type CupResult, cupResult } from "./cup.ts";

export const FEWEST_IN_ELIMINATION = 3;
export const CUP_RACES = 4;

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

/** `entrants` take the first seats. `first` is the chosen course, loaded. */
export function programmeFor(
  choices: Choices,
  first: Course,
  entrants: Seat[],
  seed: number,
): Programme {
  const names = courseNamesFor(choices, first.name);
  const loaded = new Map([[first.name, first]]);
  const courses = names.map((name) =>
    loaded.getOrInsertComputed(name, () => loadCourse(findCourse(name)!))
  );
  const heats = (seed: number) =>
    setupsFor(choices, names, entrants, seed).map((setup, index) => ({
      course: courses[index].facing(setup.direction),
      setup,
    }));
  return { isCup: choices.mode === "cup", seed, heats };
}

/** By heat. A cup takes the chosen course and then the built-in ones that follow it, round and round. */
export function courseNamesFor({ mode }: Choices, first: string): string[] {
  if (mode !== "cup") return [first];
  const names = builtInCourses(), at = names.indexOf(first);
  const round = [first, ...names.slice(at + 1), ...names.slice(0, Math.max(0, at))];
  return Array.from({ length: CUP_RACES }, (_, index) => round[index % round.length]);
}

/** One for each of the courses named. */
export function setupsFor(
  choices: Choices,
  courses: string[],
  entrants: Seat[],
  seed: number,
): MatchSetup[] {
  const { mode, racers, skill, laps, items } = choices;
  const field = mode === "elimination" ? Math.max(racers, FEWEST_IN_ELIMINATION) : racers;
  const bots = mode === "trial" ? 0 : Math.max(0, field - entrants.length);
  const seats = [...entrants, ...botSeats(bots, skill, seed, entrants)];
  return courses.map((course, index) => ({
    mode: mode === "cup" ? "race" : mode,
    course,
    seed: (seed + index) >>> 0,
    laps,
    items: mode === "trial" ? [] : items,
    seats,
    ...chosenConditions(choices),
  }));
}

/** `races` are the results of the heats run so far. */
export function programmeResult(
  { isCup }: Pick<Programme, "isCup">,
  races: MatchResult[],
): ProgrammeResult {
  return isCup ? cupResult(races) : races[0];
}

/** One for each race. The numbered ones were not asked for by name, so they replace nothing. */
export function* replayFileNames(file: string, numbersAll: boolean): Generator<string, never> {
  if (!numbersAll) yield file;
  const { length } = extname(file), stem = file.slice(0, file.length - length);
  for (let number = numbersAll ? 1 : 2;; number++) {
    const name = `${stem}-${number}${file.slice(stem.length)}`;
    if (!existsSync(name)) yield name;
  }
}
