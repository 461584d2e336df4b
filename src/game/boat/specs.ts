// The boats. Each name is also that of its model.

import type { VehicleSpec } from "../vehicle/specs.ts";

export const BOATS = {
  /** Good at everything. */
  skipjack: {
    lengthMetres: 4.4,
    beamMetres: 1.9,
    massKilograms: 520,
    topSpeedMetresPerSecond: 28.5,
    thrustMetresPerSecondSquared: 16.8,
    turnRadiansPerSecond: 1.2,
    gripPerSecond: 5.5,
    chargeSeconds: 2.08,
  },
  /** Quickest away and turns on a coin, but is slow on a straight and easily shoved. */
  wasp: {
    lengthMetres: 3.6,
    beamMetres: 1.8,
    massKilograms: 360,
    topSpeedMetresPerSecond: 28.34,
    thrustMetresPerSecondSquared: 17.8,
    turnRadiansPerSecond: 1.42,
    gripPerSecond: 7,
    chargeSeconds: 2.08,
  },
  /** The fastest, once it gets going. It turns wide. */
  barracuda: {
    lengthMetres: 5,
    beamMetres: 2.1,
    massKilograms: 600,
    topSpeedMetresPerSecond: 28.98,
    thrustMetresPerSecondSquared: 15.5,
    turnRadiansPerSecond: 1.04,
    gripPerSecond: 5,
    chargeSeconds: 2.38,
  },
  /** Heavy and loose: it wins every shove, slides wide, and charges its boost soonest. */
  walrus: {
    lengthMetres: 4.4,
    beamMetres: 2.3,
    massKilograms: 860,
    topSpeedMetresPerSecond: 28.45,
    thrustMetresPerSecondSquared: 17.1,
    turnRadiansPerSecond: 1.22,
    gripPerSecond: 4.3,
    chargeSeconds: 1.87,
  },
} satisfies Record<string, VehicleSpec>;

export type BoatName = keyof typeof BOATS;
export const BOAT_NAMES = Object.keys(BOATS) as BoatName[];
