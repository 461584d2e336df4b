// The streams of particles that come from boats, things, scenery and the sea.

import { vec3 } from "gl-matrix";
import type { Motion, Thing } from "../../scene/mod.ts";
import { Claim, type Jet, jet, Spread, type Style } from "./style.ts";
import {
  DROPLETS,
  EMBER,
  FIRE,
  FLAMES,
  FROTH,
  MIST,
  SHEET,
  SMOKE,
  SPARKS,
  STARS,
  STEAM,
  WIND,
} from "./styles.ts";

/** A sheet is this many quads long, and has one more that is just being born. */
export const SHEET_QUADS = 8;

const FULL_SPEED_METRES_PER_SECOND = 26;

/** Water that a hull throws while it is afloat: a sheet, and the spray that breaks from it. */
export interface Wash {
  sheet: Jet;
  spray: Jet[];
  strength(motion: Motion): number;
}

function wash(shape: Partial<Jet>, perSecond: number, strength: Wash["strength"]): Wash {
  const sides = shape.spread === Spread.bothSides ? 2 : 1;
  const loose: Partial<Jet> = { ...shape, scatter: [0.1, 0, 0.4], slowest: 0.7 };
  return {
    sheet: jet(SHEET, sides * (SHEET_QUADS + 1), { ...shape, isEndless: 1 }),
    spray: [
      jet(MIST, 0.06 * perSecond, loose),
      jet(FROTH, 0.5 * perSecond, {
        ...loose,
        stray: [0.6, 0.5, 1],
        fadesIn: 0.25,
        isFrill: true,
        wear: [0.25, 0.85],
        blurSeconds: 0.02,
      }),
      jet(DROPLETS, perSecond, { ...loose, stray: [1.8, 1.6, 1.8] }),
    ],
    strength,
  };
}

function paceOf({ velocity }: Motion): number {
  return Math.min(1.1, vec3.length(velocity) / FULL_SPEED_METRES_PER_SECOND);
}

const BOW: Partial<Jet> = {
  spread: Spread.bothSides,
  at: [0.72, -0.05, -0.2],
  scatter: [-0.1, 0, -1.2],
  push: [7, 7.2, 0],
  slowest: 0.35,
  keeps: 0.98,
  seconds: 0.6,
};

/** It forks, so that the boat shows between its halves from astern. */
const TAIL: Partial<Jet> = {
  spread: Spread.bothSides,
  at: [0.12, -0.1, 2.6],
  push: [1.9, 12, 0],
  slowest: 0.35,
  stray: [1.1, 0, 0],
  keeps: 0.92,
  seconds: 0.95,
};

const skid = (side: number): Partial<Jet> => ({
  at: [side, 0, 1],
  scatter: [0, 0, -1.3],
  push: [10 * side, 10, 0],
  slowest: 0.3,
  keeps: 1,
  seconds: 0.7,
});

export const WASHES = [
  wash(BOW, 70, paceOf),
  wash(TAIL, 50, (motion) => motion.throttle * (0.35 + 0.65 * paceOf(motion))),
  ...[-1, 1].map((side) =>
    wash(skid(side), 60, (motion) => motion.drift === -side ? paceOf(motion) : 0)
  ),
];

export const RUSH = [
  jet(WIND, 32, { spread: Spread.bothSides, at: [2.6, 1.9, -7], scatter: [1.2, 1.5, 3] }),
];

/** Each by boost level. */
export const CHARGES = SPARKS.map((style) => [jet(style, 150, {
  spread: Spread.bothSides,
  at: [0.85, 0.25, 2],
  scatter: [0.1, 0.1, 0.2],
  push: [3, 4.5, 0],
  stray: [1.2, 1.2, 1.2],
  keeps: 0.97,
})]);

const exhausts = (place: Partial<Jet>, flame: Partial<Jet> = {}) =>
  FLAMES.map((style, level) => {
    const pipe: Partial<Jet> = { push: [0, 1, 7], keeps: 1, ...place };
    return [
      jet(style, 70, { ...pipe, stray: [0.7, 0.7, 0], ...flame }),
      jet(SPARKS[level], 50, { ...pipe, stray: [3, 3, 2] }),
    ];
  });
export const EXHAUSTS = exhausts({ at: [0, 0.5, 2.8] });
export const TAILPIPES = exhausts(
  { spread: Spread.bothSides, at: [0.38, 0.42, 2.3] },
  { count: 110, radiusMetres: [0.2, 0.36], stray: [0.4, 0.4, 0], seconds: 0.18 },
);

/** A column never ends, so it is not thrown as these are: see `columns.ts`. */
export const TRAILS: Partial<Record<NonNullable<Thing["trail"]>, Jet[]>> = {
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
  scatter: [1.5, 0.1, 1.5],
  push: [0, 6, 0],
  stray: [1, 0.5, 1],
  lastsSeconds: 0.5,
  seconds: 1.1,
  fallMetresPerSecondSquared: 4,
  dragPerSecond: 1.8,
  glow: 0.2,
  claim: Claim.scenery,
};

/** What a gale tears off one crest. */
export const SPINDRIFT = [
  jet(MIST, 2, { ...GUST, radiusMetres: [0.9, 2.4], opacity: 0.35 }),
  jet(FROTH, 10, {
    ...GUST,
    radiusMetres: [0.5, 1],
    blurSeconds: 0.16,
    opacity: 0.6,
    wear: [0.3, 0.7],
    crispness: 2.2,
    fadesIn: 0.15,
  }),
];

/** For a source one metre wide. */
function vent(style: Style, count: number, rise: number, rest: Partial<Jet>): Jet {
  return jet(style, count, {
    isEndless: 1,
    claim: Claim.scenery,
    mostApparent: 0.3,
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
  smoke: [vent(SMOKE, 22, 3, { seconds: 5, radiusMetres: [0.7, 2.3], crispness: 3 })],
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
