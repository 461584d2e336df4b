// What the sketch of any race course holds, whether a designer or a seed has made it.

import type { Direction } from "../../game/mod.ts";
import type { Point } from "../../scene/mod.ts";
import type { PropName } from "../kit.ts";
import type { WrittenCourseFile } from "../schema.ts";
import type { Dresser, Scatter } from "./dresser.ts";

type Heading = "title" | "sea" | "look" | "weather" | "time" | "medals" | "reverseMedals";

export interface Design extends Pick<WrittenCourseFile, Heading> {
  seed: number;
  /** How wide its gates are, if not as usual. */
  gateMetres?: number;
  /** The lap in order. The first waypoint is the start line. */
  lap: Waypoint[];
  /** Other ways from one of the lap's gates to a later one. Their ends are on those gates. */
  shortCuts: { path: Waypoint[] }[];
  /** Each lies across the nearest part of the route. */
  crateRows: { onRoute: Point; count: number }[];
  /** They guard inside lines and short cuts, and always leave a way by. */
  mines: { onRoute: Point; metresRight: number }[];
  /** Props that are placed one by one. The rest are scattered. */
  landmarks: Landmark[];
  /** Places more, after the landmarks and before anything else. */
  dress?(dresser: Dresser): void;
  /** What is strewn over the whole course, in order, after all else. */
  scatters: Scatter[];
}

export type Waypoint = [x: number, z: number, kind?: "gate", gateMetres?: number];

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

/** The square that a course covers, the heights that it may have, and how finely it is sampled. */
export interface Extent {
  size: number;
  lowest: number;
  highest: number;
  samples: number;
}
