// What is chosen before a match, in the menus, in a lobby or on the command line.

import * as v from "valibot";
import { ITEM_NAMES, MODES, MOST_LAPS, MOST_RACERS, SKILLS } from "../game/mod.ts";

export const PLAYABLE_MODES = [...MODES, "cup"] as const;
export const LARGEST_SEED = 0xffff_ffff;

const count = (most: number) => v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(most));

export const Choices = v.object({
  mode: v.picklist(PLAYABLE_MODES),
  /** A built-in course's name, or a folder. A cup starts there. */
  course: v.string(),
  /** Bots fill the places that players leave. */
  racers: count(MOST_RACERS),
  skill: v.picklist(SKILLS),
  laps: count(MOST_LAPS),
  items: v.array(v.picklist(ITEM_NAMES)),
});

export type Choices = v.InferOutput<typeof Choices>;

export const USUAL_CHOICES: Choices = {
  mode: "race",
  course: "coral-bay",
  racers: 8,
  skill: "skilled",
  laps: 3,
  items: [...ITEM_NAMES],
};

export function randomSeed(): number {
  return Math.floor(Math.random() * LARGEST_SEED);
}
