// Weathered rock standing in the sea.

import {
  blend,
  centreOf,
  circle,
  jitter,
  join,
  type Level,
  loft,
  type Mesh,
  type Model,
  progress,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { nature } from "../palette.ts";

/** Roughened rings from [radius, height] pairs. */
export function cragRings(profile: readonly Vec2[], sides: number, seed: number): Vec3[][] {
  return profile.map(([radius, y], row) =>
    circle(sides).map(([x, z], column): Vec3 => {
      const reach = radius * (1 + 0.1 * jitter(seed, column) + 0.1 * jitter(seed, column, y));
      const tilt = row === 0 ? 0 : 0.1 * radius * (jitter(y, seed, column) + x);
      return [x * reach, y + tilt, z * reach];
    })
  );
}

/** Bleaches what faces the sky, and darkens what the waves wet. */
function weathered(stone: Mesh): Mesh {
  return stone.recolour(({ position, normal }, face) => {
    const dry = blend(
      nature.stone,
      nature.stonePale,
      progress(-0.2, 1.2, normal[1] + 0.2 * jitter(...centreOf(face))),
    );
    return blend(nature.stoneWet, dry, progress(0.5, 0.9, position[1]));
  });
}

/** [radius, height] outlines of a boulder from its waterline up, from the roundest to the cheapest. */
const BOULDERS: readonly (readonly Vec2[])[] = [
  [[0.96, 0.14], [1, 0.48], [0.62, 0.9], [0, 1]],
  [[1.05, 0.2], [0.66, 0.85], [0, 1]],
  [[0.6, 0.85], [0, 1]],
];

function boulder(radius: number, height: number, sides: number, coarseness: Level): Mesh {
  const above = BOULDERS[coarseness].map(([r, y]): Vec2 => [r * radius, y * height]);
  // The cheapest has no ring at the waterline, so a wide foot gives it the same girth there.
  const foot: Vec2 = [radius * (coarseness === 2 ? 1.65 : 1.1), -4];
  return weathered(loft(cragRings([foot, ...above], sides, height), nature.stone, { crease: 22 }));
}

export const rock: Model = {
  budgets: [140, 48, 18],
  shadeReachMetres: 1.5,
  grounded: true,
  build: (level) =>
    level === 2 ? boulder(2.7, 3.3, 6, 2) : join(
      boulder(2.15, 3.5, [8, 5][level], level).move(-0.5, 0, -0.5),
      boulder(1.45, 2.1, [6, 4][level], level === 0 ? 0 : 2).move(1.55, 0, 0.5),
      boulder(1.3, 1.4, [5, 3][level], level === 0 ? 1 : 2).move(-0.7, 0, 1.7),
      level === 0 && boulder(0.9, 1.1, 4, 1).move(1.3, 0, -1.8),
    ),
};
