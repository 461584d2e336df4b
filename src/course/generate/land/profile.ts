// Grades the heights round a lap, so that no part of it is too steep or too sudden to drive.

import { clamp } from "../../../game/mod.ts";

/** Points of the lap that are to be level: at `height`, or else at whatever suits the land. */
export interface Flat {
  indices: number[];
  height?: number;
}

/** Route points are about 4 m apart, so this is a slope of 1 in 7. */
const STEEPEST_METRES_PER_POINT = 0.56;

/** `land` is the height at each point. Where two flats cannot both be had, the earlier wins. */
export function gradeLap(land: number[], lowest: number, flats: Flat[]): number[] {
  const rolling = smoothed(land, 4);
  const [cut, filled] = [cutDown(rolling), filledUp(rolling)];
  const heights = cut.map((height, index) => (height + filled[index]) / 2);

  let floor = land.map(() => lowest), ceiling = land.map(() => Infinity);
  for (const { indices, height } of flats) {
    const wanted = height ?? indices.reduce((sum, at) => sum + heights[at], 0) / indices.length;
    const level = indices.reduce((level, at) => clamp(level, floor[at], ceiling[at]), wanted);
    for (const at of indices) floor[at] = ceiling[at] = clamp(level, floor[at], ceiling[at]);
    [floor, ceiling] = [filledUp(floor), cutDown(ceiling)];
  }
  return smoothed(heights.map((height, at) => clamp(height, floor[at], ceiling[at])), 2);
}

/** Averages a loop of values with the `reach` on each side, three times over. */
export function smoothed(values: number[], reach: number): number[] {
  for (let pass = 0; pass < 3; pass++) {
    values = values.map((_, index, all) => {
      let sum = 0;
      for (let step = -reach; step <= reach; step++) sum += all.at((index + step) % all.length)!;
      return sum / (2 * reach + 1);
    });
  }
  return values;
}

/** The highest loop that is nowhere above `heights` and nowhere too steep. */
function cutDown(heights: number[]): number[] {
  const cut = [...heights];
  for (let sweep = 0; sweep < 2; sweep++, cut.reverse()) {
    for (let step = 1; step < 2 * cut.length; step++) {
      const [at, before] = [step % cut.length, (step - 1) % cut.length];
      cut[at] = Math.min(cut[at], cut[before] + STEEPEST_METRES_PER_POINT);
    }
  }
  return cut;
}

function filledUp(heights: number[]): number[] {
  const negated = (values: number[]) => values.map((value) => -value);
  return negated(cutDown(negated(heights)));
}
