// What each mode adds to a plain race.

import type { Thing } from "../../scene/mod.ts";
import type { Racer } from "../racer.ts";
import { describeBeams } from "../rally/checkpoints.ts";
import { endRun, restartNearby } from "../rally/mishaps.ts";
import { Stage } from "../rally/stage.ts";
import type { Track } from "../track/track.ts";
import type { World } from "../world.ts";
import { dropLastPlace, secondsToDrop } from "./elimination.ts";

export interface RaceRules {
  /** Each races as if alone: from the same place, through the others, and never cut off by them. */
  isSolitary?: boolean;
  /** Its gates are checkpoints, to be reached from any side, and nobody is ever off course. */
  isOpenCountry?: boolean;
  /** The course as this mode races it. */
  lay?(track: Track): Track;
  /** Runs once the tick's places are settled. */
  step?(world: World): void;
  /** Sets down a racer that is being rescued. */
  restart?(racer: Racer, world: World): void;
  /** Runs in every tick, in place of the rescue, once lava has blown a car up. */
  wreck?(racer: Racer, world: World): void;
  secondsToDrop?(world: World): number | null;
  /** What it adds to a scene. */
  things?(world: World): Thing[];
}

const RULES = {
  race: {},
  /** Its ghost is only a picture. */
  trial: { isSolitary: true },
  rally: {
    isOpenCountry: true,
    lay: (track) => Stage.of(track),
    restart: restartNearby,
    wreck: endRun,
    things: describeBeams,
  },
  elimination: { step: dropLastPlace, secondsToDrop },
} satisfies Record<string, RaceRules>;

export const RACE_RULES: Record<string, RaceRules> = RULES;
