// The lines that routes, roads and patrols follow: an object's loose edges, or else its children.

import type { Point } from "../../scene/mod.ts";
import { metresBetween } from "../generate/maths.ts";
import { furthest } from "../models/convex_hull.ts";
import { looseEdgesOf, weldKey } from "./geometry.ts";
import { roundTo, type SceneObject } from "./scene_object.ts";

const MOST_EDGES = 5_000;

/** From fork to fork. One that is a loop ends where it began. */
export function pathsOf(object: SceneObject): Point[][] {
  const edges = looseEdgesOf(object.mesh, object.matrix);
  if (Math.max(edges.length, object.children.length) > MOST_EDGES) {
    throw object.failure(`has more than ${MOST_EDGES} points: give it fewer`);
  }
  if (edges.length === 0) {
    if (object.children.length > 1) return [object.children.map(({ at }) => at)];
    throw object.failure(
      'has no path. For a curve or a line of edges, export with "Loose Edges" ticked; ' +
        "or give it two or more empties as children",
    );
  }

  const junctions = new Map<string, Junction>();
  for (const edge of edges) {
    const [from, to] = edge.map((point) =>
      junctions.getOrInsert(weldKey(point), {
        at: [roundTo(2, point[0]), roundTo(2, point[2])],
        ways: new Set(),
      })
    );
    if (from === to) continue;
    from.ways.add(to);
    to.ways.add(from);
  }
  const ends = new Set(junctions.values().filter(({ ways }) => ways.size !== 2));
  const paths: Point[][] = [];
  for (const start of [...ends, ...junctions.values()]) {
    while (start.ways.size > 0) paths.push(follow(start, ends));
  }
  if (paths.length === 0) throw object.failure("has no length");
  return paths;
}

interface Junction {
  at: Point;
  ways: Set<Junction>;
}

/** Uses up the edges that it passes along. */
function follow(start: Junction, ends: Set<Junction>): Point[] {
  const path = [start.at];
  for (let here = start; here.ways.size > 0 && (path.length === 1 || !ends.has(here));) {
    const [next] = here.ways;
    here.ways.delete(next);
    next.ways.delete(here);
    path.push(next.at);
    here = next;
  }
  return path;
}

/** Keeps the ends, and then the places that save the longest detours. */
export function simplify(path: Point[], most: number, leastDetourMetres: number): Point[] {
  const kept = [0, path.length - 1];
  while (kept.length < Math.min(most, path.length)) {
    const spans = kept.slice(1).flatMap((to, span) =>
      path.slice(kept[span] + 1, to).map((at, step) => (
        { span, index: kept[span] + 1 + step, metres: detour(path[kept[span]], at, path[to]) }
      ))
    );
    const { span, index, metres } = furthest(spans, ({ metres }) => metres);
    if (metres < leastDetourMetres) break;
    kept.splice(span + 1, 0, index);
  }
  return [...new Set(kept)].map((index) => path[index]);
}

/** How much longer the way is for passing through a place. */
function detour(from: Point, through: Point, to: Point): number {
  return metresBetween(from, through) + metresBetween(through, to) - metresBetween(from, to);
}

export function nearest<Item>(items: Item[], metresTo: (item: Item) => number): Item {
  return furthest(items, (item) => -metresTo(item));
}
