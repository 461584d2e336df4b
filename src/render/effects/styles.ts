// How each kind of particle looks, and which events throw which.

import { colourFromHex, type EventKind } from "../../scene/mod.ts";
import { type ParticleStyle, Sprite } from "./particles.ts";

const WHITE = colourFromHex("#ffffff");

export const DROPLETS: ParticleStyle = {
  sprite: Sprite.droplets,
  from: WHITE,
  to: colourFromHex("#dff6ff"),
  opacity: 0.95,
  glow: 0,
  radiusMetres: 0.17,
  growth: 2.2,
  seconds: 0.45,
  fallMetresPerSecondSquared: 14,
  dragPerSecond: 1.5,
  blurSeconds: 0.006,
};

export const FROTH: ParticleStyle = {
  ...DROPLETS,
  sprite: Sprite.puff,
  opacity: 0.8,
  radiusMetres: 0.15,
  growth: 2.2,
  seconds: 0.3,
  blurSeconds: 0.012,
};

/** Lines of rushing air round a boat that is boosting or in a slipstream. */
export const WIND: ParticleStyle = {
  ...DROPLETS,
  sprite: Sprite.glow,
  to: WHITE,
  opacity: 0.75,
  radiusMetres: 0.045,
  growth: 1,
  seconds: 0.4,
  fallMetresPerSecondSquared: 0,
  blurSeconds: 0.07,
};

/** By boost level, in the colours of the meter's steps. */
const BOOST_COLOURS = ["#38d6ff", "#ffb21e", "#ff4fd0"].map(colourFromHex);

export const SPARKS = BOOST_COLOURS.map((colour): ParticleStyle => ({
  ...DROPLETS,
  sprite: Sprite.bead,
  from: colour,
  to: colour,
  opacity: 1,
  glow: 0.1,
  radiusMetres: 0.055,
  growth: 0.6,
  seconds: 0.3,
  blurSeconds: 0.018,
}));

export const FLAMES = BOOST_COLOURS.map((colour): ParticleStyle => ({
  ...WIND,
  from: colourFromHex("#fff2b0"),
  to: colour,
  opacity: 1,
  glow: 0.15,
  radiusMetres: 0.36,
  growth: 0.7,
  seconds: 0.16,
  blurSeconds: 0.02,
}));

const CONFETTI = ["#ff4a3d", "#ffd21e", "#4fe04a", "#ff6fd0"].map(colourFromHex).map((colour) => ({
  ...SPARKS[0],
  from: colour,
  to: colour,
  radiusMetres: 0.09,
  seconds: 1.8,
  fallMetresPerSecondSquared: 4,
  dragPerSecond: 0.9,
}));

export interface Burst {
  styles: ParticleStyle[];
  count: number;
  metresPerSecond: number;
  /** The event's amount at which the burst has this count and speed. Without it, it always does. */
  fullAt?: number;
}

export const BURSTS: Partial<Record<EventKind, Burst>> = {
  splash: { styles: [DROPLETS, FROTH, DROPLETS], count: 54, metresPerSecond: 7.5, fullAt: 9 },
  bump: { styles: [DROPLETS, FROTH], count: 24, metresPerSecond: 6, fullAt: 10 },
  rescue: { styles: [DROPLETS, FROTH], count: 44, metresPerSecond: 6 },
  finish: { styles: CONFETTI, count: 120, metresPerSecond: 9 },
};
