// The tables that say what everything sounds like.

import type { Scene } from "../../scene/mod.ts";
import { HEIST } from "./heist.ts";
import { LAND_RACE, RALLY, SEA_RACE } from "./races.ts";
import type { Repertoire } from "./repertoire.ts";
import { SMASH } from "./smash.ts";

export * from "./airs.ts";
export * from "./effects.ts";
export * from "./loops.ts";
export * from "./repertoire.ts";
export * from "./vehicles.ts";

/** The first that suits a match's opening scene is the match's. */
const REPERTOIRES: [Repertoire, suits: (scene: Scene) => unknown][] = [
  [HEIST, ({ heist }) => heist],
  [SMASH, ({ smash }) => smash],
  [RALLY, ({ things }) => things.some(({ trail }) => trail === "column")],
  [LAND_RACE, ({ racers }) => racers[0].motion.wheels],
];

export function repertoireOf(scene: Scene): Repertoire {
  return REPERTOIRES.find(([, suits]) => suits(scene))?.[0] ?? SEA_RACE;
}
