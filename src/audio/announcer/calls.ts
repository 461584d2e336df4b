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
const COUNT: Call = { priority: 9, staleSeconds: 0.5, restSeconds: 4, isShared: true };
const ENDING: Call = { priority: 7, staleSeconds: 5, restSeconds: ONCE };
const ROLE: Call = { priority: 5, staleSeconds: 4, restSeconds: 10 };
const TURN: Call = { priority: 6, staleSeconds: 2, restSeconds: 10, isShared: true };
const ASIDE: Call = { priority: 2, staleSeconds: 1.2, restSeconds: 9, isShared: true };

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
  "checkpoint": { priority: 0, staleSeconds: 0.5, restSeconds: 20, isShared: true },

  "diamonds-win": { ...ENDING, isShared: true },
  "rings-win": { ...ENDING, isShared: true },
  "clean-sweep": { ...TURN, priority: 8 },
  "round-over": TURN,
  "sudden-death": TURN,
  "hurry": { ...TURN, staleSeconds: 1 },
  "last-stand": TURN,
  "attack": ROLE,
  "defend": ROLE,
  "smashed": ASIDE,
  "stand-lost": ASIDE,
  "rammed": ASIDE,
  "wrecked": { ...ASIDE, priority: 1, restSeconds: 30 },
} satisfies Record<string, Call>;

export type Line = keyof typeof CALLS;

/** All that is said in one kind of match. */
export interface Commentary {
  events: Partial<Record<EventKind, Remark>>;
  states: StateLine[];
}

/** `players` are the seats of those who are listening. */
type Remark = (event: GameEvent, players: number[], scene: Scene) => Line | undefined;

/** A line for a player who comes into some state. It is dropped if that ends before it is spoken. */
export interface StateLine {
  line: Line;
  holds(racer: Racer, scene: Scene): boolean;
  /** It must have held for this long, so that a flicker or a mispredicted tick goes unremarked. */
  afterSeconds: number;
}

const COUNTDOWN: Line[] = ["go", "one", "two", "three"];

export const countDown: Remark = ({ amount }) => COUNTDOWN[amount];
