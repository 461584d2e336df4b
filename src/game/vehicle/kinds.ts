// All that differs between a boat, a car and the amphibian.

import type { Command, Part } from "../../scene/mod.ts";
import { floatBoat } from "../boat/buoyancy.ts";
import { BOAT_MODELS, boatParts } from "../boat/describe.ts";
import { handleBoat } from "../boat/handling.ts";
import { isBeached, stopBoatAtWalls } from "../boat/walls.ts";
import { carModels, carParts } from "../car/describe.ts";
import { driveAmphibian, driveCar } from "../car/driving.ts";
import { isSwamped } from "../car/wading.ts";
import { stopCarAtWalls } from "../car/walls.ts";
import type { Arena, Control, Craft } from "./craft.ts";
import { type HullForm, POINTED, SQUARE } from "./hull.ts";
import { isCapsized } from "./vehicle.ts";

export interface VehicleKind {
  form: HullForm;
  floats: boolean;
  /** Applies a tick's forces. */
  drive(craft: Craft, command: Command, arena: Arena, control: Control): void;
  /** Moves it out of whatever its last stride took it into. */
  stopAtWalls(craft: Craft, arena: Arena): void;
  /** Whether it is somewhere that it cannot drive out of. */
  isStranded(craft: Craft): boolean;
  /** What moves on its model, besides the pilot, and every model that those parts can be. */
  parts(craft: Craft): Part[];
  models(name: string): string[];
}

const CAR: VehicleKind = {
  form: { shape: SQUARE, waterlineMetres: 0, runsAground: false },
  floats: false,
  drive: driveCar,
  stopAtWalls: stopCarAtWalls,
  isStranded: isSwamped,
  parts: carParts,
  models: carModels,
};

export const KINDS = {
  boat: {
    form: { shape: POINTED, waterlineMetres: 0, runsAground: true },
    floats: true,
    drive(craft, command, arena) {
      handleBoat(craft, command);
      floatBoat(craft, arena);
    },
    stopAtWalls: stopBoatAtWalls,
    isStranded: isBeached,
    parts: boatParts,
    models: () => BOAT_MODELS,
  },
  car: CAR,
  amphibian: {
    ...CAR,
    form: { ...CAR.form, waterlineMetres: 0.5 },
    floats: true,
    drive: driveAmphibian,
    isStranded: ({ vehicle }) => isCapsized(vehicle) && vehicle.wetness > 0,
  },
} satisfies Record<string, VehicleKind>;
