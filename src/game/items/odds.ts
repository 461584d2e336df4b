// What a crate gives: defence to the leader, and ways to catch up to those behind.

import { lerp } from "../exact.ts";
import type { ItemName } from "./names.ts";

type Weights = [leader: number, second: number, middle: number, last: number];

/** Places between the last three columns are blended. */
// deno-fmt-ignore
const WEIGHTS: Record<ItemName, Weights> = {
  "rocket":         [16, 20, 10,  2],
  "homing-rocket":  [ 1, 12, 18, 14],
  "triple-rockets": [ 1,  6, 14, 12],
  "leader-rocket":  [ 0,  0,  3,  7],
  "mine":           [24, 10,  4,  1],
  "magnetic-mine":  [ 8,  9,  5,  1],
  "fake-crate":     [16,  7,  3,  1],
  "shield":         [20, 11,  6,  3],
  "jump":           [10,  8,  6,  3],
  "boost":          [ 1, 10, 22, 47],
  "whirlpool":      [ 3,  7,  6,  1],
  "rogue-wave":     [ 0,  0,  3,  8],
};

/** So that second place gets something from a crate, whatever is switched off. */
const LEAST_WEIGHT = 0.01;

/** `place` counts from 1, and `chance` is from 0 up to 1. Null if nothing suits the leader. */
export function drawItem(
  items: readonly ItemName[],
  place: number,
  racers: number,
  chance: number,
): ItemName | null {
  let left = 0;
  for (let index = 0; index < items.length; index++) left += weight(items[index], place, racers);
  left *= chance;
  for (let index = 0; index < items.length; index++) {
    left -= weight(items[index], place, racers);
    if (left < 0) return items[index];
  }
  return null;
}

function weight(name: ItemName, place: number, racers: number): number {
  const weights = WEIGHTS[name];
  if (place === 1) return weights[0];
  // The loser of a duel is as much second as last.
  const back = racers > 2 ? 2 * (place - 2) / (racers - 2) : 1;
  const column = back < 1 ? 1 : 2;
  return Math.max(LEAST_WEIGHT, lerp(weights[column], weights[column + 1], back + 1 - column));
}
