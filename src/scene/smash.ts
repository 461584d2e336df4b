// What a `Scene` says of a game of Smash. Its `raceSeconds` start afresh with each round, but its
// `phase` is "countdown" only before the first.

import { colourFromHex, type Vec3 } from "./geometry.ts";

/** They differ by shape as well as by colour. */
export const TEAMS = [
  { name: "Diamonds", shape: "diamond", colour: colourFromHex("#ff7a1a") },
  { name: "Rings", shape: "ring", colour: colourFromHex("#3f8cff") },
] as const;

/** Smash's power-ups. Each is also the name of its icon. */
export const GADGETS = ["boost", "ram", "oil-slick", "barrier"] as const;
export type GadgetName = typeof GADGETS[number];

/** Each team attacks for one round. A tie adds this one, in which both do. */
export const SUDDEN_DEATH_ROUND = 3;

/** A round goes through the first three. The last round ends in "over", with no break. */
export const SMASH_STAGES = ["countdown", "playing", "break", "over"] as const;

/** Only a few stands are open at once. As each is smashed, one that was waiting is put up. */
export const STAND_STATES = ["waiting", "opening", "open", "smashed"] as const;

export interface SmashScene {
  /** From 1. */
  round: number;
  stage: typeof SMASH_STAGES[number];
  /** Of this round. */
  secondsLeft: number;
  /** By team. They differ once it is over, and the higher has won. */
  scores: number[];
  /** A car that is slower than this bounces off a stand. It rises as they are smashed. */
  breakingMetresPerSecond: number;
  /** Those of this round. */
  stands: StandScene[];
  /** By seat. */
  cars: SmashCar[];
}

export interface StandScene {
  position: Vec3;
  points: number;
  state: typeof STAND_STATES[number];
  /** Until it opens, while it is "opening". */
  openingSeconds: number;
  /** An attacker is bearing down on it. */
  isThreatened: boolean;
}

export interface SmashCar {
  team: number;
  isAttacking: boolean;
  points: number;
  smashes: number;
  rams: number;
  /** Until it is back, after it has been rammed. */
  wreckedSeconds: number;
  /** How much longer it wears the ram. */
  ramSeconds: number;
}

/** Smash also sends "countdown" before each round, "good-start", "crate", "boost" and "rescue". */
export type SmashEventKind =
  | "stand-smashed" // the points that it was worth; the seat is the attacker's
  | "stand-opened" // its points
  | "stand-held" // metres a second of the attacker that was too slow
  | "rammed" // the seat that did it; the event's own seat is wrecked
  | "respawn"
  | "gadget-used" // an index of `GADGETS`
  | "oiled" // the seat that spilt it
  | "barrier-broken"
  | "round-over" // the bonus for smashing every stand, or 0 if time ran out
  | "swap" // the teams have lined up again; the team that now attacks
  | "sudden-death" // sent in place of "swap"
  | "match-won"; // the team; it follows the last "round-over" in the same tick

export function winningTeam({ scores }: Pick<SmashScene, "scores">): number {
  return scores[1] > scores[0] ? 1 : 0;
}
