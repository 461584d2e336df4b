// Makes courses: from a seed, or from the designs in tools/courses.

import type { Draft } from "../write.ts";
import { Dice } from "./dice.ts";
import { draftLand } from "./land/draft.ts";
import { sketchLand } from "./land/sketch.ts";
import { draftSea } from "./sea/draft.ts";
import { sketchSea } from "./sea/sketch.ts";

export type { Landmark } from "./design.ts";
export { Dresser, type Scatter } from "./dresser.ts";
export type { LandDesign } from "./land/design.ts";
export { CAMP, FARM, FARMYARD, HAMLET, RANCH } from "./land/people.ts";
export { DESERT, FOREST, MARSH } from "./land/wildlife.ts";
export { insideSpine, rounded, softMaximum, softMinimum, within } from "./maths.ts";
export { ARCTIC, VILLAGE_LIFE } from "./sea/arctic.ts";
export type { Ground, Island, SeaDesign } from "./sea/design.ts";
export { SKERRIES } from "./sea/skerries.ts";
export { TROPICS } from "./sea/tropics.ts";
export { ONLOOKERS, volcanic } from "./sea/volcanic.ts";
export type { Site } from "./site.ts";
export { draftLand, draftSea };

const SEA_EXTENT = { size: 896, lowest: -20, highest: 172, samples: 257 };

/** The sculptors and the dresser draw on streams 0 and 1 of the seed. */
const STREAMS = { kind: 2, sea: 3, land: 4 };

/** The same seed and kind give the same course on every machine. */
export function generateCourse(seed: number, kind?: "sea" | "land"): Draft {
  kind ??= new Dice(seed, STREAMS.kind).pick(["sea", "land"] as const);
  const dice = new Dice(seed, STREAMS[kind]);
  return kind === "sea"
    ? draftSea(sketchSea(seed, dice), SEA_EXTENT)
    : draftLand(sketchLand(seed, dice));
}
