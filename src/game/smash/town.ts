import type { Point } from "../../scene/mod.ts";
import { clamp, length } from "../exact.ts";
import type { Spot } from "../track/track.ts";

/** What a course needs for Smash. */
export interface TownData {
  /** A stand's counter faces along its heading. */
  stands: Spot[];
  spawns: { attack: Spot[]; defend: Spot[] };
  /** Lines down the middles of streets. They join wherever they share a point. */
  roads: Point[][];
}

/** The size of a stand's model. */
export const STAND_METRES = { width: 3.6, depth: 2 };

/** A point of one or more roads. */
export interface Junction {
  at: Point;
  /** The indices of the junctions that a straight piece of road leads to. */
  neighbours: number[];
}

/** The roads as a graph, in the order that their points first appear. All roads are two-way. */
export function junctionsOf(roads: Point[][]): Junction[] {
  const junctions: Junction[] = [];
  const indices = new Map<string, number>();
  const link = (from: number, to: number) => {
    const { neighbours } = junctions[from];
    if (from !== to && !neighbours.includes(to)) neighbours.push(to);
  };
  for (const road of roads) {
    const passed = road.map((at) =>
      indices.getOrInsertComputed(at.join(), () => junctions.push({ at, neighbours: [] }) - 1)
    );
    for (let step = 1; step < passed.length; step++) {
      link(passed[step - 1], passed[step]);
      link(passed[step], passed[step - 1]);
    }
  }
  return junctions;
}

/** From a place to the straight line between two others. */
export function metresFromLine([x, z]: Point, from: Point, to: Point): number {
  const runX = to[0] - from[0], runZ = to[1] - from[1];
  const along = ((x - from[0]) * runX + (z - from[1]) * runZ) / (runX * runX + runZ * runZ || 1);
  const share = clamp(along, 0, 1);
  return length(x - from[0] - runX * share, z - from[1] - runZ * share);
}
