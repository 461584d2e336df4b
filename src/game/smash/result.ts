// Who has won, and what each did towards it.

import { TEAMS, TICKS_PER_SECOND } from "../../scene/mod.ts";
import { isOver } from "../race/clock.ts";
import { type MatchResult, resultHeading, toMilliseconds } from "../result.ts";
import type { Game, TeamCar } from "./game.ts";

/** The leading team first, and within a team by points. */
export function inOrder({ cars, round: { scores } }: Game): TeamCar[] {
  return cars.toSorted((a, b) =>
    scores[b.team] - scores[a.team] || b.progress.points - a.progress.points
  );
}

/** How long the match took, once it is over. */
export function matchSeconds({ clock }: Game): number | null {
  return isOver(clock) ? toMilliseconds(clock.endTick / TICKS_PER_SECOND) : null;
}

export function smashResult(game: Game, hash: string): MatchResult {
  const { setup: { seats }, round } = game;
  const time = matchSeconds(game);
  return {
    ...resultHeading(game, hash),
    racers: inOrder(game).map(({ seat, progress, pocket }, index) => ({
      name: seats[seat].name,
      vehicle: seats[seat].vehicle,
      place: index + 1,
      status: time === null ? "unfinished" : "finished",
      time,
      bestLap: null,
      missedGates: 0,
      rescues: progress.rescues,
      itemsUsed: pocket.itemsUsed,
      score: progress.points,
    })),
    teams: TEAMS.map(({ name }, team) => ({ name, score: round.scores[team] })),
  };
}
