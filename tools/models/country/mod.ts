// The models of open country.

import type { Model } from "../kit/mod.ts";
import { leftCheckpoint, rightCheckpoint, startGantry } from "./checkpoints.ts";
import { chevronBoard, landRamp, roadBridge, tyreWall } from "./road_works.ts";

export const COUNTRY_MODELS: [string, Model][] = [
  ["checkpoint-left", leftCheckpoint],
  ["checkpoint-right", rightCheckpoint],
  ["start-gantry", startGantry],
  ["road-bridge", roadBridge],
  ["land-ramp", landRamp],
  ["tyre-wall", tyreWall],
  ["chevron-board", chevronBoard],
];
