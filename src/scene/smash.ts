// What a `Scene` says of a game of Smash. The stands are among its things.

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
