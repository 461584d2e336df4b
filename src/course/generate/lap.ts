// Rolls a lap that can be raced. Shapes are rolled until one fits the map, has room between its
// parts, no corner too tight, a straight for the start and a square crossing, if it has one at all.

import { length, Marker } from "../../game/mod.ts";
import type { Point } from "../../scene/mod.ts";
import type { Dice, Range } from "./dice.ts";
import { bendOutline, stepRound } from "./loop.ts";
import { metresBetween, rounded, turnBetween } from "./maths.ts";
import { rollOutline } from "./outline.ts";

export const STEP_METRES = 20;

export interface LapRules {
  metres: Range;
  /** How far before and after a corner its curve reaches. */
  bendMetres: Range;
  /** The least between two parts of the lap, away from a crossing. */
  apartMetres: number;
  crossingChance: number;
}

export interface Lap {
  /** `STEP_METRES` apart, from the start line. */
  steps: Marker[];
  /** `over` is one of the two ways through it. */
  crossing?: { at: Point; over: Marker };
}

const REACH_METRES = 262;
/** The sines of the most that the lap turns from one step to the next, and the most on a straight. */
const TURN = { sharpest: 0.72, straight: 0.04 };
const CROSSING = { mostCosine: 0.26, clearMetres: 70 };
const OUTLINE_STEPS = [16, 18, 18, 20, 20, 22];

export function rollLap(dice: Dice, rules: LapRules): Lap {
  const isCrossed = dice.chance(rules.crossingChance);
  while (true) {
    const outline = rollOutline(dice, dice.pick(OUTLINE_STEPS), isCrossed);
    const loop = bendOutline(outline, dice, dice.between(...rules.metres), rules.bendMetres);
    const lap = vet(markersOf(stepRound(loop, STEP_METRES).map(rounded)), isCrossed, rules);
    if (lap) return lap;
  }
}

export const placeOf = ({ x, z }: Marker): Point => [x, z];

/** Counted round and round, either way. */
export const stepAt = (steps: Marker[], index: number): Marker => steps.at(index % steps.length)!;

/** Whether the lap holds its line for `reach` steps either side of one. */
export function isStraight(steps: Marker[], index: number, reach: number): boolean {
  const middle = stepAt(steps, index);
  for (let away = -reach; away <= reach; away++) {
    const { x, z } = stepAt(steps, index + away);
    if (Math.abs(middle.metresRight(x, z)) > TURN.straight * STEP_METRES * Math.abs(away)) {
      return false;
    }
  }
  return true;
}

export function isByCrossing({ crossing }: Lap, at: Point, metres = CROSSING.clearMetres): boolean {
  return crossing !== undefined && metresBetween(crossing.at, at) < metres;
}

function markersOf(places: Point[]): Marker[] {
  return places.map((at, index) => {
    const [before, after] = [places.at(index - 1)!, places[(index + 1) % places.length]];
    const metres = metresBetween(before, after);
    return new Marker(...at, (after[0] - before[0]) / metres, (after[1] - before[1]) / metres);
  });
}

function vet(steps: Marker[], isCrossed: boolean, { apartMetres }: LapRules): Lap | undefined {
  const fits = ({ x, z }: Marker) => Math.sqrt(length(x * x, z * z)) <= REACH_METRES;
  const isGentle = (step: Marker, index: number) =>
    Math.abs(turnBetween(step, stepAt(steps, index + 1))) <= TURN.sharpest;
  if (!steps.every(fits) || !steps.every(isGentle)) return undefined;

  const close = closePairs(steps, apartMetres);
  const crossing = isCrossed ? crossingOf(steps, close) : undefined;
  if (isCrossed && !crossing) return undefined;
  const lap = { steps, crossing };
  if (close.some(({ first }) => !isByCrossing(lap, placeOf(steps[first])))) return undefined;

  const start = steps.findIndex((step, index) =>
    isStraight(steps, index, 2) && !isByCrossing(lap, placeOf(step), 2 * CROSSING.clearMetres)
  );
  if (start < 0) return undefined;
  return { steps: [...steps.slice(start), ...steps.slice(0, start)], crossing };
}

type Pair = { first: number; second: number; metres: number };

/** Steps that are within `apartMetres` of each other, though twice as far apart along the lap. */
function closePairs(steps: Marker[], apartMetres: number): Pair[] {
  const gap = Math.ceil(2 * apartMetres / STEP_METRES);
  const pairs: Pair[] = [];
  steps.forEach(({ x, z }, first) => {
    for (
      let second = first + gap;
      second <= Math.min(steps.length - 1, steps.length + first - gap);
      second++
    ) {
      const metres = length(steps[second].x - x, steps[second].z - z);
      if (metres < apartMetres) pairs.push({ first, second, metres });
    }
  });
  return pairs;
}

function crossingOf(steps: Marker[], close: Pair[]): Lap["crossing"] {
  const [nearest] = close.toSorted((a, b) => a.metres - b.metres);
  if (!nearest || !isStraight(steps, nearest.first, 2) || !isStraight(steps, nearest.second, 2)) {
    return undefined;
  }
  const [over, under] = [steps[nearest.first], steps[nearest.second]];
  const cosine = over.aheadX * under.aheadX + over.aheadZ * under.aheadZ;
  if (Math.abs(cosine) > CROSSING.mostCosine) return undefined;
  const ahead = under.metresRight(over.x, over.z) / turnBetween(over, under);
  return { at: rounded([over.x + over.aheadX * ahead, over.z + over.aheadZ * ahead]), over };
}
