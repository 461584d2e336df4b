// What land can be made of: how each kind is painted, driven on, drawn and heard.

import { type Colour, colourFromHex } from "./geometry.ts";

export interface Ground {
  /** What stands for it in `ground.png`. Stored courses depend on these. */
  swatch: Colour;
  /** How hard dry tyres can pull, as a share of what they can on asphalt. */
  grip: number;
  /** The share of its speed that a car loses in a second. */
  dragPerSecond: number;
  colour: Colour;
  /** What wheels throw up. */
  thrown: "smoke" | "dust" | "clods" | "powder" | "spray" | "sparks";
  /** The loop that wheels make on it. */
  sound: string;
}

const ground = (
  swatch: string,
  grip: number,
  dragPerSecond: number,
  colour: string,
  thrown: Ground["thrown"],
  sound: string,
): Ground => (
  {
    swatch: colourFromHex(swatch),
    grip,
    dragPerSecond,
    colour: colourFromHex(colour),
    thrown,
    sound,
  }
);

// deno-fmt-ignore
const KINDS = {
  grass: ground("#00c000", 0.7, 0.2, "#58b02c", "clods", "roll-grass"),
  asphalt: ground("#404040", 1, 0.02, "#565a66", "smoke", "roll-asphalt"),
  dirt: ground("#c08040", 0.82, 0.08, "#c08a52", "dust", "roll-gravel"),
  sand: ground("#ffe080", 0.62, 0.34, "#fbe6b0", "dust", "roll-gravel"),
  mud: ground("#603000", 0.5, 0.62, "#63432a", "clods", "roll-mud"),
  snow: ground("#ffffff", 0.5, 0.14, "#f4f8ff", "powder", "roll-snow"),
  ice: ground("#80ffff", 0.22, 0.01, "#a9e2f5", "powder", "roll-ice"),
  water: ground("#0040ff", 0.55, 0.9, "#2f9fd8", "spray", "roll-water"),
  lava: ground("#ff0000", 0.5, 0.8, "#ff5a14", "sparks", "roll-gravel"),
  cobbles: ground("#8040a0", 1, 0.02, "#a08f86", "smoke", "roll-cobbles"),
  paving: ground("#e090e0", 1, 0.02, "#ecd9b4", "smoke", "roll-asphalt"),
};

export type GroundName = keyof typeof KINDS;
export const GROUNDS: Record<GroundName, Ground> = KINDS;
/** A ground map holds indices of this. */
export const GROUND_NAMES = Object.keys(KINDS) as GroundName[];
