// All that a heist's systems work on. Only the components in it change.

import type { EventLog } from "../events.ts";
import type { Clock } from "../race/clock.ts";
import type { MatchSetup } from "../setup.ts";
import { component, type InstanceOf } from "../state.ts";
import type { Guard } from "./guards/guard.ts";
import type { Coin } from "./loot.ts";
import type { Site } from "./site.ts";
import type { Thief } from "./thief.ts";
import type { Tool } from "./tools.ts";

/** What the thieves have in common. */
export const Takings = component({
  /** How far the chest's lock has been picked, 0..1. */
  lock: 1,
  bonusSeconds: 1,
  /** The time that counts, once the chest is open. */
  finishSeconds: 1,
  dimSeconds: 1,
});
export type Takings = InstanceOf<typeof Takings>;

export interface Job {
  readonly setup: MatchSetup;
  readonly site: Site;
  readonly clock: Clock;
  readonly events: EventLog;
  readonly takings: Takings;
  readonly thieves: Thief[];
  readonly guards: Guard[];
  readonly coins: Coin[];
  /** By the level's pick-ups. They are also its smoke, since each has a radius, which is mostly 0. */
  readonly tools: Tool[];
}
