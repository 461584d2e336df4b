// The sketch of a land course.

import type { GroundName, Point } from "../../../scene/mod.ts";
import type { Design, Waypoint } from "../design.ts";
import type { Scatter } from "../dresser.ts";
import type { Spine } from "../maths.ts";
import type { Peak } from "../peaks.ts";

export interface LandDesign extends Design {
  /** An amphibious road goes down into lakes. Any other crosses them on a causeway. */
  kind: "land" | "amphibious";
  roadMetres: number;
  /** What the road is made of from each of these places until the next. The first is the start. */
  surfaces: { from: Point; ground: GroundName }[];
  shortCuts: { widthMetres: number; ground: GroundName; path: Waypoint[] }[];
  /** Each needs 80 m of straight road. A road that crosses beneath is lowered to clear it. */
  bridges: Bridge[];
  /** A crest is a hump across the whole road. A ramp stands on it, and can be driven round. */
  jumps: { onRoute: Point; kind: "crest" | "ramp"; metresRight?: number }[];
  relief: Relief;
  /** Smooth rises and hollows, which the road follows. */
  hills: Peak[];
  /** Crags and flat-topped cliffs, which stand back from the road. */
  peaks: Peak[];
  mesas: { spine: Spine; metres: number }[];
  lakes: Spine[];
  /** All but lava are level with the land at their first point, and may lie across the road. */
  pools: { spine: Spine; ground: GroundName }[];
  /** Where something is scattered before all else is. */
  gatherings: { at: Point; radius: number; scatters: Scatter[] }[];
  /** Each lines both sides of the road, for so far on from a place. */
  fences: { from: Point; metres: number }[];
  /** What covers the land that is neither road nor pool. */
  cover(place: Place): GroundName;
}

export interface Bridge {
  at: Point;
  heading: number;
  deckHeight: number;
}

export interface Relief {
  /** The land's usual height, how far it rolls above and below that, and over what distance. */
  middleMetres: number;
  rollMetres: number;
  rollSpanMetres: number;
  /** The height of the mountains round the edge. */
  rimMetres: number;
  /** Makes the rim a stair of cliffs, each this high. */
  terraceMetres?: number;
}

export interface Place {
  x: number;
  z: number;
  height: number;
  /** Metres from the edge of the nearest road. */
  outsideRoad: number;
  /** -1..1, in ragged patches. */
  patch: number;
}
