// When an attempt starts and ends, and what came of it. The thieves win or lose together.

import { TICKS_PER_SECOND } from "../../scene/mod.ts";
import { type Clock, isOver } from "../race/clock.ts";
import { Status, STATUS_NAMES } from "../race/status.ts";
import { type MatchResult, resultHeading, toMilliseconds } from "../result.ts";
import type { Job } from "./job.ts";
import { isAtLarge, type Thief } from "./thief.ts";

/** Just long enough to find the stick again after a retry. */
export const START_TICK = 36;
export const LAST_TICK = START_TICK + 15 * 60 * TICKS_PER_SECOND;
/** However many coins are taken. */
const LEAST_SECONDS = 1;

export function heistSeconds(clock: Clock): number {
  return (clock.tick - START_TICK) / TICKS_PER_SECOND;
}

export function closeHeist({ clock, thieves, takings, events }: Job): void {
  const isOpen = takings.lock === 1;
  if (!isOpen && thieves.some(isAtLarge) && !isOver(clock)) return;
  clock.endTick = clock.tick;
  const seconds = Math.max(LEAST_SECONDS, heistSeconds(clock) - takings.bonusSeconds);
  if (isOpen) takings.finishSeconds = seconds;
  for (let seat = 0; seat < thieves.length; seat++) {
    const { lot, figure } = thieves[seat];
    lot.status = lot.isHeld ? Status.caught : isOpen ? Status.finished : Status.unfinished;
    if (lot.status === Status.finished) events.add("finish", seconds, seat, figure.position);
  }
}

export function timeOf({ lot }: Thief, { takings }: Job): number | null {
  return lot.status === Status.finished ? takings.finishSeconds : null;
}

/** Those who are free first, and then by their coins. */
export function inOrder(thieves: Thief[]): Thief[] {
  return thieves.toSorted((a, b) => a.lot.isHeld - b.lot.isHeld || b.lot.coins - a.lot.coins);
}

export function heistResult(job: Job, hash: string): MatchResult {
  const { setup: { seats }, thieves } = job;
  const racers = inOrder(thieves).map((thief, index) => {
    const { seat, lot } = thief;
    const status = STATUS_NAMES[lot.status];
    const time = toMilliseconds(timeOf(thief, job) ?? 0) || null;
    return {
      name: seats[seat].name,
      vehicle: "thief",
      place: index + 1,
      status: status === "racing" ? "unfinished" as const : status,
      time,
      bestLap: time,
      missedGates: 0,
      rescues: lot.timesFreed,
      itemsUsed: lot.toolsUsed,
      coins: lot.coins,
    };
  });
  return { ...resultHeading(job, hash), racers };
}
