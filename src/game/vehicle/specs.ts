// Every vehicle. Each name is also that of its model.

import { BOAT_NAMES, BOATS } from "../boat/specs.ts";
import { CAR_NAMES, CARS, type CarSpec, OTTER } from "../car/specs.ts";
import type { CourseKind } from "../track/track.ts";

export { CAR_NAMES };

export interface VehicleSpec {
  lengthMetres: number;
  beamMetres: number;
  massKilograms: number;
  topSpeedMetresPerSecond: number;
  thrustMetresPerSecondSquared: number;
  /** The most that full lock gives, outside a drift. */
  turnRadiansPerSecond: number;
  /** How quickly a sideways slide is turned into headway. */
  gripPerSecond: number;
  /** How long a drift takes to fill the boost meter. */
  chargeSeconds: number;
}

/** What can be driven on each kind of course. */
export const FLEETS = {
  sea: BOAT_NAMES,
  land: CAR_NAMES,
  amphibious: ["otter"],
} as const satisfies Record<CourseKind, readonly string[]>;

export type VehicleName = typeof FLEETS[CourseKind][number];
export const VEHICLE_NAMES: VehicleName[] = Object.values(FLEETS).flat();

export interface VehicleEntry extends VehicleSpec {
  kind: "boat" | "car" | "amphibian";
  /** Its figures on wheels, if it has any. */
  wheels?: CarSpec;
}

const entry = (kind: VehicleEntry["kind"], spec: VehicleSpec, wheels?: CarSpec): VehicleEntry => (
  { ...spec, kind, wheels }
);

export const VEHICLES = Object.fromEntries([
  ...BOAT_NAMES.map((name) => [name, entry("boat", BOATS[name])]),
  ...CAR_NAMES.map((name) => [name, entry("car", CARS[name], CARS[name])]),
  ["otter", entry("amphibian", OTTER.afloat, OTTER.ashore)],
]) as Record<VehicleName, VehicleEntry>;

export function courseKindFor(vehicle: VehicleName): CourseKind {
  return (Object.keys(FLEETS) as CourseKind[]).find((kind) =>
    FLEETS[kind].some((name) => name === vehicle)
  )!;
}
