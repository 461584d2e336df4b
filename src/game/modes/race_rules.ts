// What each mode adds to a plain race.

import type { World } from "../world.ts";
import { dropLastPlace, secondsToDrop } from "./elimination.ts";

export interface RaceRules {
  /** Each races as if alone: from the same place, through the others, and never cut off by them. */
  isSolitary?: boolean;
  /** Runs once the tick's places are settled. */
  step?(world: World): void;
  secondsToDrop?(world: World): number | null;
}

const RULES = {
  race: {},
  /** Its ghost is only a picture. */
  trial: { isSolitary: true },
  rally: { isSolitary: true },
  elimination: { step: dropLastPlace, secondsToDrop },
} satisfies Record<string, RaceRules>;

export const RACE_RULES: Record<string, RaceRules> = RULES;
