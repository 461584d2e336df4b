// A ceiling of cloud, seen from below: how thick it is, and which way it thickens, east and south.

import type { ImageData } from "fast-png";
import { paint } from "./image.ts";
import { tilingCells, tilingNoise } from "./patterns.ts";

const SIZE = 256;

/** Billows on billows: how many fit across, and how much each size counts. */
const BILLOWS = [[6, 0.34], [13, 0.2], [27, 0.1]];

/** The last channel is soft blotches, for whatever must not be the same all over. */
export function deck(): ImageData {
  const banks = tilingNoise(31, 4, 3, 0.5);
  const blotches = tilingNoise(32, 7, 3, 0.55);
  const billows = BILLOWS.map(([count]) => tilingCells(33 + count, count));
  const heap = (u: number, v: number) =>
    0.5 + 0.24 * banks(u, v) +
    billows.reduce((sum, cells, at) => sum + BILLOWS[at][1] * (0.26 - cells(u, v).toSeed ** 2), 0);
  const step = 2.5 / SIZE;
  return paint(SIZE, SIZE, (u, v) => [
    heap(u, v),
    0.5 + 1.6 * (heap(u + step, v) - heap(u - step, v)),
    0.5 + 1.6 * (heap(u, v + step) - heap(u, v - step)),
    0.5 + 0.36 * blotches(u, v),
  ]);
}
