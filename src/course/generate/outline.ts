// The shape of a generated lap is the outline of a random clump of squares. Such an outline never
// comes back near itself, and where two squares meet only at a corner it crosses itself square on.

import type { Point } from "../../scene/mod.ts";
import type { Dice } from "./dice.ts";

const SIDE_SQUARES = 5;
const STEPS: Point[] = [[1, 0], [0, 1], [-1, 0], [0, -1]];

/** The corners of the squares along it, one step apart. It passes a crossing twice. */
export function rollOutline(dice: Dice, steps: number, isCrossed: boolean): Point[] {
  const squares: Point[] = isCrossed
    ? [[1, 1], [1, 0], [2, 2], dice.pick<Point>([[3, 2], [2, 3]])]
    : [[2, 2]];
  let outline = walkRound(squares)!;
  for (let tries = 0; outline.length < steps && tries < 200; tries++) {
    // Growing from the newer squares makes arms, and so a lap that winds.
    const [x, z] = dice.pick(dice.chance(0.6) ? squares.slice(-2) : squares);
    const [east, south] = dice.pick(STEPS);
    const square: Point = [x + east, z + south];
    if (square.some((line) => line < 0 || line >= SIDE_SQUARES)) continue;
    if (holds(squares, ...square)) continue;
    const grown = walkRound([...squares, square]);
    if (!grown || crossingsOf(grown).length !== Number(isCrossed)) continue;
    squares.push(square);
    outline = grown;
  }
  return outline;
}

export function crossingsOf(outline: Point[]): Point[] {
  return outline.filter(([x, z], index) => holds(outline.slice(0, index), x, z));
}

function holds(points: Point[], x: number, z: number): boolean {
  return points.some((point) => point[0] === x && point[1] === z);
}

/** Goes straight on wherever it can. There is none if that leaves some of the edge unwalked. */
function walkRound(squares: Point[]): Point[] | undefined {
  const isEdge = ([x, z]: Point, [east, south]: Point) => {
    const [column, row] = [Math.min(x, x + east), Math.min(z, z + south)];
    return holds(squares, column, row) !==
      holds(squares, column - Math.abs(south), row - Math.abs(east));
  };
  const [first] = squares.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  const outline: Point[] = [];
  let at = first, way = 0;
  do {
    outline.push(at);
    way = [0, 1, 3].map((turn) => (way + turn) % 4).find((way) => isEdge(at, STEPS[way]))!;
    at = [at[0] + STEPS[way][0], at[1] + STEPS[way][1]];
  } while (!holds([first], ...at));
  const edges = squares.flatMap(([x, z]) =>
    STEPS.filter(([east, south]) => !holds(squares, x + east, z + south))
  );
  return outline.length === edges.length ? outline : undefined;
}
