import type { EventLog } from "./events.ts";
import type { Field } from "./items/field.ts";
import type { Waters } from "./items/waters.ts";
import type { RaceRules } from "./modes/race_rules.ts";
import type { Clock } from "./race/clock.ts";
import type { Racer } from "./racer.ts";
import type { MatchSetup } from "./setup.ts";
import type { Track } from "./track/track.ts";
import type { Forecast } from "./weather/forecast.ts";

/** All that the systems work on. Only the components in it change. */
export interface World {
  readonly setup: MatchSetup;
  readonly rules: RaceRules;
  readonly track: Track;
  readonly clock: Clock;
  readonly racers: Racer[];
  /** The racers that can be in each other's way: all of them, or in some modes none. */
  readonly traffic: Racer[];
  readonly field: Field;
  readonly forecast: Forecast;
  readonly waters: Waters;
  readonly events: EventLog;
}
