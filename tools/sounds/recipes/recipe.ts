import type { Sound, Take } from "../kit/mod.ts";

export interface Recipe {
  seconds: number;
  isLoop: boolean;
  /** Of the file. Dull sounds take less memory at a lower rate. */
  rate: number;
  make(take: Take): Sound;
}

export type Recipes = Record<string, Recipe>;

export const DULL = 16_000;
export const BRIGHT = 32_000;
const USUAL = 24_000;

export function shot(seconds: number, make: Recipe["make"], rate = USUAL): Recipe {
  return { seconds, isLoop: false, rate, make };
}

export function loop(seconds: number, make: Recipe["make"], rate = USUAL): Recipe {
  return { seconds, isLoop: true, rate, make };
}
