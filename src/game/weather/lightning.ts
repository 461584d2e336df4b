// Time is cut into slots that each hold one stroke or none. A stroke is a single flash, and keeps
// clear of the next slot's, so flashes come far slower than the three a second that can bring on a
// photosensitive seizure.

import type { Weather } from "../../scene/mod.ts";
import { lerp, smoothstep } from "../exact.ts";
import { randomSource } from "../random.ts";

const SLOT = { seconds: 6, quietSeconds: 2.5, chanceInFullStorm: 0.8 };
const FLASH = { riseSeconds: 0.06, fadeSeconds: 0.6 };
const NEAREST = { metres: 250, brightness: 1 };
const FURTHEST = { metres: 1400, brightness: 0.45 };

/** Apart from the streams that bots and power-ups draw on. */
const FIRST_STREAM = 1 << 20;

type Stroke = Pick<Weather, "lightning" | "lightningHeading" | "lightningMetres">;

export function strokeAt(
  seed: number,
  seconds: number,
  stormAt: (seconds: number) => number,
): Stroke {
  const slot = Math.floor(seconds / SLOT.seconds), began = slot * SLOT.seconds;
  const random = randomSource(seed, FIRST_STREAM + slot);
  if (random() >= SLOT.chanceInFullStorm * stormAt(began)) {
    return { lightning: 0, lightningHeading: 0, lightningMetres: 0 };
  }
  // In the middle of its slot, so that no blend of two scenes mixes one stroke with another.
  const struck = began + SLOT.quietSeconds / 2 + random() * (SLOT.seconds - SLOT.quietSeconds);
  const far = random(), age = seconds - struck;
  const left = 1 - smoothstep(FLASH.riseSeconds, FLASH.fadeSeconds, age);
  const flash = smoothstep(0, FLASH.riseSeconds, age) * left * left;
  return {
    lightning: flash * lerp(NEAREST.brightness, FURTHEST.brightness, far),
    lightningHeading: Math.floor(360 * random()),
    lightningMetres: Math.round(lerp(NEAREST.metres, FURTHEST.metres, far)),
  };
}
