// What passes between the main thread and the match's Worker.

import { hrtime } from "node:process";
import type { MatchResult, MatchSetup, TrackData } from "../game/mod.ts";
import type { Command, GameEvent, Scene } from "../scene/mod.ts";

export type Request =
  /** Sets up a match at tick 0, paused, and answers with its first update. */
  | { kind: "load"; setup: MatchSetup; track: TrackData; autopilot: boolean }
  | { kind: "pause"; paused: boolean }
  | { kind: "command"; seat: number; command: Command }
  /** Stops the clock, and answers with the result as it stands. */
  | { kind: "stop" };

export interface Update {
  kind: "update";
  scene: Scene;
  events: GameEvent[];
  /** When its tick fell due, by `sharedClock`. */
  dueSeconds: number;
}

export type Reply =
  | Update
  | { kind: "loaded"; scene: Scene }
  | { kind: "result"; result: MatchResult }
  | { kind: "failed"; error: unknown };

/** Seconds on a steady clock that reads the same in every thread. */
export function sharedClock(): number {
  return Number(hrtime.bigint()) / 1e9;
}
