// The coats that all models share, so that they look like one world.

import { coat } from "./kit/mod.ts";

/** Racing boats and their pilots. */
export const livery = {
  paint: coat("#ffffff", "paint"),
  deepPaint: coat("#a8a8a8", "paint"),
  white: coat("#fbf8f0", "gloss"),
  navy: coat("#222b45", "gloss"),
  rubber: coat("#30364a"),
  steel: coat("#8793a8", "gloss"),
  chrome: coat("#dde6f0", "gloss"),
  chromeShade: coat("#4a5f86", "gloss"),
  glass: coat("#2a86b8", "gloss"),
  glassGlint: coat("#b5f0ff", "gloss"),
  leather: coat("#f6e3bd"),
  teak: coat("#e09a4e", "wood"),
  mahogany: coat("#a8532a", "gloss"),
  mouth: coat("#8c2434"),
  skin: coat("#ffbe8c"),
  lifeJacket: coat("#ff8a1e"),
  headlight: coat("#ffe27a", "glow"),
  starboardLight: coat("#20e860", "glow"),
  tailLight: coat("#ff2a20", "glow"),
  afterburn: coat("#ff7a1a", "glow"),
};

/** Holiday colours for whatever is painted, sewn or inflated. */
export const bright = {
  white: coat("#fffaf0"),
  ink: coat("#1b2138"),
  red: coat("#f0342c"),
  coral: coat("#ff6f5e"),
  orange: coat("#ff7d14"),
  yellow: coat("#ffd21f"),
  green: coat("#17c455"),
  turquoise: coat("#1fcfc6"),
  blue: coat("#1d7be8"),
  pink: coat("#ff4f9a"),
  lamp: coat("#fff0a8", "glow"),
};

/** Power-ups and prizes. What must be seen from afar glows, so that shade never dulls it. */
export const arcade = {
  gold: coat("#ffc81e", "gloss"),
  deepGold: coat("#f08c0c", "gloss"),
  red: coat("#f5281e", "gloss"),
  green: coat("#2fdc3c", "gloss"),
  orange: coat("#ff8412", "gloss"),
  violet: coat("#7a34e8", "gloss"),
  iron: coat("#2c2f44", "gloss"),
  rust: coat("#b5501e"),
  deepRust: coat("#5e2c1e"),
  goldLight: coat("#f0c020", "glow"),
  pinkLight: coat("#e0208c", "glow"),
  redLight: coat("#e8180e", "glow"),
  whiteLight: coat("#ffffff", "glow"),
  foam: coat("#dce8ec", "glow"),
  shadedFoam: coat("#96cfe0", "glow"),
  waveGlass: coat("#18b4c4", "glow"),
  waveDepths: coat("#0c6cb4", "glow"),
};

export const nature = {
  leafDeep: coat("#17823e"),
  leaf: coat("#45b432"),
  leafSunlit: coat("#a4d936"),
  bark: coat("#94663f"),
  barkPale: coat("#d2a56c"),
  coconut: coat("#6d4526"),
  stone: coat("#d6d2cc", "paint-stone"),
  stonePale: coat("#fffaf0", "paint-stone"),
  stoneRusty: coat("#e0c2a0", "paint-stone"),
  stoneWet: coat("#747678", "paint-stone"),
  feather: coat("#aebccb"),
};

export const timber = {
  plank: coat("#d6a262", "wood"),
  beam: coat("#96613a", "wood"),
  dark: coat("#59392a", "wood"),
  weedy: coat("#3f5a45"),
  thatch: coat("#f0c765"),
  thatchOld: coat("#b98336"),
  canvas: coat("#f3e4c2"),
};

/** What towns are built of. */
export const masonry = {
  limestone: coat("#f2e3c6", "stone"),
  sandstone: coat("#d9b98c", "stone"),
  paving: coat("#d2bb9a", "stone"),
  brick: coat("#c4623f", "stone"),
  granite: coat("#b4b8bd", "stone"),
  weed: coat("#46583f", "stone"),
  tiles: coat("#d95b2e", "tiles"),
  copper: coat("#3fb8a0", "metal"),
  iron: coat("#26303c", "metal"),
  window: coat("#2f4f78", "window"),
};

/** Ships, rigs and cranes. */
export const steel = {
  white: coat("#f0f0ea", "metal"),
  yellow: coat("#ffc21a", "metal"),
  orange: coat("#ff6a1c", "metal"),
  red: coat("#d8352a", "metal"),
  blue: coat("#1f6fc0", "metal"),
  teal: coat("#1aa89c", "metal"),
  grey: coat("#7d8b99", "metal"),
  dark: coat("#2c3746", "metal"),
  rust: coat("#a8512a", "metal"),
};
