// How each kind of particle looks and falls.

import { type Colour, colourFromHex } from "../../scene/mod.ts";
import { Claim, Sprite, type Style } from "./style.ts";

const WHITE: Colour = [1, 1, 1];

export const FROTH: Style = {
  sprite: Sprite.froth,
  colour: [0.95, 0.97, 0.98],
  shade: [1, 1.18, 1.24],
  glow: 0.13,
  rim: WHITE,
  core: WHITE,
  heat: [-1, -1],
  opacity: 0.95,
  additive: 0,
  wear: [0.08, 0.8],
  crispness: 5,
  fadesIn: 0.04,
  radiusMetres: [0.14, 0.5],
  mostApparent: 0.05,
  seconds: 0.6,
  variety: 0.35,
  fallMetresPerSecondSquared: 16,
  dragPerSecond: 0.8,
  blurSeconds: 0.03,
  spinRadiansPerSecond: 0,
  yields: 1,
  fineness: 0.6,
  claim: Claim.spray,
  isFrill: false,
};

/** Its radius is only a guide to how much it covers. */
export const SHEET: Style = {
  ...FROTH,
  sprite: Sprite.sheet,
  wear: [0.05, 0.72],
  crispness: 4,
  radiusMetres: [0.36, 0.58],
  mostApparent: 0.1,
  variety: 0,
  fineness: 0,
  claim: Claim.sheet,
};

export const DROPLETS: Style = {
  ...FROTH,
  sprite: Sprite.droplets,
  wear: [0.1, 0.55],
  radiusMetres: [0.1, 0.3],
  seconds: 0.75,
  blurSeconds: 0.018,
  fineness: 1,
};

export const MIST: Style = {
  ...FROTH,
  sprite: Sprite.billow,
  opacity: 0.22,
  wear: [0.15, 0.4],
  crispness: 1.4,
  fadesIn: 0.2,
  radiusMetres: [0.4, 1.2],
  mostApparent: 0.09,
  seconds: 1,
  fallMetresPerSecondSquared: 3,
  dragPerSecond: 1.8,
  blurSeconds: 0,
  spinRadiansPerSecond: 1,
  fineness: 0.4,
  isFrill: true,
};

export const SMOKE: Style = {
  ...MIST,
  colour: colourFromHex("#9a94a0"),
  shade: [0.75, 0.75, 0.95],
  glow: 0,
  opacity: 0.95,
  wear: [0.05, 0.85],
  crispness: 5,
  fadesIn: 0.05,
  mostApparent: 0.2,
  fallMetresPerSecondSquared: -3,
  dragPerSecond: 2.5,
  fineness: 0.3,
  claim: Claim.blast,
  isFrill: false,
};

export const STEAM: Style = { ...SMOKE, colour: [0.92, 0.92, 0.94], shade: [1.1, 1.12, 1.2] };

/** It cools from the edges inwards, into smoke. */
export const FIRE: Style = {
  ...SMOKE,
  colour: colourFromHex("#7a6a70"),
  rim: [1, 0.24, 0.03],
  core: [1.7, 1.05, 0.2],
  heat: [0.68, -0.8],
  opacity: 1,
  fadesIn: 0.01,
};

/** The light of something breaking. */
export const FLASH: Style = {
  ...FIRE,
  sprite: Sprite.glow,
  rim: [1.2, 0.6, 0.15],
  core: [1.8, 1.4, 0.6],
  heat: [0.6, 0.2],
  additive: 0.85,
  wear: [0, 0.4],
  crispness: 1.3,
  radiusMetres: [1.3, 2],
  seconds: 0.15,
  variety: 0,
  fallMetresPerSecondSquared: 0,
  dragPerSecond: 0.1,
  yields: 0.6,
  fineness: 0,
};

export const EMBER: Style = {
  ...FLASH,
  rim: [1.5, 0.45, 0.05],
  additive: 0.2,
  crispness: 5,
  radiusMetres: [0.07, 0.035],
  seconds: 0.4,
  variety: 0.5,
  fallMetresPerSecondSquared: 14,
  dragPerSecond: 1,
  blurSeconds: 0.025,
  yields: 0,
  fineness: 0.6,
};

/** By boost level, in the colours of the meter's steps. */
const BOOST_COLOURS: Pick<Style, "rim" | "core">[] = [
  { rim: [0.05, 0.6, 1.5], core: [0.5, 1.3, 1.9] },
  { rim: [1.5, 0.42, 0.03], core: [1.8, 1.15, 0.25] },
  { rim: [1.4, 0.12, 1], core: [1.8, 0.7, 1.7] },
];

export const SPARKS = BOOST_COLOURS.map((colours): Style => ({ ...EMBER, ...colours }));

export const FLAMES = BOOST_COLOURS.map((colours): Style => ({
  ...EMBER,
  ...colours,
  sprite: Sprite.froth,
  heat: [0.42, 0.12],
  wear: [0.15, 0.6],
  additive: 0.05,
  crispness: 3,
  radiusMetres: [0.42, 0.55],
  mostApparent: 0.08,
  seconds: 0.22,
  variety: 0.3,
  fallMetresPerSecondSquared: -6,
  dragPerSecond: 0.3,
  blurSeconds: 0.04,
  fineness: 0.3,
}));

/** Lines of rushing air round a boat that is boosting or in a slipstream. */
export const WIND: Style = {
  ...DROPLETS,
  sprite: Sprite.glow,
  glow: 0.6,
  opacity: 0.7,
  wear: [0, 0],
  crispness: 2,
  radiusMetres: [0.045, 0.045],
  seconds: 0.45,
  fallMetresPerSecondSquared: 0,
  blurSeconds: 0.07,
  fineness: 0,
};

const tinted = (style: Style, ...hexes: string[]) =>
  hexes.map((hex): Style => ({ ...style, colour: colourFromHex(hex) }));

const STAR: Style = {
  ...SMOKE,
  sprite: Sprite.star,
  shade: [0.95, 0.78, 0.7],
  glow: 0.85,
  opacity: 1,
  wear: [0, 0.6],
  crispness: 14,
  radiusMetres: [0.34, 0.34],
  seconds: 0.9,
  fallMetresPerSecondSquared: 9,
  dragPerSecond: 0.35,
  spinRadiansPerSecond: 7,
  yields: 0.3,
  fineness: 0,
};

const CHIP: Style = { ...STAR, sprite: Sprite.chip, glow: 0.4, spinRadiansPerSecond: 14 };

export const DUST: Style = {
  ...SMOKE,
  colour: colourFromHex("#d2b48c"),
  shade: [1.6, 1.42, 1.22],
  opacity: 0.8,
  wear: [0.16, 0.78],
  crispness: 1.9,
  radiusMetres: [0.28, 1.25],
  mostApparent: 0.1,
  seconds: 1.1,
  fallMetresPerSecondSquared: -1.2,
  dragPerSecond: 1.7,
  fineness: 0.45,
  claim: Claim.spray,
};

export const CLOD: Style = {
  ...CHIP,
  colour: colourFromHex("#6b4a2e"),
  glow: 0,
  shade: [0.9, 0.85, 0.85],
  radiusMetres: [0.075, 0.06],
  seconds: 0.6,
  variety: 0.5,
  fallMetresPerSecondSquared: 18,
  fineness: 0.6,
  claim: Claim.spray,
};

export const STARS = tinted(STAR, "#ffe030", "#ff6a9c", "#60f4ff");
export const SPLINTERS = tinted(CHIP, "#ffc426", "#f030a0");
export const SHARDS = tinted(CHIP, "#7ae8ff", "#ffffff");
export const CONFETTI = tinted(
  {
    ...CHIP,
    radiusMetres: [0.16, 0.16],
    seconds: 2.4,
    fallMetresPerSecondSquared: 4,
    dragPerSecond: 0.9,
    fineness: 0.5,
  },
  ...["#ff4a3d", "#ffd21e", "#4fe04a", "#ff6fd0"],
);
