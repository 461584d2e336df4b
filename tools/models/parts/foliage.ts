// Billows of leaves, for tree crowns and for the greenery on rocks.

import {
  blend,
  circle,
  type Coat,
  jitter,
  type Level,
  loft,
  type Mesh,
  progress,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { nature } from "../palette.ts";

/** [radius, height] outlines of a billow, from the roundest to the cheapest. */
const BILLOWS: readonly (readonly Vec2[])[] = [
  [[0, -0.15], [1, 0.08], [0.76, 0.72], [0, 1]],
  [[1, 0], [0.74, 0.74], [0, 1]],
  [[1, 0], [0, 1]],
];

/** A leafy dome, dark below and sunlit on top, with a scalloped hem. */
export function billow(radius: number, height: number, sides: number, coarseness: Level): Mesh {
  const rings = BILLOWS[coarseness].map(([reach, y]) =>
    circle(sides, reach).map(([x, z], index): Vec3 => {
      const bulge = radius * (1 + 0.12 * jitter(index, y, radius));
      return [
        x * bulge,
        height * (y - 0.14 * reach ** 2 * (index % 2 + 0.4 * jitter(index, radius))),
        z * bulge,
      ];
    })
  );
  return loft(rings, nature.leaf, { crease: 180 })
    .recolour(({ position }) => greenery(0.9 * progress(0, height, position[1])));
}

/** The green of leaves, from 0 in deep shade to 1 in full sun. */
export function greenery(light: number): Coat {
  return blend(
    blend(nature.leafDeep, nature.leaf, progress(0, 0.55, light)),
    nature.leafSunlit,
    progress(0.55, 1, light),
  );
}
