// What passes between the main thread and the match's Worker.

import { hrtime } from "node:process";
import type { MatchResult, MatchSetup, TrackData } from "../game/mod.ts";
import type { Command, Diagnostics, GameEvent, Scene } from "../scene/mod.ts";
import type { LanNews, LanRequest } from "./lan/line.ts";
import type { Recording } from "./replay/recorder.ts";

export type Request =
  /** Sets up a match at tick 0, paused, and answers with its first update. */
  | { kind: "load"; setup: MatchSetup; track: TrackData; autopilot: boolean; shared?: Shared }
  | { kind: "pause"; paused: boolean }
  | { kind: "command"; seat: number; command: Command }
  /** Runs the match at once to that tick, or to its end. Only for when no player is driving. */
  | { kind: "skip"; tick: number }
  | { kind: "diagnose"; wanted: boolean }
  /** Answered with the match as it stands. */
  | { kind: "report" }
  | { kind: "lan"; request: LanRequest };

/** The seats that one machine commands. */
export interface Crew {
  /** That machine's identity. */
  owner: string;
  seats: number[];
}

/** Which heat of a LAN game a match is, and who commands what in it. */
export interface Shared {
  heat: number;
  crews: Crew[];
  /** This machine's identity. */
  self: string;
  /** Those of its seats that it has players for. The bot drives any others. */
  seats: number[];
}

export interface Report {
  result: MatchResult;
  recording: Recording;
  /** This machine's that a bot drove for some of the race, whose times are no one's record. */
  helpedSeats: number[];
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
  | { kind: "lan"; news: LanNews }
  | { kind: "failed"; error: unknown };

/** Seconds on a steady clock that reads the same in every thread. */
export function sharedClock(): number {
  return Number(hrtime.bigint()) / 1e9;
}
