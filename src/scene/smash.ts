// What a `Scene` says of a game of Smash. The stands are among its things.

import { colourFromHex } from "./geometry.ts";

/** They differ by shape as well as by colour. */
export const TEAMS = [
  { name: "Diamonds", shape: "diamond", colour: colourFromHex("#ff7a1a") },
  { name: "Rings", shape: "ring", colour: colourFromHex("#3f8cff") },
] as const;

export interface SmashScene {
  /** From 1. */
  round: number;
  /** By team. */
  scores: number[];
  attackingTeam: number;
  /** By seat. */
  teams: number[];
}

export type SmashEventKind =
  | "stand-smashed" // the points that it was worth; the seat is the attacker's
  | "rammed"; // the defender's seat
