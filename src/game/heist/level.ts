import type { Point } from "../../scene/mod.ts";
import type { Spot } from "../track/track.ts";

/** What a course needs for a heist. */
export interface LevelData {
  start: Spot;
  chest: Spot;
  coins: Point[];
  guards: { path: Point[] }[];
}
