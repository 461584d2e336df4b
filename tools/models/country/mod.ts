// The models of open country.

import { spruce } from "../fjord/spruce.ts";
import type { Model } from "../kit/mod.ts";
import { cow, flamingos, sheep } from "./animals.ts";
import { leftCheckpoint, rightCheckpoint, startGantry } from "./checkpoints.ts";
import { balloon, blueTent, grandstand, redTent } from "./fairground.ts";
import { barn, farmhouse, fence, hayBale, windmill, windPump } from "./farm.ts";
import { agave, lilyPads, reeds, saguaro, wildflowers } from "./plants.ts";
import { chevronBoard, landRamp, roadBridge, tyreWall } from "./road_works.ts";
import { boulder, hoodoo, ribcage, sandstoneArch } from "./stones.ts";
import { birch, maple, oak, oakClump, pine, pineClump, willow } from "./trees.ts";

export const COUNTRY_MODELS: [string, Model][] = [
  ["checkpoint-left", leftCheckpoint],
  ["checkpoint-right", rightCheckpoint],
  ["start-gantry", startGantry],
  ["road-bridge", roadBridge],
  ["land-ramp", landRamp],
  ["tyre-wall", tyreWall],
  ["chevron-board", chevronBoard],

  ["pine", pine],
  ["pine-snowy", spruce],
  ["pine-clump", pineClump],
  ["oak", oak],
  ["oak-clump", oakClump],
  ["maple", maple],
  ["birch", birch],
  ["willow", willow],
  ["saguaro", saguaro],
  ["agave", agave],
  ["reeds", reeds],
  ["wildflowers", wildflowers],
  ["lily-pads", lilyPads],

  ["boulder", boulder],
  ["hoodoo", hoodoo],
  ["sandstone-arch", sandstoneArch],
  ["ribcage", ribcage],

  ["barn", barn],
  ["farmhouse", farmhouse],
  ["windmill", windmill],
  ["wind-pump", windPump],
  ["fence", fence],
  ["hay-bale", hayBale],
  ["cow", cow],
  ["sheep", sheep],
  ["flamingos", flamingos],

  ["tent-red", redTent],
  ["tent-blue", blueTent],
  ["grandstand", grandstand],
  ["balloon", balloon],
];
