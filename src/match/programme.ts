// What is to be raced: one heat, or the several of a cup.

import { builtInCourses, type Course, findCourse, loadCourse } from "../course/mod.ts";
import { botSeats, type MatchResult, type MatchSetup, type Seat } from "../game/mod.ts";
import type { Choices } from "./choices.ts";
import { type CupResult, cupResult } from "./cup.ts";

export const FEWEST_IN_ELIMINATION = 3;
const CUP_RACES = 4;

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
  { mode, racers, skill, laps, items }: Choices,
  first: Course,
  entrants: Seat[],
  seed: number,
): Programme {
  const isCup = mode === "cup";
  const courses = isCup ? cupCourses(first) : [first];
  const field = mode === "elimination" ? Math.max(racers, FEWEST_IN_ELIMINATION) : racers;
  const bots = mode === "trial" ? 0 : Math.max(0, field - entrants.length);
  const heats = (seed: number) => {
    const seats = [...entrants, ...botSeats(bots, skill, seed, entrants)];
    return courses.map((course, index) => ({
      course,
      setup: {
        mode: isCup ? "race" as const : mode,
        course: course.name,
        seed: (seed + index) >>> 0,
        laps,
        items: mode === "trial" ? [] : items,
        seats,
      },
    }));
  };
  return { isCup, seed, heats };
}

/** `races` are the results of the heats run so far. */
export function programmeResult(
  { isCup }: Pick<Programme, "isCup">,
  races: MatchResult[],
): ProgrammeResult {
  return isCup ? cupResult(races) : races[0];
}

/** The chosen course and then the built-in ones, round and round. */
function cupCourses(first: Course): Course[] {
  const others = builtInCourses().filter((name) => name !== first.name).slice(0, CUP_RACES - 1);
  const round = [first, ...others.map((name) => loadCourse(findCourse(name)!))];
  return Array.from({ length: CUP_RACES }, (_, index) => round[index % round.length]);
}
