// What a `Scene` says of a heist. Guards, coins and the chest are among its things.

export interface HeistScene {
  /** By seat. */
  coins: number[];
}

export type HeistEventKind =
  | "coin" // the seconds that it takes off
  | "caught";
