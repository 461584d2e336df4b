// The measurements that need no GPU, on matches of bots alone.

import type { Course } from "../../course/mod.ts";
import { botSeats, FLEETS, type MatchSetup, type Mode } from "../../game/mod.ts";
import { type Choices, FORMATS, Match, setupsFor, USUAL_CHOICES } from "../../match/mod.ts";
import type { Simulated } from "./plan.ts";
import type { Stopwatch } from "./stopwatch.ts";

export const SEED = 1;
const ROLLBACK_TICKS = 15;
/** Stepped before anything is timed, so that the code has been optimised. */
const WARM_UP_SECONDS = 40;

export function choicesFor(mode: Mode): Choices {
  const { usualLaps, racers } = FORMATS[mode];
  return { ...USUAL_CHOICES, mode, racers: racers.usual, laps: usualLaps ?? 1 };
}

export function setupOfBots(mode: Mode, course: Course, racers: number): MatchSetup {
  const choices = { ...choicesFor(mode), racers };
  const bots = botSeats(racers, choices.skill, SEED, [], FLEETS[course.kind]);
  return setupsFor(choices, [course], bots, SEED)[0];
}

export function timeTicks(watch: Stopwatch, which: Simulated, course: Course): void {
  playThrough(watch, which, course, (match) => watch.time(() => match.step()));
}

/** What a LAN game does when a command comes late: goes back, and guesses its way on again. */
export function timeRollbacks(watch: Stopwatch, which: Simulated, course: Course): void {
  playThrough(watch, which, course, (match) => {
    const confirmed = match.save();
    const stepFromThere = (isConfirmed: boolean) => {
      match.restore(confirmed);
      for (let tick = 0; tick < ROLLBACK_TICKS; tick++) match.step(isConfirmed);
    };
    watch.time(() => stepFromThere(false));
    stepFromThere(true);
  });
}

/** A match that ends too soon is begun again. */
function playThrough(
  watch: Stopwatch,
  { mode, racers }: Simulated,
  course: Course,
  advance: (match: Match) => void,
): void {
  const start = () => new Match(setupOfBots(mode, course, racers), course.track);
  start().advanceTo(WARM_UP_SECONDS);
  while (watch.wantsMore) {
    for (const match = start(); watch.wantsMore && !match.finalResult;) advance(match);
  }
}
