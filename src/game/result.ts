import { type RacerStatus, TICKS_PER_SECOND } from "../scene/mod.ts";
import type { Mode } from "./modes/modes.ts";
import { inRaceOrder } from "./race/standings.ts";
import { STATUS_NAMES } from "./race/status.ts";

import type { Race } from "./race/race.ts";
import type { Simulation } from "./simulation.ts";

export interface MatchResult {
  mode: Mode;
  course: string;
  seed: number;
  /** Simulated time, the countdown included. */
  seconds: number;
  hash: string;
  /** In finishing order. */
  racers: RacerResult[];
  teams?: { name: string; score: number }[];
}

export interface RacerResult {
  name: string;
  vehicle: string;
  place: number;
  status: Exclude<RacerStatus, "racing">;
  time: number | null;
  bestLap: number | null;
  missedGates: number;
  rescues: number;
  itemsUsed: number;
  /** In a game that is won on points, those that it earned. */
  score?: number;
  /** In a heist. */
  coins?: number;
}

/** The result as it stands. Anyone still racing is ranked by progress, as unfinished. */
export function matchResult({ setup, clock, state, racers }: Race): MatchResult {
  return {
    ...resultHeading({ setup, clock }, state.hash()),
    racers: inRaceOrder(racers).map(({ seat, progress, pocket }, index) => {
      const status = STATUS_NAMES[progress.status];
      return {
        name: setup.seats[seat].name,
        vehicle: setup.seats[seat].vehicle,
        place: index + 1,
        status: status === "racing" ? "unfinished" : status,
        time: toMilliseconds(progress.finishTime) || null,
        bestLap: toMilliseconds(progress.bestLap) || null,
        missedGates: progress.missedGates,
        rescues: progress.rescues,
        itemsUsed: pocket.itemsUsed,
      };
    }),
  };
}

/** What every mode's result begins with. */
export function resultHeading(
  { setup: { mode, course, seed }, clock }: Pick<Simulation, "setup" | "clock">,
  hash: string,
): Omit<MatchResult, "racers"> {
  return { mode, course, seed, seconds: toMilliseconds(clock.tick / TICKS_PER_SECOND), hash };
}

export function toMilliseconds(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}
