import type { Sound, Take } from "../kit/mod.ts";

export interface Recipe {
  seconds: number;
  isLoop: boolean;
  /** Of the file. Dull sounds take less memory at a lower rate. */
  rate: number;
  /** For Vorbis, from -1 to 10. */
  quality: number;
  make(take: Take): Sound;
}

export type Recipes = Record<string, Recipe>;

export const DULL = 16_000;
export const BRIGHT = 32_000;
const USUAL = 24_000;

/** Below `fine`, the coding noise on either side of a dull loop's seam can meet in a faint tick. */
export const QUALITY = { fine: 7, compact: 1 };

export function shot(seconds: number, make: Recipe["make"], rate = USUAL): Recipe {
  return { seconds, isLoop: false, rate, quality: QUALITY.fine, make };
}

export function loop(seconds: number, make: Recipe["make"], rate = USUAL): Recipe {
  return { seconds, isLoop: true, rate, quality: QUALITY.fine, make };
}

/** The same sounds in files of half the size, but for those that the coding would spoil. */
export function compact(recipes: Recipes, spared?: RegExp): Recipes {
  return Object.fromEntries(
    Object.entries(recipes).map((
      [name, recipe],
    ) => [name, spared?.test(name) ? recipe : { ...recipe, quality: QUALITY.compact }]),
  );
}
