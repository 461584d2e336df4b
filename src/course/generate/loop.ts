// Bends a square outline into a loop that flows, and measures it out in even steps.

import { compassDirection } from "../../game/mod.ts";
import type { Point } from "../../scene/mod.ts";
import type { Dice, Range } from "./dice.ts";
import { metresBetween, pointBetween } from "./maths.ts";
import { crossingsOf } from "./outline.ts";

/** In squares, or squares for each square from the middle. */
const WARP = { jitter: 0.17, shear: 0.2, bow: 0.075 };
const CUT_CORNER_CHANCE = 0.3;
const CURVE_STEPS = 8;

/** A closed path whose length before its corners are rounded is `metres`. */
export function bendOutline(outline: Point[], dice: Dice, metres: number, bends: Range): Point[] {
  const corners = warp(cornersOf(outline, dice), dice);
  const scale = metres / lengthOf(corners);
  return roundCorners(centred(corners).map(([x, z]) => [x * scale, z * scale]), dice, bends);
}

/** Places round a loop, all about `metres` from the next. */
export function stepRound(loop: Point[], metres: number): Point[] {
  const count = Math.round(lengthOf(loop) / metres), step = lengthOf(loop) / count;
  const places: Point[] = [];
  let walked = 0;
  loop.forEach((from, index) => {
    const to = loop[(index + 1) % loop.length], span = metresBetween(from, to);
    while (places.length < count && places.length * step < walked + span) {
      places.push(pointBetween(from, to, (places.length * step - walked) / span));
    }
    walked += span;
  });
  return places;
}

function lengthOf(loop: Point[]): number {
  return loop.reduce((sum, at, index) => sum + metresBetween(at, loop.at(index - 1)!), 0);
}

/** Keeps some places on straights, to become kinks, and cuts off some corners. */
function cornersOf(outline: Point[], dice: Dice): Point[] {
  const crossings = crossingsOf(outline);
  const turns = outline.map(([x, z], index) => {
    const [before, after] = [outline.at(index - 1)!, outline[(index + 1) % outline.length]];
    return (x - before[0]) * (after[1] - z) - (z - before[1]) * (after[0] - x);
  });
  const isKept = outline.map(() => true);
  outline.forEach((at, index) => {
    const fromCrossing = Math.min(...crossings.map((crossing) => metresBetween(crossing, at)));
    const neighbours = [(index || outline.length) - 1, (index + 1) % outline.length];
    if (fromCrossing <= 1) isKept[index] = fromCrossing > 0;
    else if (turns[index] === 0) isKept[index] = dice.chance(0.6);
    else if (neighbours.every((other) => isKept[other] && turns[other] !== turns[index])) {
      isKept[index] = !dice.chance(CUT_CORNER_CHANCE);
    }
  });
  return outline.filter((_, index) => isKept[index]);
}

function warp(corners: Point[], dice: Dice): Point[] {
  const [shear, bowX, bowZ] = [WARP.shear, WARP.bow, WARP.bow].map((most) => dice.spread(most));
  const [sin, cos] = compassDirection(dice.between(0, 360));
  const mirror = dice.pick([-1, 1]);
  return centred(corners).map(([x, z]) => {
    const east = mirror * (x + shear * z + bowX * z * z + dice.spread(WARP.jitter));
    const south = z + bowZ * x * x + dice.spread(WARP.jitter);
    return [east * cos - south * sin, east * sin + south * cos];
  });
}

function centred(points: Point[]): Point[] {
  const [middleX, middleZ] = [0, 1].map((axis) => {
    const values = points.map((point) => point[axis]);
    return (Math.min(...values) + Math.max(...values)) / 2;
  });
  return points.map(([x, z]) => [x - middleX, z - middleZ]);
}

/** Each corner becomes a parabola that leaves the straights `bends` metres from it. */
function roundCorners(corners: Point[], dice: Dice, bends: Range): Point[] {
  return corners.flatMap((corner, index) => {
    const metres = dice.between(...bends);
    const [from, to] = [corners.at(index - 1)!, corners[(index + 1) % corners.length]].map((next) =>
      pointBetween(corner, next, Math.min(0.49, metres / metresBetween(corner, next)))
    );
    return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => {
      const share = step / CURVE_STEPS;
      return pointBetween(
        pointBetween(from, corner, share),
        pointBetween(corner, to, share),
        share,
      );
    });
  });
}
