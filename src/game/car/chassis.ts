// What a vehicle with wheels has besides its body.

import { component, type InstanceOf } from "../state.ts";
import type { Craft } from "../vehicle/craft.ts";
import type { CarSpec } from "./specs.ts";

/** Each is a socket of the model. The sides are -1 or 1, to the right and ahead. */
export const WHEELS = [
  { socket: "wheel-front-left", right: -1, ahead: 1 },
  { socket: "wheel-front-right", right: 1, ahead: 1 },
  { socket: "wheel-rear-left", right: -1, ahead: -1 },
  { socket: "wheel-rear-right", right: 1, ahead: -1 },
];

export const REVERSE = -1;

export const Chassis = component({
  /** How far each wheel is above where it is at rest. */
  lifts: 4,
  /** The share of the wheels that are on the ground, and whether any is on a solid. */
  contact: 1,
  isOnDeck: 1,
  /** The share of their grip that the tyres have, which fades in the air. */
  hold: 1,
  /** 0 while it is overturned, tumbling, sunk or wrecked. */
  isDrivable: 1,
  /** From 0 up to 2, after which a quaternion repeats. */
  wheelTurns: 1,

  /** What it is on, as an index of `GROUND_NAMES`, and the grip that the weather leaves of that. */
  ground: 1,
  grip: 1,
  weatherShare: 1,
  /** How far its origin is under water. */
  wadingMetres: 1,
  isAfloat: 1,

  /** From 1, or `REVERSE`. */
  gear: 1,
  revs: 1,
  /** While this runs, the clutch is slipping. */
  shiftSeconds: 1,
  /** The gear buttons that were down a tick ago. */
  shiftButtons: 1,

  /** What the tyres are doing to it, ahead and to the right, in metres a second squared. */
  surge: 1,
  sway: 1,
  /** What the engine must pull against to keep its speed, in the same unit. */
  load: 1,
  /** How fast its path is bending, in radians a second to the right. */
  turn: 1,
  skid: 1,
  isBraking: 1,
  /** While this runs, a ram has knocked its tyres loose. */
  shakenSeconds: 1,
  /** Since it blew up, or 0. */
  wreckSeconds: 1,
});

export type Chassis = InstanceOf<typeof Chassis>;

export interface Car {
  readonly spec: CarSpec;
  readonly chassis: Chassis;
}

export interface Wheeled extends Craft {
  readonly car: Car;
}

export function isOnWheels(craft: Craft): craft is Wheeled {
  return craft.car !== undefined && craft.car.chassis.isAfloat === 0;
}
