// The power-ups that work on the racer's own boat.

import { BOOST_LEVELS, fireBoost } from "../boat/drift.ts";
import type { Racer } from "../racer.ts";
import type { World } from "../world.ts";

export const SHIELD_SECONDS = 8;
export const JUMP = { upMetresPerSecond: 11, seconds: 1.15 };
const BURN = { seconds: 2.6, kickMetresPerSecond: 6 };

export function raiseShield({ pocket }: Racer): void {
  pocket.shieldSeconds = SHIELD_SECONDS;
}

export function jump({ boat, pocket, stunt }: Racer): void {
  boat.velocity[1] = Math.max(boat.velocity[1], JUMP.upMetresPerSecond);
  pocket.leapSeconds = JUMP.seconds;
  pocket.heldSeconds = 0;
  stunt.launchSeconds = JUMP.seconds;
}

export function burn(racer: Racer, { events }: World): void {
  const { boat, pocket } = racer;
  fireBoost(racer, BOOST_LEVELS, events);
  boat.boostSeconds = pocket.burnSeconds = BURN.seconds;
  boat.velocity[0] += boat.heading[0] * BURN.kickMetresPerSecond;
  boat.velocity[2] += boat.heading[1] * BURN.kickMetresPerSecond;
}
