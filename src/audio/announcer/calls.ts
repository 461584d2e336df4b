// What the announcer remarks on, and how much each remark matters.

import type { EventKind, GameEvent, Racer, Scene } from "../../scene/mod.ts";

export interface Call {
  /** Of those waiting, the highest is spoken first. */
  priority: number;
  /** If it has not been spoken by then, it is dropped. */
  staleSeconds: number;
  /** It is not spoken again for this long, to the same player. */
  restSeconds: number;
  /** It is for everyone at once, so it names no player. */
  isShared?: true;
}

const ONCE = Infinity;
const COUNT: Call = { priority: 9, staleSeconds: 0.5, restSeconds: ONCE, isShared: true };
const ENDING: Call = { priority: 7, staleSeconds: 5, restSeconds: ONCE };

/** By the line's name in assets/sounds/announcer/lines.json. */
export const CALLS = {
  "three": COUNT,
  "two": COUNT,
  "one": COUNT,
  "go": COUNT,
  "win": { ...ENDING, priority: 8 },
  "podium": ENDING,
  "finish": ENDING,
  "disqualified": ENDING,
  "eliminated": ENDING,
  "time-up": { ...ENDING, isShared: true },
  "record": { priority: 6, staleSeconds: 8, restSeconds: ONCE, isShared: true },
  "last-chance": { priority: 5, staleSeconds: 3, restSeconds: ONCE },
  "wrong-way": { priority: 4, staleSeconds: 2, restSeconds: 8 },
  "last-lap": { priority: 3, staleSeconds: 4, restSeconds: ONCE, isShared: true },
  "gate-missed": { priority: 2, staleSeconds: 1.5, restSeconds: 5 },
  "rival-out": { priority: 1, staleSeconds: 2, restSeconds: 8, isShared: true },
  "lead": { priority: 1, staleSeconds: 2, restSeconds: 25 },
} satisfies Record<string, Call>;

export type Line = keyof typeof CALLS;

const COUNTDOWN: Line[] = ["go", "one", "two", "three"];

type Remark = (event: GameEvent, isPlayer: boolean, scene: Scene) => Line | undefined;

export const EVENT_LINES: Partial<Record<EventKind, Remark>> = {
  "countdown": ({ amount }) => COUNTDOWN[amount],
  "eliminated": (_, isPlayer) => isPlayer ? undefined : "rival-out",
  "gate-missed": ({ amount }, isPlayer, { missedGateLimit }) => {
    if (!isPlayer || amount >= missedGateLimit) return undefined;
    return amount === missedGateLimit - 1 ? "last-chance" : "gate-missed";
  },
};

/** A line for a player who comes into some state. It is dropped if that ends before it is spoken. */
export interface StateLine {
  line: Line;
  holds(racer: Racer, scene: Scene): boolean;
  /** It must have held for this long, so that a flicker or a mispredicted tick goes unremarked. */
  afterSeconds: number;
}

/** Places mean little until the field has left the grid. */
const SETTLED_SECONDS = 6;
const PODIUM_PLACES = 3;

function finishLine({ standing: { status, place } }: Racer, { racers }: Scene): Line | undefined {
  if (status !== "finished") return undefined;
  if (place === racers.length) return "finish";
  return place === 1 ? "win" : place <= PODIUM_PLACES ? "podium" : "finish";
}

const ending = (line: Line, holds: StateLine["holds"]) => ({ line, holds, afterSeconds: 0.2 });

export const STATE_LINES: StateLine[] = [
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
