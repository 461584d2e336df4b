// All that Smash's systems work on. Only the components in it change.

import { SUDDEN_DEATH_ROUND } from "../../scene/mod.ts";
import type { Wheeled } from "../car/chassis.ts";
import type { Crates } from "../items/field.ts";
import type { Pocket } from "../items/pocket.ts";
import type { Clock } from "../race/clock.ts";
import { randomAt, stepCounter } from "../random.ts";
import type { MatchSetup } from "../setup.ts";
import { component, type InstanceOf } from "../state.ts";
import type { Arena } from "../vehicle/craft.ts";
import type { Hazard } from "./hazards.ts";
import type { Stand } from "./market.ts";
import type { Streets } from "./streets.ts";

export const Round = component({
  /** From 1. */
  number: 1,
  /** The tick of its start signal, and its last. That is brought forward if the stands run out. */
  startTick: 1,
  endTick: 1,
  /** What its clock showed when it ended. */
  spareTicks: 1,
  standing: 1,
  /** By team, over the whole match. */
  scores: 2,
  randomCounter: 1,
  hazardsLaid: 1,
});
export type Round = InstanceOf<typeof Round>;

/** How a seat is getting on. */
export const Progress = component({
  points: 1,
  smashes: 1,
  rams: 1,
  rescues: 1,
  /** While this runs it is a wreck. Then it comes back at a spawn point. */
  wreckedSeconds: 1,
  ramSeconds: 1,
  /** While this runs, oil has done its worst. */
  oiledSeconds: 1,
  strandedSeconds: 1,
  revvingSeconds: 1,
  /** 1 while the rescue button stays down. */
  isRescuePressed: 1,
});
export type Progress = InstanceOf<typeof Progress>;

export interface TeamCar extends Wheeled {
  readonly team: number;
  /** Its number within its team, from 0. */
  readonly rank: number;
  readonly isPlayer: boolean;
  readonly progress: Progress;
  readonly pocket: Pocket;
}

export interface Game extends Arena {
  readonly setup: MatchSetup;
  readonly clock: Clock;
  readonly streets: Streets;
  readonly round: Round;
  /** By seat. */
  readonly cars: readonly TeamCar[];
  readonly stands: readonly Stand[];
  readonly crates: Crates;
  readonly hazards: readonly Hazard[];
}

export function isSuddenDeath({ round }: Game): boolean {
  return round.number === SUDDEN_DEATH_ROUND;
}

export function isAttacking({ team }: TeamCar, game: Game): boolean {
  return team === game.round.number - 1 || isSuddenDeath(game);
}

export function isWreck({ progress }: TeamCar): boolean {
  return progress.wreckedSeconds > 0;
}

/** Whether it has a ram fitted. */
export function isArmed({ progress }: TeamCar): boolean {
  return progress.ramSeconds > 0;
}

/** Whether it is on the other side, and can be hit. */
export function isFoe(other: TeamCar, { team }: TeamCar): boolean {
  return other.team !== team && other.vehicle.ghostSeconds === 0;
}

export function award({ team, progress }: TeamCar, points: number, { round }: Game): void {
  progress.points += points;
  round.scores[team] += points;
}

/** From 0 up to 1. */
export function draw({ round }: Game): number {
  return randomAt(round.randomCounter = stepCounter(round.randomCounter));
}
