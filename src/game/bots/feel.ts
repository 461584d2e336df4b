// How a vehicle answers the stick, afloat or on wheels.

import { courseTurn, DRIFT_TURN } from "../boat/handling.ts";
import { isOnWheels } from "../car/chassis.ts";
import { fullLock } from "../car/limits.ts";
import { CAR_DRIFT } from "../car/steering.ts";
import type { Craft } from "../vehicle/craft.ts";
import { groundSpeed } from "../vehicle/vehicle.ts";

export interface Feel {
  /** Slower than this, where the nose points matters more than where the vehicle is going. */
  underWayMetresPerSecond: number;
  /** Turns are planned for at least this speed, and it is never worth slowing further for one. */
  leastMetresPerSecond: number;
  /** A bot steers for a place this far along its line. */
  lookAhead: { metres: number; seconds: number };
  /** Metres a second above the limit at which the throttle is shut, and the brake is off and on. */
  slowing: { shut: number; brakeOff: number; brakeOn: number };
  /** The shares of full lock that a drift can hold. */
  drift: { widestShare: number; tightestShare: number };
  /** The turn that is worth a drift is at most this share of full lock. */
  driftFromLock: number;
  /** The gap that a bot likes beside a rival, and how far it pulls out to pass one. */
  berthMetres: number;
  passingMetres: number;
  backingSeconds: number;
}

const AFLOAT: Feel = {
  underWayMetresPerSecond: 9,
  leastMetresPerSecond: 14,
  lookAhead: { metres: 7, seconds: 0.36 },
  slowing: { shut: 2, brakeOff: 3, brakeOn: 7 },
  drift: DRIFT_TURN,
  driftFromLock: Infinity,
  berthMetres: 1.9,
  passingMetres: 5,
  backingSeconds: 0.9,
};

const ON_WHEELS: Feel = {
  underWayMetresPerSecond: 4,
  leastMetresPerSecond: 7,
  lookAhead: { metres: 5, seconds: 0.33 },
  slowing: { shut: 0.8, brakeOff: 0.6, brakeOn: 2.6 },
  drift: CAR_DRIFT,
  driftFromLock: 0.36,
  berthMetres: 0.6,
  passingMetres: 3.4,
  backingSeconds: 1.2,
};

export function feelOf(craft: Craft): Feel {
  return isOnWheels(craft) ? ON_WHEELS : AFLOAT;
}

/** The turn that full lock gives just now, in radians a second. */
export function lockOf(craft: Craft): number {
  if (!isOnWheels(craft)) return craft.spec.turnRadiansPerSecond;
  const { spec, chassis } = craft.car;
  const speed = Math.max(groundSpeed(craft.vehicle), ON_WHEELS.leastMetresPerSecond);
  return fullLock(spec, chassis.grip, speed);
}

/** How fast its path is bending, in radians a second to the right. */
export function turnOf(craft: Craft): number {
  return isOnWheels(craft) ? craft.car.chassis.turn : courseTurn(craft);
}
