// The colours that stand for each kind of ground. Here a colour is one number, 0xrrggbb.

import { GROUND_NAMES, GROUNDS } from "../../scene/mod.ts";

/** Red, green and blue from 0 to 255, in the order of `GROUND_NAMES`. */
export const PALETTE = GROUND_NAMES.map((name) =>
  GROUNDS[name].swatch.map((part) => Math.round(255 * part))
);

export const SWATCHES = PALETTE.map(([red, green, blue]) => red << 16 | green << 8 | blue);

/** Of the ways from `origin` to two other colours. */
export function dot(origin: number, a: number, b: number): number {
  const red = origin >> 16, green = origin >> 8 & 255, blue = origin & 255;
  return ((a >> 16) - red) * ((b >> 16) - red) +
    ((a >> 8 & 255) - green) * ((b >> 8 & 255) - green) +
    ((a & 255) - blue) * ((b & 255) - blue);
}

export function nearestKind(colour: number): number {
  let nearest = 0, least = Infinity;
  for (let kind = 0; kind < SWATCHES.length; kind++) {
    const squared = dot(colour, SWATCHES[kind], SWATCHES[kind]);
    if (squared < least) {
      least = squared;
      nearest = kind;
    }
  }
  return nearest;
}
