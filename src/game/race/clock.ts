// When a race starts and when it ends. Every race ends.

import { type Command, TICKS_PER_SECOND } from "../../scene/mod.ts";
import { isManned, type Racer } from "../racer.ts";
import { component, type InstanceOf } from "../state.ts";
import type { Arena } from "../vehicle/craft.ts";
import type { World } from "../world.ts";
import { racingCount } from "./standings.ts";
import { Status } from "./status.ts";

export const START_TICK = 4 * TICKS_PER_SECOND;
const COUNTDOWN_FROM = 3;

/** How long the others get once a player has finished. */
export const CLOSING_SECONDS = 30;

/** The time limit allows a dawdle at about a quarter of racing speed. */
const TIME_LIMIT = { extraSeconds: 60, metresPerSecond: 7 };

export const Clock = component({ tick: 1, endTick: 1 });
export type Clock = InstanceOf<typeof Clock>;

export function raceSeconds(clock: Clock): number {
  return (clock.tick - START_TICK) / TICKS_PER_SECOND;
}

export function hasStarted(clock: Clock): boolean {
  return clock.tick > START_TICK;
}

export function isOver(clock: Clock): boolean {
  return clock.tick >= clock.endTick;
}

export function setTimeLimit({ clock, setup, track }: World): void {
  const seconds = setup.laps * track.route.lapMetres / TIME_LIMIT.metresPerSecond;
  clock.endTick = START_TICK + Math.ceil(seconds + TIME_LIMIT.extraSeconds) * TICKS_PER_SECOND;
}

export function announceCountdown({ clock, events }: Arena, startTick = START_TICK): void {
  const count = (startTick - clock.tick) / TICKS_PER_SECOND;
  if (count >= 0 && count <= COUNTDOWN_FROM && count % 1 === 0) events.add("countdown", count);
}

/** Brings the end forward as racers come home, and calls time on those who have not. */
export function closeRace(world: World, commands: readonly Command[]): void {
  const { clock, racers, rules } = world;
  if (!rules.isSolitary && isPlayerHome(racers, commands)) {
    clock.endTick = Math.min(clock.endTick, clock.tick + closingSeconds(world) * TICKS_PER_SECOND);
  }
  if (racingCount(racers) === 0) clock.endTick = Math.min(clock.endTick, clock.tick);
  if (!isOver(clock)) return;
  for (let seat = 0; seat < racers.length; seat++) {
    const { progress } = racers[seat];
    if (progress.status === Status.racing) progress.status = Status.unfinished;
  }
}

/** Someone who needs the steering assist falls further behind with each lap, and is waited for. */
function closingSeconds({ racers, setup }: World): number {
  return CLOSING_SECONDS * (racers.some(isLearnerRacing) ? 1 + setup.laps : 1);
}

function isLearnerRacing({ assists, progress }: Racer): boolean {
  return assists.steering && progress.status === Status.racing;
}

/** A bot that stands in for an absent player hurries nobody but other bots. */
function isPlayerHome(racers: Racer[], commands: readonly Command[]): boolean {
  let isStandInHome = false;
  let isPersonRacing = false;
  for (let seat = 0; seat < racers.length; seat++) {
    const { isPlayer, progress: { status } } = racers[seat];
    const isPerson = isManned(racers[seat], commands);
    if (isPerson && status === Status.finished) return true;
    isStandInHome ||= isPlayer && status === Status.finished;
    isPersonRacing ||= isPerson && status === Status.racing;
  }
  return isStandInHome && !isPersonRacing;
}
