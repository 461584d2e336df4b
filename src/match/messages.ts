// What passes between the main thread and the match's Worker.

import { hrtime } from "node:process";
import type { MatchResult, MatchSetup, TrackData } from "../game/mod.ts";
import type { Command, Diagnostics, GameEvent, Scene } from "../scene/mod.ts";
import type { Recording } from "./replay/recorder.ts";

export type Request =
  /** Sets up a match at tick 0, paused, and answers with its first update. */
  | { kind: "load"; setup: MatchSetup; track: TrackData; autopilot: boolean }
  | { kind: "pause"; paused: boolean }
  | { kind: "command"; seat: number; command: Command }
  /** Runs the rest of the match at once. Only for when no player is still racing. */
  | { kind: "skip" }
  | { kind: "diagnose"; wanted: boolean }
  /** Answered with the match as it stands. */
  | { kind: "report" };

export interface Report {
  result: MatchResult;
  recording: Recording;
}

export interface Insight extends Diagnostics {
  tickMicroseconds: number;
}

export interface Update {
  kind: "update";
  /** As JSON, which makes a third of a clone's garbage, and none if it is never shown. */
  sceneJson: string;
  tick: number;
  events: GameEvent[];
  /** When its tick fell due, by `sharedClock`. */
  dueSeconds: number;
  insight?: Insight;
}

export type Reply =
  | Update
  | { kind: "loaded"; scene: Scene }
  | { kind: "report"; report: Report }
  | { kind: "failed"; error: unknown };

/** Seconds on a steady clock that reads the same in every thread. */
export function sharedClock(): number {
  return Number(hrtime.bigint()) / 1e9;
}
