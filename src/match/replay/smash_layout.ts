// What a replay keeps of a game of Smash. As in `layout.ts`, never rename a field.

import { MOST_RACERS } from "../../game/mod.ts";
import {
  SMASH_STAGES,
  type SmashCar,
  type SmashScene,
  STAND_STATES,
  type StandScene,
  TICKS_PER_SECOND,
  type Vec3,
} from "../../scene/mod.ts";
import { converted, flag, list, moving, oneOf, steady, struct, vector, whole } from "./fields.ts";

const MOST_STANDS = 48;

const timer = moving(TICKS_PER_SECOND);

const stand = struct<StandScene>({
  position: vector<Vec3>(3, steady(16)),
  points: whole,
  state: oneOf(...STAND_STATES),
  openingSeconds: timer,
  isThreatened: flag,
});

const car = struct<SmashCar>({
  team: converted<number, boolean>(flag, Boolean, Number),
  isAttacking: flag,
  points: whole,
  smashes: whole,
  rams: whole,
  wreckedSeconds: timer,
  ramSeconds: timer,
});

export const SMASH = struct<SmashScene>({
  round: whole,
  stage: oneOf(...SMASH_STAGES),
  secondsLeft: timer,
  scores: vector<number[]>(2, whole),
  breakingMetresPerSecond: steady(64),
  stands: list(stand, MOST_STANDS),
  cars: list(car, MOST_RACERS),
});
