// The look of the interface: sun, surf and coral on deep navy, all leaning with the italic.

import { type Colour, colourFromHex, type Fill } from "../scene/mod.ts";

/** A fill, with the widths of its outline and of the shadow under it in ems of what it paints. */
export interface Paint extends Fill {
  outlineEms: number;
  shadowEms: number;
}

/** The typeface's own lean, eight degrees. */
export const SLANT = 0.14;
export const NAVY = colourFromHex("#0a1c4a");

export function solid(colour: Colour, alpha = 1): Paint {
  return { top: colour, bottom: colour, alpha, outline: NAVY, outlineEms: 0, shadowEms: 0 };
}

function shaded(top: string, bottom = top, alpha = 1): Paint {
  return { ...solid(colourFromHex(top), alpha), bottom: colourFromHex(bottom) };
}

/** Legible over foam and sky. */
export function outlined(paint: Paint, outlineEms = 0.09, outline = NAVY): Paint {
  return { ...paint, outlineEms, outline };
}

/** Outlined and raised off the picture, for the largest things. */
export function raised(paint: Paint): Paint {
  return { ...outlined(paint, 0.065), shadowEms: 0.055 };
}

export const INK = solid(NAVY);
export const WHITE = shaded("#ffffff");
export const MIST = shaded("#a5d8ff");
export const FOAM = shaded("#ffffff", "#c4ecff");
export const SUN = shaded("#fff05a", "#ffa41c");
export const LEMON = shaded("#ffe14a");
export const CORAL = shaded("#ff6a5c", "#e8204e");
export const SALMON = shaded("#ff9a8c");
export const SURF = shaded("#8dfcff", "#1fc4f0");
export const LIME = shaded("#c8ff5e", "#2fd466");
export const ORCHID = shaded("#ff9df0", "#f03cc8");
export const BRONZE = shaded("#ffd2a0", "#f07a34");

/** What small text sits on. */
export const GLASS = shaded("#123a86", "#0a1c4a", 0.86);
export const DEEP = shaded("#15449c", "#0a1c4a", 0.97);
export const LAGOON = shaded("#1472d0", "#0c48a8", 0.9);
export const VEIL = solid(NAVY, 0.5);
/** The unlit part of a meter. */
export const TRACK = shaded("#7fb8ff", "#7fb8ff", 0.28);

const MEDALS = [SUN, FOAM, BRONZE];

/** Gold, silver and bronze, and then the colour of the sea. */
export function placePaint(place: number): Paint {
  return MEDALS[place - 1] ?? SURF;
}
