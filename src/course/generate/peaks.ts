import type { NoiseFunction2D } from "simplex-noise";
import { length, smoothstep } from "../../game/mod.ts";
import { power, softMaximum } from "./maths.ts";

export type Peak = [x: number, z: number, radius: number, height: number];

/** How high craggy mountains stand above the land round them. */
export function peaksAt(peaks: Peak[], noise: NoiseFunction2D, x: number, z: number): number {
  let mountain = 0;
  for (let index = 0; index < peaks.length; index++) {
    const peakX = peaks[index][0], peakZ = peaks[index][1];
    const distance = length(x - peakX, z - peakZ);
    const share = 1 - distance / peaks[index][2];
    if (share <= 0) continue;
    // Spurs and gullies run down from the summit, as rain would have cut them.
    const around = 1.7 / Math.max(distance, 1);
    const wobble = 0.35 * noise(x / 50, z / 50 + 31);
    const gully = Math.abs(noise((x - peakX) * around + peakX + wobble, (z - peakZ) * around));
    const carved = share - 0.62 * gully * share * (1 - share);
    const profile = 0.5 * power(carved, 1.7) + 0.5 * smoothstep(0.42, 0.93, carved);
    mountain = softMaximum(mountain, peaks[index][3] * profile, Math.min(8, 30 * share));
  }
  if (mountain === 0) return 0;
  const crags = 1 + 0.09 * (1 - 2 * Math.abs(noise(x / 26, z / 26))) + 0.025 * noise(x / 9, z / 9);
  return mountain * crags;
}
