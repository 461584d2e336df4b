// Finds the blocks between a plan's streets, and the line of house fronts round each.

import { vec2 } from "gl-matrix";
import { metresFromLine } from "../../../src/game/mod.ts";
import type { GroundName, Point } from "../../../src/scene/mod.ts";
import { type Plan, STREET_METRES } from "./plan.ts";

export const HOUSE_METRES = 9;

/** A corner that turns further than this is cut off by a house, or at a plaza by two. */
const SHARP_RADIANS = 0.75;
const CUT_METRES = { corner: HOUSE_METRES, plaza: 2 * HOUSE_METRES };
const SHORTEST_FRONT_METRES = 7;

/** One side of a street. Its block is on its right. */
export interface Side {
  from: string;
  to: string;
  metres: number;
}

export interface Block {
  sides: Side[];
  /** The block is to the right of each edge. */
  outline: Point[];
  /** Of a square. */
  ground?: GroundName;
  /** It is all that lies round the town. */
  isOutside: boolean;
}

export const towards = (from: Point, to: Point) =>
  vec2.normalize([0, 0], vec2.subtract([0, 0], to, from)) as Point;
export const rightOf = ([x, z]: Point): Point => [-z, x];
export const moved = (from: Point, way: Point, metres: number) =>
  vec2.scaleAndAdd([0, 0], from, way, metres) as Point;
export const partWay = (from: Point, to: Point, share = 0.5) =>
  vec2.lerp([0, 0], from, to, share) as Point;
export const bearingOf = ([x, z]: Point) => (Math.atan2(x, -z) * 180 / Math.PI + 360) % 360;

/** Each entry of a ring with the one after it. */
export const pairsOf = <Entry>(ring: Entry[]): [Entry, Entry][] =>
  ring.map((entry, index) => [entry, ring[(index + 1) % ring.length]]);

function encloses(outline: Point[], [x, z]: Point): boolean {
  let isInside = false;
  for (let to = 0, from = outline.length - 1; to < outline.length; from = to++) {
    const [ax, az] = outline[from], [bx, bz] = outline[to];
    if (az > z !== bz > z && x < ax + (bx - ax) * (z - az) / (bz - az)) isInside = !isInside;
  }
  return isInside;
}

export function metresFromEdge(at: Point, outline: Point[]): number {
  return Math.min(...pairsOf(outline).map((edge) => metresFromLine(at, ...edge)));
}

/** None in a street. */
export function blockAt(at: Point, blocks: Block[]): Block | undefined {
  return blocks.find(({ outline, isOutside }) => encloses(outline, at) !== isOutside);
}

export function blocksOf(plan: Plan): Block[] {
  const sides = sidesOf(plan);
  const left = new Set(sides);
  const blocks: Block[] = [];
  for (const first of left) {
    const ring: Side[] = [];
    for (let side = first; left.delete(side); side = sharpestRight(side, sides, plan)) {
      ring.push(side);
    }
    const outline = withoutShortFronts(pairsOf(ring).flatMap((pair) => cornerOf(...pair, plan)));
    const area = pairsOf(outline).reduce((sum, [a, b]) => sum + a[0] * b[1] - a[1] * b[0], 0);
    const isOutside = area < 0;
    const square = plan.squares.find(({ at }) => !isOutside && encloses(outline, at));
    blocks.push({ sides: ring, outline, isOutside, ground: square?.ground });
  }
  return blocks;
}

function sidesOf({ streets }: Plan): Side[] {
  return Object.entries(STREET_METRES).flatMap(([kind, metres]) =>
    streets[kind as keyof typeof streets].flatMap((street) =>
      pairsOf(street.split(" ")).slice(0, -1).flatMap((
        [from, to],
      ) => [{ from, to, metres }, { from: to, to: from, metres }])
    )
  );
}

const wayOf = ({ from, to }: Side, { places }: Plan) => towards(places[from], places[to]);

/** Radians to the right. */
function turnBetween(before: Side, after: Side, plan: Plan): number {
  return vec2.signedAngle(wayOf(before, plan), wayOf(after, plan));
}

function sharpestRight(side: Side, sides: Side[], plan: Plan): Side {
  return sides.filter(({ from, to }) => from === side.to && to !== side.from)
    .reduce((a, b) => turnBetween(side, a, plan) > turnBetween(side, b, plan) ? a : b);
}

function cornerOf(before: Side, after: Side, plan: Plan): Point[] {
  const place = plan.places[before.to];
  const [into, onward] = [wayOf(before, plan), wayOf(after, plan)];
  const turn = turnBetween(before, after, plan);
  if (Math.abs(turn) < SHARP_RADIANS) {
    const aside = rightOf(towards([0, 0], moved(into, onward, 1)));
    return [moved(place, aside, Math.max(before.metres, after.metres) / 2 / Math.cos(turn / 2))];
  }
  const corner = moved(
    moved(place, into, -after.metres / 2 / Math.sin(turn)),
    onward,
    before.metres / 2 / Math.sin(turn),
  );
  if (turn < 0) return [corner];
  const cut = CUT_METRES[plan.plazas.split(" ").includes(before.to) ? "plaza" : "corner"];
  const leg = cut / 2 / Math.cos(turn / 2);
  return [moved(corner, into, -leg), moved(corner, onward, leg)];
}

/** Nor any that runs backwards, where two cut corners overlap. */
function withoutShortFronts(outline: Point[]): Point[] {
  const ways = pairsOf(outline).map((front) => towards(...front));
  const index = pairsOf(outline).findIndex((front, index) =>
    vec2.distance(...front) < SHORTEST_FRONT_METRES ||
    [ways.at(index - 1)!, ways[(index + 1) % ways.length]].every((way) =>
      vec2.dot(way, ways[index]) < -0.1
    )
  );
  if (index < 0) return outline;
  const [from, to, ...rest] = [...outline.slice(index), ...outline.slice(0, index)];
  return withoutShortFronts([partWay(from, to), ...rest]);
}
