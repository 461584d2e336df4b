import type { Field } from "./items/field.ts";
import type { Waters } from "./items/waters.ts";
import type { RaceRules } from "./modes/race_rules.ts";
import type { Clock } from "./race/clock.ts";
import type { Racer } from "./racer.ts";
import type { MatchSetup } from "./setup.ts";
import type { Arena } from "./vehicle/craft.ts";

/** All that the systems work on. Only the components in it change. */
export interface World extends Arena {
  readonly setup: MatchSetup;
  readonly rules: RaceRules;
  readonly clock: Clock;
  readonly racers: Racer[];
  /** The racers that can be in each other's way: all of them, or in some modes none. */
  readonly traffic: Racer[];
  readonly field: Field;
  readonly waters: Waters;
}
