// The sketch of a course, from which its heightmap and `course.json` are baked.

import type { PropName, WrittenCourseFile } from "../../src/course/mod.ts";
import type { Point } from "../../src/scene/mod.ts";

export interface Design {
  name: string;
  title: string;
  seed: number;
  sea: WrittenCourseFile["sea"];
  look: WrittenCourseFile["look"];
  /** The lap in order. The first waypoint is the start line. */
  lap: Waypoint[];
  /** Other ways from one of the lap's gates to a later one. Their ends are on those gates. */
  shortCuts: { channelMetres: number; path: Waypoint[] }[];
  islands: Island[];
  /** Low spits of sand that are left across the route, to be jumped. */
  sandbars: { from: Point; to: Point; radius: number }[];
  /** Where the sea bed drops away, and the full swell comes in. */
  deeps: { at: Point; radius: number }[];
  /** Where it rises to calm the water, so that no wave throws a boat clean over a ramp. */
  shoals: { at: Point; radius: number }[];
  /** Each lies across the nearest part of the route. */
  crateRows: { onRoute: Point; count: number }[];
  /** They guard inside lines and short cuts, and always leave a way by. */
  mines: { onRoute: Point; metresRight: number }[];
  medals: WrittenCourseFile["medals"];
  /** Props that are placed one by one. The rest are scattered. */
  landmarks: Landmark[];
  /** Where huts gather on the beach, and piers run out from it. */
  villages: { at: Point; radius: number; huts: number; piers: number }[];
}

export type Waypoint = [x: number, z: number, kind?: "gate"];

export interface Island {
  /** Its middle line, as x, z and the radius of the land there. */
  spine: [x: number, z: number, radius: number][];
  /** How high its shore stands. Without cliffs it has beaches. */
  cliffMetres?: number;
  peaks?: [x: number, z: number, radius: number, height: number][];
}

/** Placed by its own heading, or on the nearest part of the route and facing along it. */
export type Landmark =
  | { model: PropName; at: Point; heading: number; scale?: number }
  | { model: PropName; onRoute: Point; metresRight?: number; scale?: number };
