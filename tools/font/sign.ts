// What plain signs are made of.

import { type Corner, polygon, shape } from "./drawing.ts";
import type { Detail, Outline } from "./outline.ts";

/** Coarser than an emblem's parts, since a sign is plain and takes only a thin outline. */
const SIGN: Detail = { texelsPerEm: 30, rangeTexels: 9 };

export type Ring = [corners: Corner[], rounding?: number];

export function sign(...rings: Ring[]): Outline {
  const contours = rings.map(([corners, rounding = 0]) => polygon(corners, rounding));
  return { path: shape(...contours), detail: SIGN };
}

export function hole(corners: Corner[], rounding = 0): Ring {
  return [corners.toReversed(), rounding];
}

export function moved(corners: Corner[], right: number, up: number): Corner[] {
  return corners.map(([x, y]) => [x + right, y + up]);
}
