// A cup is a list of races and a table of points, outside any one match's state.

import type { MatchResult } from "../game/mod.ts";

type RacerResult = MatchResult["racers"][number];

/** By place. Any later place gets one, even if time ran out, and a disqualification gets none. */
const POINTS = [12, 9, 7, 5, 4, 3, 2];

export interface CupStanding {
  name: string;
  points: number;
  /** In the latest race. */
  gained: number;
}

export interface CupResult extends Omit<MatchResult, "mode" | "racers"> {
  mode: "cup";
  racers: (RacerResult & { points: number })[];
  races: MatchResult[];
}

/** Level racers are split by the latest race. */
export function cupTable(races: MatchResult[]): CupStanding[] {
  return races[races.length - 1].racers.map((latest) => ({
    name: latest.name,
    points: sum(runsOf(latest.name, races).map(pointsFor)),
    gained: pointsFor(latest),
  })).sort((a, b) => b.points - a.points);
}

/** Times and counts are totals. The hash is the latest race's. */
export function cupResult(races: MatchResult[]): CupResult {
  const racers = cupTable(races).map(({ name, points }, index) => {
    const runs = runsOf(name, races);
    const total = (count: (run: RacerResult) => number | null) =>
      sum(runs.map((run) => count(run) ?? 0));
    const status = runs.find((run) => run.status !== "finished")?.status ?? "finished";
    const laps = runs.flatMap(({ bestLap }) => bestLap ?? []);
    return {
      ...runs[0],
      place: index + 1,
      status,
      time: status === "finished" ? total((run) => run.time) : null,
      bestLap: laps.length > 0 ? Math.min(...laps) : null,
      missedGates: total((run) => run.missedGates),
      rescues: total((run) => run.rescues),
      itemsUsed: total((run) => run.itemsUsed),
      points,
    };
  });
  const { course, seed } = races[0];
  const seconds = sum(races.map((race) => race.seconds));
  return { mode: "cup", course, seed, seconds, hash: races[races.length - 1].hash, racers, races };
}

function runsOf(name: string, races: MatchResult[]): RacerResult[] {
  return races.flatMap(({ racers }) => racers.filter((racer) => racer.name === name));
}

function pointsFor({ status, place }: RacerResult): number {
  return status === "disqualified" ? 0 : POINTS[place - 1] ?? 1;
}

/** To the millisecond, as the times that it adds are. */
function sum(values: number[]): number {
  return Math.round(1000 * values.reduce((total, value) => total + value, 0)) / 1000;
}
