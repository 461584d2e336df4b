// The streams of particles that come from wheels, and the column over a rally's next checkpoint.

import { vec3 } from "gl-matrix";
import { type Colour, type Ground, type GroundName, GROUNDS } from "../../scene/mod.ts";
import type { Burst } from "./bursts.ts";
import { Claim, type Jet, jet, Spread, Sprite, type Style } from "./style.ts";
import { CLOD, DROPLETS, DUST, EMBER, FLASH, FROTH, SMOKE, STARS, STEAM } from "./styles.ts";

/** What wheels throw up from one ground. */
export interface Kick {
  /** At full strength in a slide. */
  stream: Jet[];
  /** The share of that which comes from speed alone. */
  rolling: number;
  landing: Burst;
}

/** Just behind the back tyres of a car of the usual size. */
const TYRES: Partial<Jet> = {
  spread: Spread.bothSides,
  at: [0.85, 0.15, 1.6],
  scatter: [0.12, 0.05, 0.15],
};

const cloud = (colour: Colour, count: number, rest?: Partial<Jet>) =>
  jet({ ...DUST, colour }, count, {
    ...TYRES,
    push: [1.3, 2, 1],
    stray: [0.8, 0.6, 0.8],
    keeps: 0.86,
    ...rest,
  });

const flung = (style: Style, count: number, rest?: Partial<Jet>) =>
  jet(style, count, { ...TYRES, push: [1.6, 7.5, 3], stray: [1.4, 1.4, 1], keeps: 0.9, ...rest });

const paler = (colour: Colour, share: number) =>
  vec3.lerp([0, 0, 0], colour, [1, 1, 1], share) as Colour;

const SOIL: Colour = [0.24, 0.15, 0.09];

const FORDING: Partial<Jet> = {
  at: [1, 0.1, -0.2],
  scatter: [0.1, 0, 1.3],
  push: [6, 6, 0],
  keeps: 0.95,
};

/** Each stream's first jet is also what a landing throws. */
const THROWN: Record<Ground["thrown"], [rolling: number, (colour: Colour) => Jet[]]> = {
  smoke: [0, () => [cloud(STEAM.colour, 60)]],
  dust: [0.5, (colour) => [cloud(paler(colour, 0.42), 70), flung({ ...CLOD, colour }, 50)]],
  clods: [0.35, (colour) => [
    flung({ ...CLOD, colour: paler(colour, 0.18), radiusMetres: [0.17, 0.14] }, 90),
    flung({ ...CLOD, colour: SOIL, radiusMetres: [0.15, 0.12] }, 70),
    cloud(paler(GROUNDS.mud.colour, 0.35), 14, { opacity: 0.5 }),
  ]],
  powder: [0.45, () => [cloud(FROTH.colour, 50, { shade: FROTH.shade }), flung(DROPLETS, 70)]],
  spray: [1, () => [
    flung({ ...FROTH, radiusMetres: [0.3, 0.8] }, 130, FORDING),
    flung(DROPLETS, 90, FORDING),
  ]],
  sparks: [1, () => [flung(EMBER, 140), cloud(SMOKE.colour, 30)]],
};

function kickOf({ thrown, colour }: Ground): Kick {
  const [rolling, streamOf] = THROWN[thrown], stream = streamOf(colour);
  const ring: Partial<Jet> = { spread: Spread.allRound, at: [1.4, 0.15, 0], push: [7, 2.5, 0] };
  return {
    stream,
    rolling,
    landing: { fullAt: 8, jets: [jet(stream[0], 26, { ...ring, keeps: 0.9 })] },
  };
}

export const KICKS = Object.fromEntries(
  Object.entries(GROUNDS).map(([name, ground]) => [name, kickOf(ground)]),
) as Record<GroundName, Kick>;

/** On a road in the rain. */
export const PUDDLES: Kick = {
  stream: [flung(DROPLETS, 80), cloud(FROTH.colour, 36, { opacity: 0.4, seconds: 0.7 })],
  rolling: 0.6,
  landing: KICKS.water.landing,
};

const RISING: Partial<Jet> = {
  spread: Spread.allRound,
  isEndless: 1,
  at: [1.8, 0, 0],
  push: [0, 22, 0],
  slowest: 0.6,
  seconds: 3.4,
  variety: 0.3,
  fallMetresPerSecondSquared: 0,
  dragPerSecond: 0.02,
  fadesIn: 0.01,
  yields: 0,
  claim: Claim.scenery,
};

/** About 60 m tall: streaks of light that show by day and night, and stars among them. */
export const COLUMN = [
  jet(FLASH, 30, {
    ...RISING,
    sprite: Sprite.glow,
    rim: [1.4, 0.9, 0.3],
    core: [1.6, 1.5, 1.1],
    heat: [0.5, 0.2],
    additive: 0.1,
    wear: [0.05, 0.3],
    crispness: 2.6,
    radiusMetres: [1.1, 0.9],
    mostApparent: 0.015,
    blurSeconds: 0.12,
  }),
  jet(STARS[0], 26, {
    ...RISING,
    at: [3.6, 0, 0],
    push: [0.5, 15, 0],
    radiusMetres: [1.3, 1],
    mostApparent: 0.03,
  }),
];
