// Turns a command's options into a course and a match's setup.

import { builtInCourses, type Course, findCourse, loadCourse } from "../course/mod.ts";
import { botSeats, type MatchSetup, type Seat } from "../game/mod.ts";
import { LARGEST_SEED, type MatchOptions, type WindowOptions } from "./options.ts";
import { UsageError } from "./errors.ts";

export interface Plan {
  course: Course;
  setup: MatchSetup;
  /** The setup that these options would give with that `--seed`. */
  reseed(seed: number): MatchSetup;
}

export function planMatch(options: MatchOptions | WindowOptions): Plan {
  const folder = findCourse(options.course);
  if (!folder) {
    const names = builtInCourses().join(", ");
    throw new UsageError(
      `There is no course "${options.course}". Choose from ${names}, or give a course's folder.`,
    );
  }
  const course = loadCourse(folder);
  const { mode, laps, bots, skill, seed = Math.floor(Math.random() * LARGEST_SEED) } = options;
  const players: Seat[] = "name" in options
    ? [{ name: options.name, vehicle: options.vehicle, driver: "player" }]
    : [];
  const reseed = (seed: number) => {
    const seats = [...players, ...botSeats(bots, skill, seed, players)];
    return { mode, course: course.name, seed, laps, items: [], seats };
  };
  return { course, setup: reseed(seed), reseed };
}
