// What the announcer says in a race.

import type { Racer, Scene } from "../../scene/mod.ts";
import { type Commentary, countDown, type Line, type StateLine } from "./calls.ts";

/** Places mean little until the field has left the grid. */
const SETTLED_SECONDS = 6;
const PODIUM_PLACES = 3;

function finishLine({ standing: { status, place } }: Racer, { racers }: Scene): Line | undefined {
  if (status !== "finished") return undefined;
  if (place === racers.length) return "finish";
  return place === 1 ? "win" : place <= PODIUM_PLACES ? "podium" : "finish";
}

const ending = (line: Line, holds: StateLine["holds"]) => ({ line, holds, afterSeconds: 0.2 });

const STATE_LINES: StateLine[] = [
  ...(["win", "podium", "finish"] as const).map((line) =>
    ending(line, (racer, scene) => finishLine(racer, scene) === line)
  ),
  ending("disqualified", ({ standing }) => standing.status === "disqualified"),
  ending("eliminated", ({ standing }) => standing.status === "eliminated"),
  ending("time-up", ({ standing }) => standing.status === "unfinished"),
  {
    line: "wrong-way",
    holds: ({ standing }) => standing.warning === "wrong-way",
    afterSeconds: 0.4,
  },
  {
    line: "last-lap",
    holds: ({ standing }, { laps }) =>
      standing.status === "racing" && laps > 1 && standing.lap === laps,
    afterSeconds: 0.3,
  },
  {
    line: "lead",
    holds: ({ standing }, { racers, raceSeconds }) =>
      standing.status === "racing" && standing.place === 1 && racers.length > 1 &&
      raceSeconds > SETTLED_SECONDS,
    afterSeconds: 1.5,
  },
];

export const RACE_COMMENTARY: Commentary = {
  events: {
    "countdown": countDown,
    "eliminated": ({ seat }, players) => players.includes(seat) ? undefined : "rival-out",
    "gate-missed": ({ seat, amount }, players, { missedGateLimit }) => {
      if (!players.includes(seat) || amount >= missedGateLimit) return undefined;
      return amount === missedGateLimit - 1 ? "last-chance" : "gate-missed";
    },
  },
  states: STATE_LINES,
};

export const RALLY_COMMENTARY: Commentary = {
  ...RACE_COMMENTARY,
  events: {
    ...RACE_COMMENTARY.events,
    // Gate 0 is the start and the finish, which have their own words.
    "gate": ({ seat, amount }, players) =>
      amount > 0 && players.includes(seat) ? "checkpoint" : undefined,
  },
};
