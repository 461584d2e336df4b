// The colours of snow and ice, and the icicles that hang from both.

import {
  areaOf,
  blend,
  centreOf,
  type Coat,
  coat,
  jitter,
  lathe,
  type Mesh,
  progress,
  unit,
  type Vec3,
} from "../kit/mod.ts";

export const frost = {
  snow: coat("#f8fcff"),
  rime: coat("#d4f4ff", "ice"),
  ice: coat("#52ccf2", "ice"),
  oldIce: coat("#0f7cd4", "ice"),
  /** Daylight that has come through the ice. */
  gleam: coat("#3cd8f4", "glow"),
  deepGleam: coat("#06348c", "glow"),
};

/** From 0 for the densest blue to 1 for white. */
export function iceOf(paleness: number): Coat {
  const blue = blend(frost.oldIce, frost.ice, progress(0, 0.5, paleness));
  return blend(blue, frost.rime, progress(0.5, 1, paleness));
}

/** Lays snow on what faces the sky. The rest pales from the waterline up to `height`. */
export function frosted(ice: Mesh, height: number): Mesh {
  return ice.recolour(({ position }, face) => {
    const centre = centreOf(face), chance = jitter(...centre);
    if (unit(areaOf(face))[1] + 0.35 * centre[1] / height + 0.1 * chance > 0.6) return frost.snow;
    return iceOf(0.1 + 0.8 * position[1] / height + 0.26 * chance);
  });
}

export function icicle([x, y, z]: Vec3, drop: number): Mesh {
  return lathe([[0.1 + 0.11 * drop, 0], [0, -drop]], 3, frost.rime).softened(0.5).move(x, y, z);
}
