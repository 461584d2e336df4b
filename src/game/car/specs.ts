// The cars. Each name is also that of its model.

import type { VehicleSpec } from "../vehicle/specs.ts";

/** Its top speed and grip are those on dry asphalt, and its thrust is that of first gear. */
export interface CarSpec extends VehicleSpec {
  heightMetres: number;
  wheelRadiusMetres: number;
  /** Where each gear runs out, as a share of the top speed. */
  gears: number[];
  /** The most that its tyres can do sideways, and under braking. */
  corneringMetresPerSecondSquared: number;
  brakingMetresPerSecondSquared: number;
  /** How much of the ground's drag it feels. */
  roughShare: number;
  /** How far its weight presses the springs. More is softer. */
  sagMetres: number;
  /** The lever by which the tyres rock the body. */
  swayMetres: number;
}

export const CARS = {
  /** A rally hatchback that is good at everything. */
  hare: {
    lengthMetres: 4,
    beamMetres: 1.8,
    heightMetres: 1.5,
    wheelRadiusMetres: 0.38,
    massKilograms: 1100,
    topSpeedMetresPerSecond: 32,
    thrustMetresPerSecondSquared: 17,
    gears: [0.3, 0.48, 0.66, 0.83, 1],
    turnRadiansPerSecond: 1.9,
    corneringMetresPerSecondSquared: 29,
    brakingMetresPerSecondSquared: 27,
    gripPerSecond: 8.5,
    roughShare: 1,
    sagMetres: 0.18,
    swayMetres: 0.22,
    chargeSeconds: 1.9,
  },
  /** A buggy: first away, nimble and happy off the road, but slow on it and easily shoved. */
  ferret: {
    lengthMetres: 3.5,
    beamMetres: 1.8,
    heightMetres: 1.5,
    wheelRadiusMetres: 0.38,
    massKilograms: 700,
    topSpeedMetresPerSecond: 31.4,
    thrustMetresPerSecondSquared: 18.5,
    gears: [0.34, 0.57, 0.79, 1],
    turnRadiansPerSecond: 2.25,
    corneringMetresPerSecondSquared: 31,
    brakingMetresPerSecondSquared: 29,
    gripPerSecond: 7.5,
    roughShare: 0.7,
    sagMetres: 0.24,
    swayMetres: 0.2,
    chargeSeconds: 1.9,
  },
  /** A low coupe: the fastest, and planted on asphalt. It turns wide and hates the rough. */
  mamba: {
    lengthMetres: 4.4,
    beamMetres: 1.9,
    heightMetres: 1.25,
    wheelRadiusMetres: 0.38,
    massKilograms: 1250,
    topSpeedMetresPerSecond: 33.4,
    thrustMetresPerSecondSquared: 16.2,
    gears: [0.28, 0.43, 0.58, 0.72, 0.86, 1],
    turnRadiansPerSecond: 1.65,
    corneringMetresPerSecondSquared: 29,
    brakingMetresPerSecondSquared: 28,
    gripPerSecond: 11,
    roughShare: 1.25,
    sagMetres: 0.13,
    swayMetres: 0.18,
    chargeSeconds: 2.15,
  },
  /** A heavy, loose pick-up: it wins every shove, ploughs through mud and charges its boost soonest. */
  bison: {
    lengthMetres: 4.6,
    beamMetres: 2.1,
    heightMetres: 1.9,
    wheelRadiusMetres: 0.46,
    massKilograms: 1900,
    topSpeedMetresPerSecond: 31.7,
    thrustMetresPerSecondSquared: 15.8,
    gears: [0.36, 0.58, 0.8, 1],
    turnRadiansPerSecond: 1.75,
    corneringMetresPerSecondSquared: 27.5,
    brakingMetresPerSecondSquared: 24,
    gripPerSecond: 6,
    roughShare: 0.75,
    sagMetres: 0.23,
    swayMetres: 0.28,
    chargeSeconds: 1.65,
  },
} satisfies Record<string, CarSpec>;

export type CarName = keyof typeof CARS;
export const CAR_NAMES = Object.keys(CARS) as CarName[];

const OTTER_AFLOAT: VehicleSpec = {
  lengthMetres: 4.4,
  beamMetres: 2,
  massKilograms: 1300,
  topSpeedMetresPerSecond: 26,
  thrustMetresPerSecondSquared: 16,
  turnRadiansPerSecond: 1.25,
  gripPerSecond: 5.2,
  chargeSeconds: 2,
};

/** The amphibian: a boat and a car of the same size. */
export const OTTER = {
  afloat: OTTER_AFLOAT,
  ashore: {
    ...OTTER_AFLOAT,
    heightMetres: 1.7,
    wheelRadiusMetres: 0.38,
    topSpeedMetresPerSecond: 30,
    thrustMetresPerSecondSquared: 16.5,
    gears: [0.35, 0.57, 0.79, 1],
    turnRadiansPerSecond: 1.8,
    corneringMetresPerSecondSquared: 28,
    brakingMetresPerSecondSquared: 26,
    gripPerSecond: 7,
    roughShare: 0.55,
    sagMetres: 0.21,
    swayMetres: 0.25,
  } satisfies CarSpec,
};
