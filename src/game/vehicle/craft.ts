// What driving needs to know of a seat and of the world. A mode adds its own parts to both.

import type { Sea } from "../../scene/mod.ts";
import type { Car } from "../car/chassis.ts";
import type { EventLog } from "../events.ts";
import type { Assists } from "../setup.ts";
import type { Track } from "../track/track.ts";
import type { Forecast } from "../weather/forecast.ts";
import type { Hull } from "./hull.ts";
import type { VehicleKind } from "./kinds.ts";
import type { VehicleName, VehicleSpec } from "./specs.ts";
import type { Stunt } from "./stunts.ts";
import type { Vehicle } from "./vehicle.ts";

/** One seat's boat or car: its components, with what never changes about it. */
export interface Craft {
  readonly seat: number;
  readonly name: VehicleName;
  readonly kind: VehicleKind;
  readonly assists: Assists;
  /** The amphibian's are its figures afloat. */
  readonly spec: VehicleSpec;
  readonly hull: Hull;
  readonly vehicle: Vehicle;
  readonly stunt: Stunt;
  readonly car: Car | undefined;
}

export interface Arena {
  readonly track: Track;
  readonly clock: { readonly tick: number };
  readonly forecast: Forecast;
  /** The sea as it is now, with and without what power-ups have done to it. */
  readonly waters: { readonly sea: Sea; readonly swell: Sea };
  readonly events: EventLog;
}

/** Who has the controls. A vehicle that is held can rev and bob, but keeps its place. */
export type Control = "player" | "bot" | "held";
