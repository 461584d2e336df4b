// The stick and the throttle as they reach any vehicle, and what speeds it up or holds it back.

import { type Command, STICK_MAX, TRIGGER_MAX } from "../../scene/mod.ts";
import { approach, countDown, lerp } from "../exact.ts";
import type { Craft } from "./craft.ts";
import type { Vehicle } from "./vehicle.ts";

/** Quick enough to feel direct, slow enough that a tap on a key makes a small correction. */
const LOCKS_PER_SECOND = 7;
const THROTTLE_PER_SECOND = 8;

/** Multiples of the vehicle's top speed. */
export const PACE = {
  boost: 1.32,
  ramp: 1.5,
  slipstream: 1.09,
  penalty: 0.4,
  serving: 0.45,
  reverse: 0.3,
  /** What it gives up for each step of handicap. */
  handicapStep: 0.03,
};

/** `pedal` is the trigger that opens the throttle. */
export function workControls({ vehicle, stunt }: Craft, command: Command, pedal: number): void {
  // In a trick the stick is busy turning the vehicle over.
  const stick = stunt.isTricking ? 0 : 1 / STICK_MAX;
  vehicle.rudder = approach(vehicle.rudder, command.moveX * stick, LOCKS_PER_SECOND);
  vehicle.lean = approach(vehicle.lean, command.moveY * stick, LOCKS_PER_SECOND);
  vehicle.throttle = approach(vehicle.throttle, pedal / TRIGGER_MAX, THROTTLE_PER_SECOND);
}

/** The multiple of its top speed that it can reach without a boost. */
export function paceOf({ vehicle, assists }: Craft): number {
  return lerp(1, PACE.slipstream, vehicle.slipstream) * (1 - PACE.handicapStep * assists.handicap);
}

/** A penalty is only served at a crawl, so none of it can be flown or coasted through. */
export function servePenalty(vehicle: Vehicle, pace: number): void {
  if (pace < PACE.serving) vehicle.penaltySeconds = countDown(vehicle.penaltySeconds);
}
