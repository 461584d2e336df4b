import type { Point } from "../../scene/mod.ts";
import type { Spot } from "../track/track.ts";

/** What a course needs for Smash. */
export interface TownData {
  stands: Spot[];
  spawns: { attack: Spot[]; defend: Spot[] };
  /** Lines down the middles of streets. They join wherever they share a point. */
  roads: Point[][];
}
