// The sketch of a sea course.

import type { Point } from "../../../scene/mod.ts";
import type { Design, Waypoint } from "../design.ts";
import type { Spine } from "../maths.ts";
import type { Peak } from "../peaks.ts";

export interface SeaDesign extends Design {
  /** How wide the main route is cut through land, if not as usual. */
  channelMetres?: number;
  shortCuts: { channelMetres: number; path: Waypoint[] }[];
  islands: Island[];
  /** Low spits of sand that are left across the route, to be jumped. */
  sandbars: { from: Point; to: Point; radius: number }[];
  /** Where the sea bed drops away, and the full swell comes in. */
  deeps: { at: Point; radius: number }[];
  /** Where it rises to calm the water, so that no wave throws a boat clean over a ramp. */
  shoals: { at: Point; radius: number }[];
  /** Where huts gather on the beach, and piers run out from it. */
  villages: { at: Point; radius: number; huts: number; piers: number }[];
  /** Has the last word on the height of each place. */
  shape?(ground: Ground): number;
  /** Leaves out the floating chevrons and cheering signs, which need 20 m beside the route. */
  hasOwnSigns?: boolean;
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

export interface Island {
  spine: Spine;
  /** How high its shore stands. Without cliffs it has beaches. */
  cliffMetres?: number;
  peaks?: Peak[];
}
