// What a replay keeps of a heist. As in `layout.ts`, never rename a field.

import { MOST_RACERS } from "../../game/mod.ts";
import {
  GAITS,
  GUARD_STATES,
  type GuardScene,
  type HeistScene,
  type Point,
  type ThiefScene,
  TICKS_PER_SECOND,
  type Vec3,
} from "../../scene/mod.ts";
import { flag, list, moving, oneOf, steady, struct, vector, whole } from "./fields.ts";

const MOST_GUARDS = 64;

const share = steady(64);

const thief = struct<ThiefScene>({
  gait: oneOf(...GAITS),
  coins: whole,
  exposure: share,
  suspicion: share,
  isHeld: flag,
  freeing: share,
});

const guard = struct<GuardScene>({
  id: whole,
  position: vector<Vec3>(3, moving(64)),
  state: oneOf(...GUARD_STATES),
  suspicion: list(share, MOST_RACERS),
});

export const HEIST = struct<HeistScene>({
  thieves: list(thief, MOST_RACERS),
  guards: list(guard, MOST_GUARDS),
  coinCount: whole,
  bonusSeconds: steady(10),
  chest: vector<Point>(2, steady(16)),
  lock: share,
  dimSeconds: moving(TICKS_PER_SECOND),
});
