import type { Point } from "../../scene/mod.ts";
import type { Spot } from "../track/track.ts";

export const MOST_THIEVES = 4;
export const MOST_COINS = 64;

/** A heist's power-ups. Each is also the name of its icon. */
export const TOOL_NAMES = ["pebble", "dimmer", "freeze", "smoke"] as const;
export type ToolName = typeof TOOL_NAMES[number];

/** What a course needs for a heist. All of it is on one floor, at the height of the start. */
export interface LevelData {
  start: Spot;
  chest: Spot;
  coins: Point[];
  pickups: { at: Point; item: ToolName }[];
  /** Each walks from stop to stop and back to the first. His lantern reaches `sight` metres. */
  guards: { path: Stop[]; sight: number }[];
}

/** A guard waits there, facing the heading or else the way that he came. */
export interface Stop {
  at: Point;
  seconds: number;
  heading?: number;
}

export function placesOf({ start, chest, coins, pickups, guards }: LevelData): Point[] {
  const marks = [start, chest, ...pickups, ...guards.flatMap(({ path }) => path)];
  return [...marks.map(({ at }) => at), ...coins];
}
