// Holding the drift button in a turn starts a slide that charges the boost. Letting go fires it.

import { Button, type Command, STICK_MAX } from "../../scene/mod.ts";
import { countDown, lerp, TICK_SECONDS } from "../exact.ts";
import type { EventLog } from "../events.ts";
import type { Racer } from "../racer.ts";
import { type Boat, groundSpeed } from "./boat.ts";

export const BOOST_LEVELS = 3;
const BOOST_SECONDS_PER_LEVEL = 0.55;
export const STARTING_STEER = 0.25;
export const DRIFT_SPEED = { startMetresPerSecond: 14, endMetresPerSecond: 9 };

/** A tight drift charges faster than a wide one, so weaving down a straight earns little. */
const CHARGE_SHARE = { widest: 0.6, tightest: 1.4 };

export function driftBoat(racer: Racer, command: Command, events: EventLog): void {
  const { boat, spec, stunt } = racer;
  const held = (command.buttons & Button.drift) !== 0 && !stunt.isTricking;
  boat.boostSeconds = boat.penaltySeconds > 0 ? 0 : countDown(boat.boostSeconds);

  if (boat.drift === 0) {
    const steering = Math.abs(command.moveX) > STARTING_STEER * STICK_MAX;
    if (held && steering && groundSpeed(boat) > DRIFT_SPEED.startMetresPerSecond) {
      boat.drift = Math.sign(command.moveX);
    }
  } else if (groundSpeed(boat) < DRIFT_SPEED.endMetresPerSecond) {
    endDrift(boat);
  } else if (held) {
    const tightness = (1 + boat.rudder * boat.drift) / 2;
    const rate = lerp(CHARGE_SHARE.widest, CHARGE_SHARE.tightest, tightness) / spec.chargeSeconds;
    boat.charge = Math.min(1, boat.charge + rate * TICK_SECONDS);
  } else {
    const level = chargedLevel(boat);
    endDrift(boat);
    fireBoost(racer, level, events);
  }
}

export function fireBoost({ boat, seat }: Racer, level: number, events: EventLog): void {
  if (level === 0 || boat.penaltySeconds > 0) return;
  boat.boostLevel = level;
  boat.boostSeconds = Math.max(boat.boostSeconds, level * BOOST_SECONDS_PER_LEVEL);
  events.add("boost", level, seat, boat.position);
}

/** Ends a drift and throws its charge away. */
export function endDrift(boat: Boat): void {
  boat.drift = boat.charge = 0;
}

export function chargedLevel(boat: Boat): number {
  return Math.floor(boat.charge * BOOST_LEVELS);
}

/** The meter shows the charge in a drift, and otherwise what is left of the boost. */
export function boostMeter(boat: Boat): { boost: number; boostLevel: number } {
  if (boat.drift || boat.boostSeconds === 0) {
    return { boost: boat.charge, boostLevel: chargedLevel(boat) };
  }
  const boost = Math.min(1, boat.boostSeconds / (BOOST_LEVELS * BOOST_SECONDS_PER_LEVEL));
  return { boost, boostLevel: boat.boostLevel };
}
