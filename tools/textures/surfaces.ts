// The small repeating textures. Each packs four patterns, so that one read serves a whole shader.

import type { ImageData } from "fast-png";
import { length, randomSource, smoothstep } from "../../src/game/mod.ts";
import { paint } from "./image.ts";
import { cobbles } from "./materials.ts";
import { tilingCells, tilingNoise } from "./patterns.ts";

const SIZE = 256;

/** Fewer shades than a byte holds, which halves the file. */
const GRAIN_STEPS = 31;

/** The ripples' slope east and south, the lace of foam, and the web of light on a shallow bed. */
export function ripples(): ImageData {
  const chop = tilingNoise(1, 7, 3, 0.36);
  const ridges = tilingNoise(2, 5);
  const height = (u: number, v: number) => chop(u, v) - 0.9 * length(ridges(u, v), 0.18);
  const [warpU, warpV] = [tilingNoise(3, 9, 2), tilingNoise(4, 9, 2)];
  const [holes, bubbles, web] = [tilingCells(5, 11), tilingCells(6, 31), tilingCells(7, 9)];
  const clumps = tilingNoise(8, 6, 4, 0.62);
  const step = 1 / SIZE;
  return paint(SIZE, SIZE, (u, v) => {
    const warped = [u + 0.018 * warpU(u, v), v + 0.018 * warpV(u, v)] as const;
    return [
      0.5 + 1.15 * (height(u + step, v) - height(u - step, v)),
      0.5 + 1.15 * (height(u, v + step) - height(u, v - step)),
      0.02 + 0.66 * holes(...warped).toSeed + 0.36 * bubbles(...warped).toSeed + 0.2 * clumps(u, v),
      smoothstep(0.3, 0, web(...warped).toBorder) ** 2 * (0.75 + 0.4 * warpU(v, u)),
    ];
  });
}

/** Broad blotches, then the light and shade of foliage, of rock and of sand. */
export function ground(): ImageData {
  const blotches = tilingNoise(11, 4, 4, 0.55);
  const [crowns, leaves] = [tilingCells(12, 15), tilingCells(13, 44)];
  const [slabs, chips] = [tilingCells(14, 9), tilingCells(15, 27)];
  const grain = tilingNoise(16, 40, 2, 0.7);
  const drift = tilingNoise(17, 5, 2);
  return paint(SIZE, SIZE, (u, v) => {
    const warped = [u + 0.012 * drift(u, v), v + 0.012 * drift(v, u)] as const;
    const [crown, slab, chip] = [crowns(...warped), slabs(...warped), chips(...warped)];
    return [
      0.5 + 0.42 * blotches(u, v),
      0.78 - 0.75 * crown.toSeed ** 2 + 0.4 * (crown.tone - 0.5) - 0.3 * leaves(u, v).toSeed,
      0.24 + 0.42 * slab.tone + 0.22 * chip.tone - 0.22 * smoothstep(0.09, 0, slab.toBorder) +
      0.06 * grain(u, v),
      0.5 + 0.2 * Math.sin(2 * Math.PI * (30 * u + 14 * v + 1.6 * drift(u, v))) + 0.2 * grain(u, v),
    ];
  });
}

/** What land shows from close by: tufts and flowers, gravel, setts, and plates with cracks between. */
export function grain(): ImageData {
  const [clumps, blades, flowers] = [
    tilingNoise(61, 7, 2),
    tilingCells(62, 46),
    tilingCells(63, 13),
  ];
  const [stones, patches] = [tilingCells(64, 30), tilingNoise(65, 9, 2)];
  const [plates, warp, setts] = [tilingCells(66, 7), tilingNoise(67, 9, 2), cobbles()];
  const grit = randomSource(68);
  return paint(SIZE, SIZE, (u, v) => {
    const [blade, flower, stone] = [blades(u, v), flowers(u, v), stones(u, v)];
    const plate = plates(u + 0.012 * warp(u, v), v + 0.012 * warp(v, u));
    const tuft = 0.5 + 0.1 * clumps(u, v) + 0.22 * (blade.tone - 0.5) - 0.26 * blade.toSeed;
    const pebble = smoothstep(0.42, 0.25, stone.toSeed) * (2 * stone.tone - 1) ** 3;
    return [
      Math.max(tuft, flower.tone > 0.6 ? smoothstep(0.2, 0.1, flower.toSeed) : 0),
      0.5 + 0.42 * pebble + 0.07 * patches(u, v) + 0.2 * (grit() - 0.5),
      setts(u, v),
      smoothstep(0, 0.24, plate.toBorder) * (0.6 + 0.4 * plate.tone),
    ].map((value) => Math.round(value * GRAIN_STEPS) / GRAIN_STEPS);
  });
}
