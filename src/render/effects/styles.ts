// How each kind of particle looks.

import { colourFromHex } from "../../scene/mod.ts";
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
  variety: 0.3,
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

export const CONFETTI = ["#ff4a3d", "#ffd21e", "#4fe04a", "#ff6fd0"].map(colourFromHex).map((
  colour,
) => ({
  ...SPARKS[0],
  from: colour,
  to: colour,
  radiusMetres: 0.09,
  seconds: 1.8,
  fallMetresPerSecondSquared: 4,
  dragPerSecond: 0.9,
}));

function fading(from: string, to = from): Pick<ParticleStyle, "from" | "to"> {
  return { from: colourFromHex(from), to: colourFromHex(to) };
}

/** The light of something breaking. */
export const GLINT: ParticleStyle = {
  ...WIND,
  ...fading("#ffffff", "#ffe27a"),
  urgent: true,
  opacity: 1,
  glow: 0.6,
  radiusMetres: 1.3,
  growth: 1.5,
  seconds: 0.14,
  variety: 0,
  dragPerSecond: 0,
  blurSeconds: 0,
};

export const ROCKET_FLAME: ParticleStyle = {
  ...FLAMES[1],
  ...fading("#fff2a0", "#ff5a10"),
  urgent: true,
  radiusMetres: 0.62,
  seconds: 0.1,
};

export const STARS = ["#ffd820", "#ff5a8c", "#50f0ff"].map((hex): ParticleStyle => ({
  ...DROPLETS,
  ...fading(hex),
  solid: { model: "spangle", pose: "face-on" },
  radiusMetres: 0.33,
  growth: 1,
  seconds: 0.8,
  fallMetresPerSecondSquared: 9,
  dragPerSecond: 0.35,
}));

export const TWINKLE: ParticleStyle = {
  ...STARS[0],
  ...fading("#ffffff", "#ffd84a"),
  radiusMetres: 0.26,
  fallMetresPerSecondSquared: -1.5,
};

const splinters = (hex: string): ParticleStyle => ({
  ...STARS[0],
  ...fading(hex),
  solid: { model: "splinter", pose: "tumbling" },
  radiusMetres: 0.42,
  fallMetresPerSecondSquared: 16,
});

export const SPLINTERS = ["#ffc426", "#f0961a", "#f030a0"].map(splinters);
export const SHARDS = ["#7ae8ff", "#ffffff"].map(splinters);

export const WISP: ParticleStyle = {
  ...DROPLETS,
  ...fading("#ffffff", "#e4ecf8"),
  solid: { model: "puff", pose: "upright" },
  radiusMetres: 0.2,
  growth: 2.4,
  seconds: 0.5,
  fallMetresPerSecondSquared: -2,
};

export const FUME: ParticleStyle = { ...WISP, radiusMetres: 0.22, growth: 3.4, seconds: 0.55 };

const BILLOW: ParticleStyle = { ...WISP, growth: 1.5, dragPerSecond: 4.5 };

/** The parts of an explosion. */
export const BLAST = {
  flash: { ...GLINT, ...fading("#fffbe0", "#ffb030"), radiusMetres: 9, seconds: 0.2 },
  bang: {
    ...STARS[0],
    ...fading("#ffffff", "#fff060"),
    urgent: true,
    radiusMetres: 6.5,
    seconds: 0.17,
    variety: 0.15,
  },
  core: {
    ...BILLOW,
    ...fading("#ffe870", "#ff8a10"),
    radiusMetres: 3,
    growth: 1.1,
    seconds: 0.42,
    variety: 0,
  },
  fire: [fading("#ffc81e", "#ff4a0a"), fading("#ff7810", "#d8200a")].map((colours) => (
    { ...BILLOW, ...colours, radiusMetres: 1.6, seconds: 0.62, fallMetresPerSecondSquared: -7 }
  )),
  smoke: {
    ...BILLOW,
    ...fading("#54404a", "#c4c4e0"),
    radiusMetres: 0.9,
    growth: 2.6,
    seconds: 1.35,
    dragPerSecond: 2.6,
    fallMetresPerSecondSquared: -4,
  },
  soot: {
    ...BILLOW,
    ...fading("#3c3a54", "#b0b0d0"),
    radiusMetres: 0.55,
    seconds: 1.1,
    dragPerSecond: 2,
  },
  plume: {
    ...WISP,
    solid: { model: "plume", pose: "upright" },
    radiusMetres: 2.6,
    growth: 3.8,
    seconds: 1.15,
    variety: 0.05,
    dragPerSecond: 0,
    fallMetresPerSecondSquared: 13,
  },
  froth: {
    ...BILLOW,
    ...fading("#d4e4f8", "#9cd0f0"),
    radiusMetres: 0.9,
    seconds: 0.75,
    dragPerSecond: 2.2,
    fallMetresPerSecondSquared: 5,
  },
  ember: {
    ...SPARKS[1],
    ...fading("#fff2a0", "#ff6a10"),
    urgent: true,
    radiusMetres: 0.16,
    seconds: 0.7,
    blurSeconds: 0.025,
  },
  rain: { ...DROPLETS, urgent: true, radiusMetres: 0.5, seconds: 1.3, dragPerSecond: 0.7 },
} satisfies Record<string, ParticleStyle | ParticleStyle[]>;
