// The sketch of a course, from which its heightmap and `course.json` are baked.

import type { PropName, WrittenCourseFile } from "../../src/course/mod.ts";
import type { Direction } from "../../src/game/mod.ts";
import type { Point } from "../../src/scene/mod.ts";
import type { Dresser, Scatter } from "./dresser.ts";

export interface Design {
  name: string;
  title: string;
  seed: number;
  sea: WrittenCourseFile["sea"];
  look: WrittenCourseFile["look"];
  weather?: WrittenCourseFile["weather"];
  time?: WrittenCourseFile["time"];
  /** How wide the main route is cut through land, and how wide its gates are, if not as usual. */
  channelMetres?: number;
  gateMetres?: number;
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
  reverseMedals?: WrittenCourseFile["medals"];
  /** Props that are placed one by one. The rest are scattered. */
  landmarks: Landmark[];
  /** Where huts gather on the beach, and piers run out from it. */
  villages: { at: Point; radius: number; huts: number; piers: number }[];
  /** Has the last word on the height of each place. */
  shape?(ground: Ground): number;
  /** Places more, after the landmarks and before anything else. */
  dress?(dresser: Dresser): void;
  /** Leaves out the floating chevrons and cheering signs, which need 20 m beside the route. */
  hasOwnSigns?: boolean;
  /** What is strewn over the whole course, in order, after all else. */
  scatters: Scatter[];
}

/** A place, as the islands, deeps, shoals and sandbars have left it. */
export interface Ground {
  x: number;
  z: number;
  height: number;
  /** Metres from the edge of the nearest channel. Negative inside it. */
  outsideChannel: number;
  /** -1..1, seeded by the design. */
  noise(x: number, z: number): number;
}

export type Waypoint = [x: number, z: number, kind?: "gate", gateMetres?: number];

export interface Island {
  /** Its middle line, as x, z and the radius of the land there. */
  spine: [x: number, z: number, radius: number][];
  /** How high its shore stands. Without cliffs it has beaches. */
  cliffMetres?: number;
  peaks?: [x: number, z: number, radius: number, height: number][];
}

/** Placed by its own heading, or on the nearest part of the route and facing along it. */
export type Landmark =
  & {
    model: PropName;
    scale?: number;
    /** The radius that it keeps for itself. */
    room?: number;
    only?: Direction;
  }
  & ({ at: Point; heading: number } | { onRoute: Point; metresRight?: number; turn?: number });
