// The sea's surface, by the formula in `scene/sea.ts`. `waves.wgsl` draws the same one.

import { type Sea, type Surge, WAVE_COUNT } from "../scene/mod.ts";
import { compassDirection, lerp, sine, smoothstep } from "./exact.ts";

const REAL_GRAVITY = 9.81;

/** No length divides another and no two waves run together, so the pattern never shows. */
const SPECTRUM = [
  { lengthMetres: 57, heightShare: 1, veerDegrees: 0 },
  { lengthMetres: 31, heightShare: 0.42, veerDegrees: 38 },
  { lengthMetres: 17.3, heightShare: 0.2, veerDegrees: -49 },
  { lengthMetres: 9.7, heightShare: 0.09, veerDegrees: 104 },
];

/** Shallows shelter a lagoon from most of the swell, and leave it a chop. */
const SHELTER = { openDepthMetres: 12, shoreShare: 0.32 };

/** A full storm multiplies the swell and adds to it, as far as boats can still race. */
const STORM = { gain: 1.45, extraMetres: 0.6, highestMetres: 3.8 };
/** Too fine to see or feel, but few enough for a replay to keep each sea exactly. */
const ROUGHNESS_STEPS = 128;

/** A sea whose longest wave is `swellMetres` high and runs towards `headingDegrees`. */
export function makeSea(swellMetres: number, headingDegrees: number): Sea {
  const waves = SPECTRUM.map(({ lengthMetres, heightShare, veerDegrees }, index) => {
    const [x, z] = compassDirection(headingDegrees + veerDegrees);
    return {
      heightMetres: swellMetres * heightShare,
      turnsPerMetreX: x / lengthMetres,
      turnsPerMetreZ: z / lengthMetres,
      turnsPerSecond: Math.sqrt(REAL_GRAVITY / (2 * Math.PI * lengthMetres)),
      phaseTurns: index * 0.37,
    };
  });
  return { waves, surges: [], ...SHELTER };
}

/** Only heights change, so no crest jumps. `roughness` is 1 in a full storm. */
export function raiseWaves({ waves }: Sea, calm: Sea, roughness: number): void {
  const usual = calm.waves[0].heightMetres;
  const full = Math.min(STORM.highestMetres, usual * STORM.gain + STORM.extraMetres);
  const swell = lerp(usual, full, Math.round(roughness * ROUGHNESS_STEPS) / ROUGHNESS_STEPS);
  for (let index = 0; index < WAVE_COUNT; index++) {
    waves[index].heightMetres = swell * SPECTRUM[index].heightShare;
  }
}

/** The water's height at a place where the sea bed is at `groundHeight`. */
export function waveHeight(
  sea: Sea,
  x: number,
  z: number,
  groundHeight: number,
  seconds: number,
): number {
  let height = 0;
  for (let index = 0; index < WAVE_COUNT; index++) {
    const wave = sea.waves[index];
    const turns = x * wave.turnsPerMetreX + z * wave.turnsPerMetreZ -
      seconds * wave.turnsPerSecond + wave.phaseTurns;
    const lift = 0.5 + 0.5 * sine(turns);
    height += wave.heightMetres * (lift * lift - 3 / 8);
  }
  return height * lerp(sea.shoreShare, 1, smoothstep(0, sea.openDepthMetres, -groundHeight));
}

/** What the surges add to that. */
export function surgeHeight(surges: Surge[], x: number, z: number): number {
  let height = 0;
  for (let index = 0; index < surges.length; index++) {
    const surge = surges[index];
    const east = x - surge.x;
    const south = z - surge.z;
    const along = (east * surge.aheadX + south * surge.aheadZ) / surge.halfLengthMetres;
    const across = (south * surge.aheadX - east * surge.aheadZ) / surge.halfWidthMetres;
    const inside = 1 - along * along - across * across;
    if (inside > 0) height += surge.heightMetres * inside * inside;
  }
  return height;
}
