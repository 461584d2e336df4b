import type { Vec3 } from "./geometry.ts";
import type { HeistEventKind } from "./heist.ts";
import type { SmashEventKind } from "./smash.ts";

/** What each kind's `amount` means is given beside it. */
export type EventKind =
  | "countdown" // 3, 2, 1, then 0 for the start signal
  | "gate" // the gate's index
  | "gate-missed" // how many have now been missed
  | "lap" // the lap's seconds; not sent for the last lap
  | "finish" // the race's seconds
  | "disqualified"
  | "eliminated"
  | "rescue"
  | "good-start" // the level of the boost that it earned
  | "trick" // how many rolls and flips were landed cleanly
  | "trick-failed"
  | "crate" // 1 if it gave a power-up, 0 if the racer already held one
  | "item-used"
  | "explosion" // its radius in metres; the seat is its owner's, or `EVERYONE`
  | "hit" // the attacker's seat, or `EVERYONE`
  | "blocked" // as for a hit, but a shield took it
  | "boost" // its level, 1 to 3
  | "splash" // metres a second into the water
  | "bump" // metres a second of closing speed
  | "landing" // metres a second on to the ground, on wheels
  | "gear" // the gear changed to
  | SmashEventKind
  | HeistEventKind;

/** Something that happened in one tick. Its tick, kind and seat identify it. */
export interface GameEvent {
  tick: number;
  kind: EventKind;
  /** Whom it happened to, or `EVERYONE`. */
  seat: number;
  position: Vec3;
  amount: number;
}

export const EVERYONE = -1;
