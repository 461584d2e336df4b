import type { EventLog } from "./events.ts";
import type { Field } from "./items/field.ts";
import type { Waters } from "./items/waters.ts";
import type { Clock } from "./race/clock.ts";
import type { Racer } from "./racer.ts";
import type { MatchSetup } from "./setup.ts";
import type { Track } from "./track/track.ts";

/** All that the systems work on. Only the components in it change. */
export interface World {
  readonly setup: MatchSetup;
  readonly track: Track;
  readonly clock: Clock;
  readonly racers: Racer[];
  readonly field: Field;
  readonly waters: Waters;
  readonly events: EventLog;
}
