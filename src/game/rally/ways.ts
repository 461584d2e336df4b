// Finds the ways from one checkpoint to the next that are worth driving.

import type { Point } from "../../scene/mod.ts";
import { length, lerp } from "../exact.ts";
import type { AStar } from "../paths/a_star.ts";
import type { Leg } from "../track/route.ts";
import type { Country } from "./country.ts";

/** Each search shuns what those before it found. A way is kept if it costs no more than so many bests. */
const CHOICE = { searches: 3, dearestShare: 1.12 };

/** The start and the finish are on the road, which is kept to for so many points on each side. */
const STRAIGHT_POINTS = { start: 5, finish: 12 };

/** Turning right round costs as much as driving this far. */
const U_TURN_METRES = 120;
/** Ways that are never further apart than this are one. */
const SAME_WAY_METRES = 12;
const SPACING_METRES = 12;

/** `legs` join the same two gates. A way is the places that it goes through, and the best comes first. */
export function findWays(legs: Leg[], country: Country, search: AStar): Point[][] {
  const roads = legs.map(({ points, to }) =>
    [...points, to.legs[0].points[0]].map((point) => country.nodeOf(point))
  );
  const [leg] = legs, [road] = roads;
  const first = Math.min(leg.from.index === 0 ? STRAIGHT_POINTS.start : 0, road.length - 1);
  const last = Math.max(first, road.length - 1 - (leg.to.index === 0 ? STRAIGHT_POINTS.finish : 0));
  const placesOf = (nodes: number[]) => spaced(nodes.map((node) => placeOf(country, node)));
  const found: number[][] = [];
  while (found.length < CHOICE.searches) {
    search.find(road[first], road[last]);
    const middle = search.path.subarray(0, search.length);
    found.push(straighten(country, [...road.slice(0, first), ...middle, ...road.slice(last + 1)]));
    country.shun(found.length < CHOICE.searches ? found.flatMap(placesOf) : []);
  }

  // The searches know nothing of corners, and a short cut may be lost again in them.
  const choices = [...roads, ...found]
    .map((nodes) => ({ way: placesOf(nodes), cost: costOf(country, nodes, leg) }))
    // Between two gates in the same place, the way across country is no way at all.
    .filter(({ way }, index) => index < roads.length || way.length > 2)
    .sort((a, b) => a.cost - b.cost);
  const dearest = CHOICE.dearestShare * choices[0].cost;
  const ways: Point[][] = [];
  for (const { way, cost } of choices) {
    if (cost <= dearest && !ways.some((other) => isAlong(way, other))) ways.push(way);
  }
  return ways;
}

function placeOf(country: Country, node: number): Point {
  return [country.xOf(node), country.zOf(node)];
}

/** Leaves out every cell that a straight line can skip at no more cost. */
function straighten(country: Country, nodes: number[]): number[] {
  const cost = (from: number, to: number) =>
    country.costBetween(placeOf(country, from), placeOf(country, to));
  let kept = nodes;
  for (let count = Infinity; kept.length < count;) {
    count = kept.length;
    kept = kept.reduce<number[]>((way, node, index, all) => {
      const before = way.at(-1)!, after = all[index + 1];
      const isNeeded = country.pointOf(node) || !(cost(before, after) < Infinity) ||
        cost(before, after) > cost(before, node) + cost(node, after) + 1;
      if (isNeeded) way.push(node);
      return way;
    }, []);
  }
  return kept;
}

/** With its corners, among them those from and on to the road at each end. */
function costOf(country: Country, nodes: number[], { from, to }: Leg): number {
  let cost = 0, aheadX = from.aheadX, aheadZ = from.aheadZ;
  const turnTo = (x: number, z: number) => {
    cost += U_TURN_METRES * (1 - x * aheadX - z * aheadZ) / 2;
    [aheadX, aheadZ] = [x, z];
  };
  nodes.slice(1).forEach((node, index) => {
    const [start, end] = [nodes[index], node].map((each) => placeOf(country, each));
    const metres = distance(start, end);
    if (metres === 0) return;
    const isRoad = country.pointOf(nodes[index])?.next.x === end[0];
    cost += isRoad ? country.tollAt(node) * metres : country.costBetween(start, end);
    turnTo((end[0] - start[0]) / metres, (end[1] - start[1]) / metres);
  });
  turnTo(to.aheadX, to.aheadZ);
  return cost;
}

/** The same way in even strides, which a curve can be drawn through. */
function spaced(places: Point[]): Point[] {
  const reached = [0];
  places.slice(1).forEach((to, index) =>
    reached.push(reached[index] + distance(places[index], to))
  );
  const total = reached.at(-1)!, strides = Math.ceil(total / SPACING_METRES);
  const inner = Array.from({ length: strides - 1 }, (_, stride): Point => {
    const metres = total * (stride + 1) / strides;
    const end = reached.findIndex((each) => each >= metres);
    const share = (metres - reached[end - 1]) / (reached[end] - reached[end - 1]);
    const [from, to] = [places[end - 1], places[end]];
    return [lerp(from[0], to[0], share), lerp(from[1], to[1], share)];
  });
  return [places[0], ...inner, places.at(-1)!];
}

function isAlong(way: Point[], other: Point[]): boolean {
  return way.every((place) => other.some((each) => distance(place, each) < SAME_WAY_METRES));
}

function distance(from: Point, to: Point): number {
  return length(to[0] - from[0], to[1] - from[1]);
}
