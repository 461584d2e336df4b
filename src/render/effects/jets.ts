// The streams of particles that come from boats, things, scenery and the sea.

import type { Thing } from "../../scene/mod.ts";
import { Claim, type Jet, jet, Spread, type Style } from "./style.ts";
import {
  DROPLETS,
  EMBER,
  FIRE,
  FLAMES,
  FROTH,
  MIST,
  SMOKE,
  SPARKS,
  STARS,
  STEAM,
  WIND,
} from "./styles.ts";

const BOW: Partial<Jet> = {
  spread: Spread.bothSides,
  at: [0.7, -0.05, -0.5],
  scatter: [0.05, 0.03, 0.6],
  push: [6, 5.4, 0],
  slowest: 0.55,
  stray: [0.4, 0.4, 0.5],
  keeps: 0.93,
};

const TAIL: Partial<Jet> = {
  at: [0, -0.1, 2.7],
  scatter: [0.1, 0, 0.1],
  push: [0, 10, 0],
  slowest: 0.5,
  stray: [0.9, 0.3, 1],
  keeps: 0.76,
  seconds: 1,
};

function skid(side: number): Jet[] {
  const fan: Partial<Jet> = {
    at: [side, 0, 1.2],
    scatter: [0.1, 0.1, 1],
    push: [8 * side, 8, 0],
    stray: [0.8, 0.6, 1],
    keeps: 0.88,
    seconds: 0.8,
  };
  return [
    jet(MIST, 10, fan),
    jet(FROTH, 75, { ...fan, radiusMetres: [0.25, 0.85] }),
    jet(DROPLETS, 50, { ...fan, stray: [2, 2, 2] }),
  ];
}

export const BOAT = {
  bow: [jet(FROTH, 170, BOW), jet(DROPLETS, 90, { ...BOW, stray: [1.6, 1.6, 1.5] })],
  tail: [
    jet(MIST, 12, TAIL),
    jet(FROTH, 95, { ...TAIL, radiusMetres: [0.16, 0.85] }),
    jet(DROPLETS, 50, { ...TAIL, stray: [2.2, 1.5, 2] }),
  ],
  skidLeft: skid(-1),
  skidRight: skid(1),
  rush: [
    jet(WIND, 32, { spread: Spread.bothSides, at: [2.6, 1.9, -7], scatter: [1.2, 1.5, 3] }),
  ],
};

/** Each by boost level. */
export const CHARGES = SPARKS.map((style) => [jet(style, 150, {
  spread: Spread.bothSides,
  at: [0.85, 0.25, 2],
  scatter: [0.1, 0.1, 0.2],
  push: [3, 4.5, 0],
  stray: [1.2, 1.2, 1.2],
  keeps: 0.97,
})]);
export const EXHAUSTS = FLAMES.map((style, level) => {
  const pipe: Partial<Jet> = { at: [0, 0.5, 2.8], push: [0, 1, 7], keeps: 1 };
  return [
    jet(style, 90, { ...pipe, stray: [0.7, 0.7, 0] }),
    jet(SPARKS[level], 50, { ...pipe, stray: [3, 3, 2] }),
  ];
});

export const TRAILS: Record<NonNullable<Thing["trail"]>, Jet[]> = {
  smoke: [
    jet(STEAM, 55, {
      at: [0, 0, 1.8],
      stray: [0.8, 0.8, 0.8],
      keeps: 0.4,
      radiusMetres: [0.25, 0.9],
      seconds: 0.8,
    }),
    jet(FLAMES[1], 90, { at: [0, 0, 1.1], push: [0, 0, 12], keeps: 1, radiusMetres: [0.6, 0.3] }),
  ],
  sparkle: [
    jet(STARS[0], 10, {
      at: [0, 1.1, 0],
      scatter: [1.5, 0.8, 1.5],
      keeps: 0.7,
      fallMetresPerSecondSquared: -1.5,
    }),
  ],
};

const GUST: Partial<Jet> = {
  scatter: [2.5, 0.1, 2.5],
  push: [0, 5, 0],
  stray: [1, 0.5, 1],
  lastsSeconds: 0.5,
  seconds: 1.1,
  fallMetresPerSecondSquared: 4,
  dragPerSecond: 1.8,
};

/** What a gale tears off one crest. */
export const SPINDRIFT = [
  jet(MIST, 3, { ...GUST, radiusMetres: [0.8, 2.2] }),
  jet(FROTH, 12, { ...GUST, radiusMetres: [0.3, 0.8], blurSeconds: 0.09, opacity: 0.7 }),
];

/** For a source one metre wide. */
function vent(style: Style, count: number, rise: number, rest: Partial<Jet>): Jet {
  return jet(style, count, {
    isEndless: 1,
    claim: Claim.scenery,
    isMist: false,
    scatter: [0.2, 0, 0.2],
    push: [0, rise, 0],
    slowest: 0.85,
    stray: [0.3, 0, 0.3],
    dragPerSecond: 0.4,
    fallMetresPerSecondSquared: -0.2 * rise,
    spinRadiansPerSecond: 0.5,
    variety: 0.25,
    ...rest,
  });
}

/** By how a socket's name starts. */
export const VENTS: Record<string, Jet[]> = {
  smoke: [vent(SMOKE, 30, 3, { seconds: 5, radiusMetres: [0.55, 2.3], crispness: 3 })],
  steam: [
    vent(STEAM, 16, 2.4, { seconds: 2.6, radiusMetres: [0.35, 1.3], crispness: 2, opacity: 0.7 }),
  ],
  mist: [
    vent(MIST, 12, 0.3, {
      seconds: 2,
      scatter: [0.4, 0.05, 0.4],
      radiusMetres: [0.25, 0.6],
      opacity: 0.6,
    }),
  ],
  fire: [
    vent(FIRE, 14, 2.6, {
      seconds: 0.7,
      radiusMetres: [0.6, 0.25],
      heat: [0.6, -0.25],
      blurSeconds: 0.08,
      fadesIn: 0.1,
      additive: 0.1,
    }),
    vent(EMBER, 6, 3.5, { seconds: 1.2, stray: [1, 1, 1], radiusMetres: [0.06, 0.03] }),
  ],
};
