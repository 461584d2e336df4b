// Finds the pixels of a blurred or compressed painting that leave no doubt as to what was meant.

import { clamp } from "../../game/mod.ts";
import { dot, nearestKind, SWATCHES } from "./swatches.ts";

export interface Painting {
  colours: Int32Array;
  width: number;
  height: number;
}

export const DOUBTFUL = 255;

/**
 * In levels of 255. No blend of two swatches comes `close` to a third. A colour that is no blend
 * need only be `alike`. One that changes by `ramp` on each side, the same way, is a blend.
 */
const LEVELS = { close: 10, alike: 30, ramp: 14 };
/** How far to each side a ramp is looked for: that of a hard brush, and that of a soft one. */
const RAMP_PIXELS = [2, 6];
/** A colour that stays the same so far each way was meant, however unlike a swatch it is. */
const FLAT_PIXELS = 4;
const WAYS = [[1, 0], [0, 1], [1, 1], [1, -1]];

export function sureKinds(painting: Painting): Uint8Array {
  const { colours, width, height } = painting, kinds = new Uint8Array(colours.length);
  for (let y = 0, pixel = 0; y < height; y++) {
    for (let x = 0; x < width; x++, pixel++) {
      const colour = colours[pixel], kind = nearestKind(colour), swatch = SWATCHES[kind];
      const isSure = colour === swatch || isPatch(painting, x, y, swatch) ||
        isFlat(painting, x, y) ||
        isWithin(colour, swatch, LEVELS.alike) && !isOnRamp(painting, x, y);
      kinds[pixel] = isSure ? kind : DOUBTFUL;
    }
  }
  return kinds;
}

/** Whether its colour lies between those on either side of it. */
function isOnRamp(painting: Painting, x: number, y: number): boolean {
  const colour = colourAt(painting, x, y);
  for (const reach of RAMP_PIXELS) {
    for (const way of WAYS) {
      const before = colourAt(painting, x - way[0] * reach, y - way[1] * reach);
      const after = colourAt(painting, x + way[0] * reach, y + way[1] * reach);
      if (dot(colour, before, after) < -LEVELS.ramp * LEVELS.ramp) return true;
    }
  }
  return false;
}

/** Noise can land a lone pixel close to any swatch, but hardly ever a square of four. */
function isPatch(painting: Painting, x: number, y: number, swatch: number): boolean {
  for (let corner = 0; corner < 4; corner++) {
    const colour = colourAt(painting, x + (corner & 1), y + (corner >> 1));
    if (!isWithin(colour, swatch, LEVELS.close)) return false;
  }
  return true;
}

function isFlat(painting: Painting, x: number, y: number): boolean {
  const colour = colourAt(painting, x, y);
  for (let step = -FLAT_PIXELS; step <= FLAT_PIXELS; step++) {
    if (colourAt(painting, x + step, y) !== colour) return false;
    if (colourAt(painting, x, y + step) !== colour) return false;
  }
  return true;
}

function isWithin(colour: number, swatch: number, levels: number): boolean {
  return dot(swatch, colour, colour) <= levels * levels;
}

function colourAt({ colours, width, height }: Painting, x: number, y: number): number {
  return colours[clamp(y, 0, height - 1) * width + clamp(x, 0, width - 1)];
}
