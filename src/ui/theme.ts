// The look of the interface: sun, surf and coral on deep navy, all leaning with the italic.

import { type Colour, colourFromHex, type Fill } from "../scene/mod.ts";

/** A fill with an outline, measured in ems of what it paints. */
export interface Paint extends Fill {
  outlineEms: number;
  /** Text alone: its outline is drawn first, this much lower, and so doubles as a shadow. */
  shadowEms: number;
}

/** The typeface's own lean, eight degrees. */
export const SLANT = 0.14;
export const NAVY = colourFromHex("#0a1c4a");

export function solid(colour: Colour, alpha = 1): Paint {
  return { top: colour, bottom: colour, alpha, outline: NAVY, outlineEms: 0, shadowEms: 0 };
}

export function shaded(top: string, bottom = top, alpha = 1): Paint {
  return { ...solid(colourFromHex(top), alpha), bottom: colourFromHex(bottom) };
}

/** Legible over foam and sky. */
export function outlined(paint: Paint, outlineEms = 0.09, outline = NAVY): Paint {
  return { ...paint, outlineEms, outline };
}

/** Outlined and raised off the picture, for the largest things. */
export function raised(paint: Paint): Paint {
  return { ...outlined(paint, 0.1), shadowEms: 0.03 };
}

export const INK = solid(NAVY);
export const WHITE = shaded("#ffffff");
export const MIST = shaded("#a5d8ff");
export const FOAM = shaded("#ffffff", "#c4ecff");
export const SUN = shaded("#fff05a", "#ffa41c");
export const LEMON = shaded("#ffe14a");
export const CORAL = shaded("#ff8468", "#ff2f52");
export const SALMON = shaded("#ff9a8c");
export const SURF = shaded("#8dfcff", "#1fc4f0");
export const LIME = shaded("#c8ff5e", "#2fd466");
export const ORCHID = shaded("#ff9df0", "#f03cc8");
export const CREAM = shaded("#fffbe0", "#ffd978");
export const BRONZE = shaded("#ffc56e", "#f5701e");

/** Its outline is wide enough to fill in the dark squares. */
export const FLAG = outlined(WHITE, 0.125);

/** What small text sits on. */
export const GLASS = shaded("#0e3690", "#081c58", 0.9);
/** In a list of racers, the row of a person among several. */
export const HUMAN = shaded("#2472e0", "#1450bc", 0.95);
export const ALARM = shaded("#f03a48", "#c4103c");
export const DEEP = shaded("#15449c", "#0a1c4a", 0.97);
/** The unlit part of a meter. */
export const TRACK = shaded("#7fb8ff", "#7fb8ff", 0.28);

const MEDALS = [SUN, FOAM, BRONZE];

/** Gold, silver and bronze, and then the colour of the sea. */
export function placePaint(place: number): Paint {
  return MEDALS[place - 1] ?? SURF;
}
