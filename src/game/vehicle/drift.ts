// Holding the drift button in a turn starts a slide that charges the boost. Letting go fires it.

import { Button, type Command, STICK_MAX } from "../../scene/mod.ts";
import { countDown, lerp, TICK_SECONDS } from "../exact.ts";
import type { EventLog } from "../events.ts";
import type { Craft } from "./craft.ts";
import { groundSpeed, type Vehicle } from "./vehicle.ts";

export const BOOST_LEVELS = 3;
const BOOST_SECONDS_PER_LEVEL = 0.55;
export const STARTING_STEER = 0.25;
export const DRIFT_SPEED = { startMetresPerSecond: 14, endMetresPerSecond: 9 };

/** A tight drift charges faster than a wide one, so weaving down a straight earns little. */
const CHARGE_SHARE = { widest: 0.6, tightest: 1.4 };

export function holdDrift(craft: Craft, command: Command, events: EventLog): void {
  const { vehicle, spec, stunt } = craft;
  const held = (command.buttons & Button.drift) !== 0 && !stunt.isTricking;
  vehicle.boostSeconds = vehicle.penaltySeconds > 0 ? 0 : countDown(vehicle.boostSeconds);

  if (vehicle.drift === 0) {
    const steering = Math.abs(command.moveX) > STARTING_STEER * STICK_MAX;
    if (held && steering && groundSpeed(vehicle) > DRIFT_SPEED.startMetresPerSecond) {
      vehicle.drift = Math.sign(command.moveX);
    }
  } else if (groundSpeed(vehicle) < DRIFT_SPEED.endMetresPerSecond) {
    endDrift(vehicle);
  } else if (held) {
    const tightness = (1 + vehicle.rudder * vehicle.drift) / 2;
    const rate = lerp(CHARGE_SHARE.widest, CHARGE_SHARE.tightest, tightness) / spec.chargeSeconds;
    vehicle.charge = Math.min(1, vehicle.charge + rate * TICK_SECONDS);
  } else {
    const level = chargedLevel(vehicle);
    endDrift(vehicle);
    fireBoost(craft, level, events);
  }
}

export function fireBoost({ vehicle, seat }: Craft, level: number, events: EventLog): void {
  if (level === 0 || vehicle.penaltySeconds > 0) return;
  vehicle.boostLevel = level;
  vehicle.boostSeconds = Math.max(vehicle.boostSeconds, level * BOOST_SECONDS_PER_LEVEL);
  events.add("boost", level, seat, vehicle.position);
}

/** Ends a drift and throws its charge away. */
export function endDrift(vehicle: Vehicle): void {
  vehicle.drift = vehicle.charge = 0;
}

function chargedLevel(vehicle: Vehicle): number {
  return Math.floor(vehicle.charge * BOOST_LEVELS);
}

/** The meter shows the charge in a drift, and otherwise what is left of the boost. */
export function boostMeter(vehicle: Vehicle): { boost: number; boostLevel: number } {
  if (vehicle.drift || vehicle.boostSeconds === 0) {
    return { boost: vehicle.charge, boostLevel: chargedLevel(vehicle) };
  }
  const boost = Math.min(1, vehicle.boostSeconds / (BOOST_LEVELS * BOOST_SECONDS_PER_LEVEL));
  return { boost, boostLevel: vehicle.boostLevel };
}
