// What is chosen before a match, in the menus, in a lobby or on the command line.

import * as v from "valibot";
import {
  type Conditions,
  DIRECTIONS,
  ITEM_NAMES,
  LARGEST_SEED,
  MODES,
  MOST_LAPS,
  MOST_RACERS,
  SKILLS,
  TIMES,
  WEATHERS,
} from "../game/mod.ts";
import { FORMATS } from "./formats.ts";

export const PLAYABLE_MODES = [...MODES, "cup"] as const;
/** Each course has a usual weather and time of its own. */
export const WEATHER_CHOICES = ["usual", ...WEATHERS] as const;
export const TIME_CHOICES = ["usual", ...TIMES] as const;

const count = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

export const Choices = v.object({
  mode: v.picklist(PLAYABLE_MODES),
  /** A course's name, a folder or `random:SEED`. A cup starts there. */
  course: v.string(),
  /** Bots fill the places that players leave. */
  racers: count(MOST_RACERS),
  skill: v.picklist(SKILLS),
  laps: count(MOST_LAPS),
  items: v.array(v.picklist(ITEM_NAMES)),
  weather: v.picklist(WEATHER_CHOICES),
  time: v.picklist(TIME_CHOICES),
  direction: v.picklist(DIRECTIONS),
});

export type Choices = v.InferOutput<typeof Choices>;

export const USUAL_CHOICES: Choices = {
  mode: "race",
  course: FORMATS.race.usualCourse,
  racers: 8,
  skill: "skilled",
  laps: 3,
  items: [...ITEM_NAMES],
  weather: "usual",
  time: "usual",
  direction: "forward",
};

/** Whether it can be played on a course that suits those modes. */
export function isSuited(mode: Choices["mode"], modes: readonly string[]): boolean {
  return modes.includes(mode === "cup" ? "race" : mode);
}

/** Those that are not left to the course. */
export function chosenConditions({ mode, weather, time, direction }: Choices): Partial<Conditions> {
  return {
    ...weather !== "usual" && { weather },
    ...time !== "usual" && !FORMATS[mode].isOnFoot && { time },
    ...direction !== "forward" && FORMATS[mode].usualLaps !== null && { direction },
  };
}

export function randomSeed(): number {
  return Math.floor(Math.random() * LARGEST_SEED);
}

/** For a match whose seed nobody has asked for. */
export function seedFor(mode: Choices["mode"]): number {
  return FORMATS[mode].usualSeed ?? randomSeed();
}
