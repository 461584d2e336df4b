// What a `Scene` says of a heist. Guards, coins and the chest are among its things.

import type { Point, Vec3 } from "./geometry.ts";

export interface HeistScene {
  /** By seat. */
  thieves: ThiefScene[];
  guards: GuardScene[];
  /** How many the level has. All that are taken count for everyone. */
  coinCount: number;
  /** What those taken so far will take off the time. */
  bonusSeconds: number;
  chest: Point;
  /** How far its lock has been picked, 0..1. */
  lock: number;
  /** How much longer the lanterns stay dim. */
  dimSeconds: number;
}

export const GAITS = ["sneak", "walk", "run"] as const;
export type Gait = typeof GAITS[number];

export interface ThiefScene {
  gait: Gait;
  coins: number;
  /** The share of them that is seen by the guard who sees most, 0..1. */
  exposure: number;
  /** The fullest of the guards' meters for them, 0..1. At 1 they are chased. */
  suspicion: number;
  /** Caught, until a partner frees them. Their status is `caught` only once the attempt is over. */
  isHeld: boolean;
  /** How far a partner has got with that, 0..1. */
  freeing: number;
}

// deno-fmt-ignore
export const GUARD_STATES = [
  "patrolling", "returning", "distracted", "suspicious", "investigating", "searching", "calling",
  "chasing", "frozen",
] as const;
export type GuardState = typeof GUARD_STATES[number];

export interface GuardScene {
  /** That of his thing and his lantern. */
  id: number;
  /** Of his feet. */
  position: Vec3;
  state: GuardState;
  /** By seat, 0..1. At 1 he gives chase. */
  suspicion: number[];
}

/** A thief who takes a power-up has a `crate`, and one who opens the chest a `finish`. */
export type HeistEventKind =
  | "footstep" // the index of its gait in `GAITS`
  | "guard-step" // as for a footstep
  | "coin" // the seconds that it takes off
  | "pebble-thrown"
  | "pebble-landed"
  | "lanterns-dimmed" // for how many seconds
  | "guards-frozen" // how many
  | "smoke" // its radius in metres
  | "guard-puzzled" // here and below, the guard's index: he has seen or heard something
  | "guard-alarmed" // he calls the others, and the seat is whom he has seen
  | "guard-answered"
  | "guard-gave-up"
  | "caught"
  | "freed" // the seat of the partner who did it
  | "lock-picked" // how far, 0..1, at each click
  | "chest-opened";
