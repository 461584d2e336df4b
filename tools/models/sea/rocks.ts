// Weathered rock standing in the sea.

import {
  blend,
  centreOf,
  circle,
  jitter,
  join,
  loft,
  type Mesh,
  type Model,
  progress,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { nature } from "../palette.ts";

/** Roughened rings from [radius, height] pairs. */
function cragRings(profile: readonly Vec2[], sides: number, seed: number): Vec3[][] {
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
    return blend(nature.stoneWet, dry, progress(0.4, 1.3, position[1]));
  });
}

function boulder(radius: number, height: number, sides: number, tiers: number, seed: number): Mesh {
  const profiles: Vec2[][] = [
    [[1.15, -4], [0, height]],
    [[1.1, -4], [0.85, height * 0.75], [0, height]],
    [[1.1, -4], [1, 0.4], [0.7, height * 0.85], [0, height]],
    [[1.1, -4], [0.96, 0.4], [1, height * 0.48], [0.62, height * 0.9], [0, height]],
  ];
  const rings = cragRings(profiles[tiers].map(([r, y]) => [r * radius, y]), sides, seed);
  return weathered(loft(rings, nature.stone, { crease: 22 }));
}

export const rock: Model = {
  budgets: [140, 48, 18],
  shadeReachMetres: 1.5,
  grounded: true,
  build: (level) =>
    level === 2 ? boulder(2.9, 3.3, 6, 1, 1) : join(
      boulder(2.1, 3.5, [8, 5][level], [3, 2][level], 1).move(-0.5, 0, -0.5),
      boulder(1.45, 2.1, [6, 4][level], [3, 1][level], 2).move(1.55, 0, 0.5),
      boulder(1.3, 1.4, [5, 3][level], [2, 1][level], 3).move(-0.7, 0, 1.7),
      level === 0 && boulder(0.9, 1.1, 4, 2, 4).move(1.3, 0, -1.8),
    ),
};
