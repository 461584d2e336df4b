// The power-ups that work on the racer's own vehicle.

import { BOOST_LEVELS, fireBoost } from "../vehicle/drift.ts";
import type { Racer } from "../racer.ts";
import type { Arena, Craft } from "../vehicle/craft.ts";

export const SHIELD_SECONDS = 8;
export const JUMP = { upMetresPerSecond: 11, seconds: 1.15 };
const BURN = { seconds: 2.6, kickMetresPerSecond: 6 };

export function raiseShield({ pocket }: Racer): void {
  pocket.shieldSeconds = SHIELD_SECONDS;
}

export function jump({ vehicle, pocket, stunt }: Racer): void {
  vehicle.velocity[1] = Math.max(vehicle.velocity[1], JUMP.upMetresPerSecond);
  pocket.leapSeconds = JUMP.seconds;
  pocket.heldSeconds = 0;
  stunt.launchSeconds = JUMP.seconds;
}

export function burn(racer: Craft & Pick<Racer, "pocket">, { events }: Arena): void {
  const { vehicle, pocket } = racer;
  fireBoost(racer, BOOST_LEVELS, events);
  vehicle.boostSeconds = pocket.burnSeconds = BURN.seconds;
  vehicle.velocity[0] += vehicle.heading[0] * BURN.kickMetresPerSecond;
  vehicle.velocity[2] += vehicle.heading[1] * BURN.kickMetresPerSecond;
}
