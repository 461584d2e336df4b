// What every mode's simulation offers to whatever runs it.

import type { Command, Diagnostics, Scene } from "../scene/mod.ts";
import type { EventLog } from "./events.ts";
import type { Clock } from "./race/clock.ts";
import type { MatchResult } from "./result.ts";
import type { MatchSetup } from "./setup.ts";
import type { State } from "./state.ts";
import type { Track } from "./track/track.ts";

/** A bot outside the state, whose commands are given to `step` like a person's. */
export interface Autopilot {
  /** This tick's command. The object is reused by the next call. */
  drive(): Command;
}

export interface Simulation {
  readonly setup: MatchSetup;
  readonly track: Track;
  readonly state: State;
  readonly clock: Clock;
  readonly events: EventLog;
  /** `commands` is by seat. Only the players' are read. It may be stepped on after the end. */
  step(commands: readonly Command[]): void;
  autopilot(seat: number): Autopilot;
  scene(): Scene;
  /** As it stands. */
  result(): MatchResult;
  diagnostics(): Diagnostics;
  /** As the number that `Status` names. */
  statusOf(seat: number): number;
}
