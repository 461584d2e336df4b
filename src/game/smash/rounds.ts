// The course of a match: two rounds with a break between, and sudden death if they are level.

import { type SmashScene, SUDDEN_DEATH_ROUND, TICKS_PER_SECOND } from "../../scene/mod.ts";
import { length } from "../exact.ts";
import { isOver, START_TICK } from "../race/clock.ts";
import { metresBetween } from "./block.ts";
import { draw, type Game, isSuddenDeath } from "./game.ts";
import { lineUp } from "./spawns.ts";
import { setOutStands, type Stand } from "./market.ts";

const TICKS = {
  countdown: START_TICK,
  round: 90 * TICKS_PER_SECOND,
  suddenDeath: 40 * TICKS_PER_SECOND,
  break: 3.5 * TICKS_PER_SECOND,
};

/** No match is longer. */
export const LAST_TICK = SUDDEN_DEATH_ROUND * TICKS.countdown + 2 * (TICKS.round + TICKS.break) +
  TICKS.suddenDeath;

/** For the attackers, if they smash every stand. */
const POINTS_PER_SPARE_SECOND = 2;

export function stageOf({ clock, round }: Game): SmashScene["stage"] {
  if (isOver(clock)) return "over";
  if (clock.tick < round.startTick) return "countdown";
  return clock.tick < round.endTick ? "playing" : "break";
}

/** Since this round's start signal. */
export function roundSeconds({ clock, round }: Game): number {
  return (clock.tick - round.startTick) / TICKS_PER_SECOND;
}

export function secondsLeft({ clock, round }: Game): number {
  const ticks = round.endTick - Math.max(clock.tick, round.startTick);
  return Math.max(ticks, round.spareTicks) / TICKS_PER_SECOND;
}

export function beginRound(game: Game): void {
  const { round, clock, cars, hazards, crates: { crates }, events } = game;
  round.number++;
  round.startTick = clock.tick + TICKS.countdown;
  round.endTick = round.startTick + (isSuddenDeath(game) ? TICKS.suddenDeath : TICKS.round);
  round.spareTicks = 0;
  setOutStands(game, isSuddenDeath(game) ? furthestStand(game) : undefined);
  for (const car of cars) lineUp(car, game);
  for (const hazard of hazards) hazard.secondsLeft = 0;
  for (const crate of crates) crate.goneSeconds = 0;
  if (isSuddenDeath(game)) events.add("sudden-death", 0);
  else if (round.number > 1) events.add("swap", round.number - 1);
}

export function endBreakIfDue(game: Game): void {
  if (game.clock.tick >= game.round.endTick + TICKS.break) beginRound(game);
}

export function endRoundIfDue(game: Game): void {
  const { round, clock, events } = game, { scores } = round;
  if (round.standing > 0 && clock.tick < round.endTick) return;
  round.spareTicks = round.endTick - clock.tick;
  round.endTick = clock.tick;
  const bonus = isSuddenDeath(game) ? 0 : POINTS_PER_SPARE_SECOND * Math.ceil(secondsLeft(game));
  if (!isSuddenDeath(game)) scores[round.number - 1] += bonus;
  else if (round.standing > 0) scores[nearestTeam(game)]++;
  events.add("round-over", bonus);
  if (round.number === 1 || scores[0] === scores[1]) return;
  clock.endTick = clock.tick;
  events.add("match-won", scores[1] > scores[0] ? 1 : 0);
}

/** From where everyone starts, so that there is time for a fight on the way. */
function furthestStand({ stands, streets }: Game): Stand {
  const [{ x, z }] = streets.spawns.attack;
  const metres = ({ position }: Stand) => length(position[0] - x, position[2] - z);
  return stands.reduce((best, stand) => metres(stand) > metres(best) ? stand : best);
}

/** Whose car is nearest to the stand that nobody could smash. A dead heat is settled by lot. */
function nearestTeam(game: Game): number {
  const { position } = furthestStand(game);
  const least = [Infinity, Infinity];
  for (const { team, vehicle } of game.cars) {
    least[team] = Math.min(least[team], metresBetween(vehicle.position, position));
  }
  return Number(least[0] === least[1] ? draw(game) < 0.5 : least[1] < least[0]);
}
