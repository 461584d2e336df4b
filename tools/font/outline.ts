// A shape waiting to be baked, whether a letter or an icon.

// @ts-types="@types/opentype.js"
import type { Path } from "opentype.js";

export const UNITS_PER_EM = 1000;

/** How finely a shape is stored. Half the range lies outside it, and bounds its drawn outline. */
export interface Detail {
  texelsPerEm: number;
  rangeTexels: number;
}

export interface Outline {
  /** In font units, with +Y up. */
  path: Path;
  detail: Detail;
}
