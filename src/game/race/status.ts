import type { RacerStatus } from "../../scene/mod.ts";

/** A racer's status as the number that the state holds. */
export const Status = {
  racing: 0,
  finished: 1,
  disqualified: 2,
  unfinished: 3,
  eliminated: 4,
  caught: 5,
} as const satisfies Record<RacerStatus, number>;

export const STATUS_NAMES = Object.keys(Status) as RacerStatus[];
