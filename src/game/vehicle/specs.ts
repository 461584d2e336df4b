// Every vehicle. Each name is also that of its model.

import { BOAT_NAMES } from "../boat/specs.ts";
import type { CourseKind } from "../track/track.ts";

export const CAR_NAMES = ["hare", "ferret", "mamba", "bison"] as const;

/** What can be driven on each kind of course. */
export const FLEETS = {
  sea: BOAT_NAMES,
  land: CAR_NAMES,
  amphibious: ["otter"],
} as const satisfies Record<CourseKind, readonly string[]>;

export type VehicleName = typeof FLEETS[CourseKind][number];
export const VEHICLE_NAMES: VehicleName[] = Object.values(FLEETS).flat();
