// The countries that a generated course may be set in.

import type { GroundName } from "../../../scene/mod.ts";
import type { PropName } from "../../kit.ts";
import type { Climate } from "../climate.ts";
import type { Range } from "../dice.ts";
import { within } from "../maths.ts";
import type { LandDesign } from "./design.ts";

/** What may fill a clearing: a shape of the land, or a pool of some ground. */
export type Feature = "lake" | "hill" | "peak" | "mesa" | "landmark" | GroundName;

export interface LandClimate extends Climate, Pick<LandDesign, "cover"> {
  middleMetres: number;
  rollMetres: Range;
  rimMetres: Range;
  terraceMetres?: number;
  /** The first is the start's. */
  roads: GroundName[];
  shortCut: GroundName;
  /** What may lie across the road. */
  fords: GroundName[];
  /** Dealt out to the clearings, over and over. */
  features: Feature[];
  landmarks: PropName[];
  goldMetresPerSecond: number;
}

const MEADOW: LandClimate = {
  look: {},
  tints: [{}],
  weathers: ["clear"],
  times: ["day"],
  swellMetres: [0.1, 0.3],
  words: ["Clover Skylark", "Downs Vale"],
  scatters: [{
    models: ["jungle-tree"],
    count: 600,
    room: 4,
    suits: (s) => within(s.height, 2, 60) && s.lushness > 0,
  }],
  cover: ({ height }) => height < 0.8 ? "sand" : "grass",
  middleMetres: 12,
  rollMetres: [6, 11],
  rimMetres: [70, 110],
  roads: ["asphalt", "dirt"],
  shortCut: "dirt",
  fords: ["water", "mud"],
  features: ["lake", "hill", "landmark", "peak", "lava"],
  landmarks: ["stave-church"],
  goldMetresPerSecond: 25,
};

export const LAND_CLIMATES = [MEADOW];
