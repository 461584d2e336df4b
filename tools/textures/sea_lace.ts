// The sea from close by, for the higher tiers: the slope of its finest ripples east and south, the
// lace of its foam, and the light that ripples gather on the bed.

import type { ImageData } from "fast-png";
import { randomSource, smoothstep } from "../../src/game/mod.ts";
import { paint } from "./image.ts";
import { tilingCells, tilingNoise } from "./patterns.ts";

const SIZE = 256;

/** `focus` is how far the bed lies below the ripples, where 1 is about their focal length. */
const CAUSTICS = { waves: 26, cycles: [4, 9], focus: 1.25, raysPerTexel: 5 };

export function lace(): ImageData {
  const chop = tilingNoise(41, 7, 3, 0.4);
  const [warpU, warpV] = [tilingNoise(42, 6, 3), tilingNoise(43, 6, 3)];
  const [holes, pores] = [tilingCells(44, 8), tilingCells(45, 23)];
  const clumps = tilingNoise(46, 5, 4, 0.6);
  const light = caustics();
  const step = 1 / SIZE;
  return paint(SIZE, SIZE, (u, v, index) => {
    const warped = [u + 0.022 * warpU(u, v), v + 0.022 * warpV(u, v)] as const;
    const [hole, pore] = [holes(...warped), pores(...warped)];
    return [
      0.5 + 1.3 * (chop(u + step, v) - chop(u - step, v)),
      0.5 + 1.3 * (chop(u, v + step) - chop(u, v - step)),
      0.3 * smoothstep(0.4, 0, hole.toBorder) + 0.42 * hole.toSeed + 0.36 * pore.toSeed +
      0.1 * clumps(u, v),
      1 - Math.exp(-0.36 * Math.max(0, light[index] - 0.45)),
    ];
  });
}

/** Bends a grid of rays through a sum of waves, and counts where they land. The mean is 1. */
function caustics(): Float32Array {
  const random = randomSource(47);
  const [least, most] = CAUSTICS.cycles;
  const waves = Array.from({ length: CAUSTICS.waves }, (_, index) => {
    const angle = Math.PI * (index + random()) / CAUSTICS.waves;
    const cycles = least + (most - least) * random() ** 2;
    const [x, y] = [Math.cos(angle), Math.sin(angle)].map((part) => Math.round(part * cycles));
    const bend = CAUSTICS.focus * Math.sqrt(2 / CAUSTICS.waves) / (2 * Math.PI * (x * x + y * y));
    return { x, y, bend, phase: random() };
  });
  const light = new Float32Array(SIZE * SIZE);
  const rays = SIZE * CAUSTICS.raysPerTexel;
  for (let ray = 0; ray < rays * rays; ray++) {
    const [u, v] = [ray % rays / rays, Math.floor(ray / rays) / rays];
    let [column, row] = [(u + 1) * SIZE, (v + 1) * SIZE];
    for (const { x, y, bend, phase } of waves) {
      const texels = SIZE * bend * Math.sin(2 * Math.PI * (x * u + y * v + phase));
      column += x * texels;
      row += y * texels;
    }
    for (let corner = 0; corner < 4; corner++) {
      const [i, j] = [Math.floor(column) + (corner & 1), Math.floor(row) + (corner >> 1)];
      const share = (1 - Math.abs(column - i)) * (1 - Math.abs(row - j));
      light[j % SIZE * SIZE + i % SIZE] += share / CAUSTICS.raysPerTexel ** 2;
    }
  }
  return light;
}
