// What is to be raced: one heat, or the several of a cup.

import { existsSync } from "node:fs";
import { extname } from "node:path";
import { type Course, findCourse, listCourses, loadCourse } from "../course/mod.ts";
import { type CourseKind, courseKindFor, type MatchResult, type MatchSetup } from "../game/mod.ts";
import { type Choices, chosenConditions } from "./choices.ts";
import { type CupResult, cupResult } from "./cup.ts";
import { FORMATS } from "./formats.ts";
import { type Contestant, seatsFor } from "./seating.ts";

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
  entrants: Contestant[],
  seed: number,
): Programme {
  const names = courseNamesFor(choices, first);
  const loaded = new Map([[first.name, first]]);
  const courses = names.map((name) =>
    loaded.getOrInsertComputed(name, () => loadCourse(findCourse(name)!))
  );
  const heats = (seed: number) =>
    setupsFor(choices, courses, entrants, seed).map((setup, index) => ({
      course: courses[index].facing(setup.direction),
      setup,
    }));
  return { isCup: choices.mode === "cup", seed, heats };
}

/** All that a setup needs to know of its course. */
export interface Venue {
  name: string;
  kind: CourseKind;
}

/**
 * By heat. A cup takes the chosen course and then the built-in ones that follow it, round and round.
 * One that starts at sea stays at sea, and any other on land.
 */
export function courseNamesFor({ mode }: Choices, { name: first, kind }: Venue): string[] {
  if (mode !== "cup") return [first];
  const names = listCourses()
    .filter((each) => each.modes.includes("race") && (each.kind === "sea") === (kind === "sea"))
    .map(({ name }) => name);
  const at = names.indexOf(first);
  const round = [first, ...names.slice(at + 1), ...names.slice(0, Math.max(0, at))];
  return Array.from({ length: CUP_RACES }, (_, index) => round[index % round.length]);
}

/** One for each of the venues. */
export function setupsFor(
  choices: Choices,
  venues: Venue[],
  entrants: Contestant[],
  seed: number,
): MatchSetup[] {
  const { mode, laps, items } = choices, { usualLaps, powerUps } = FORMATS[mode];
  return venues.map(({ name, kind }, index) => ({
    mode: mode === "cup" ? "race" : mode,
    course: name,
    seed: (seed + index) >>> 0,
    laps: usualLaps === null ? 1 : laps,
    items: powerUps === "fixed" ? [] : items,
    seats: seatsFor(choices, kind, entrants, seed),
    ...chosenConditions(choices),
  }));
}

/** Whether it can be played there. One from a file or from another machine may not be. */
export function fitsOn({ mode, seats }: MatchSetup, { kind, modes }: Course): boolean {
  return modes.includes(mode) && seats.length <= FORMATS[mode].racers.most &&
    seats.every(({ vehicle }) => courseKindFor(vehicle) === kind);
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
