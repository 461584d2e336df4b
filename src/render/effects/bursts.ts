// Which events throw which particles.

import type { EventKind } from "../../scene/mod.ts";
import { Claim, type Jet, jet, Spread, type Style } from "./style.ts";
import {
  CLOD,
  CONFETTI,
  DROPLETS,
  DUST,
  EMBER,
  FIRE,
  FLASH,
  FROTH,
  MIST,
  SHARDS,
  SMOKE,
  SPARKS,
  SPLINTERS,
  STARS,
  STEAM,
} from "./styles.ts";

export interface Burst {
  jets: Jet[];
  /** The event's amount at which it is as given here. Without it, it always is. */
  fullAt?: number;
  /** Its amount is a radius in metres: it grows with that, and leaves a ring of foam so wide. */
  foams?: boolean;
}

/** A ring that leaps up and out from round a hull. */
function leap(style: Style, count: number, speed: number, rest?: Partial<Jet>): Jet {
  return jet(style, count, {
    spread: Spread.allRound,
    at: [1.3, 0, 0],
    push: [0.85 * speed, 0.8 * speed, 0],
    stray: [0.15 * speed, 0.2 * speed, 0.15 * speed],
    keeps: 0.9,
    ...rest,
  });
}

/** The same from above the deck, and closer together. */
function pop(style: Style, count: number, speed: number): Jet {
  return leap(style, count, speed, { at: [0.7, 1.1, 0], slowest: 0.7, keeps: 0.95 });
}

/** From a hull or from wheels, whichever it is. */
function puff(count: number, speed: number): Jet[] {
  const dust = leap(DUST, count / 4, speed, { madeOf: "earth", push: [speed, 0.3 * speed, 0] });
  return [...splash(count, speed), dust];
}

function splash(count: number, speed: number): Jet[] {
  const crown: Partial<Jet> = { madeOf: "water", lastsSeconds: 0.08, seconds: 0.8 };
  return [
    leap(MIST, count / 10, speed, crown),
    leap(FROTH, count, speed, {
      ...crown,
      radiusMetres: [0.3, 0.7],
      wear: [0.2, 0.9],
      blurSeconds: 0.055,
    }),
    leap(DROPLETS, count / 2, 1.2 * speed, crown),
  ];
}

const GLINT = jet(FLASH, 1, { at: [0, 1.2, 0], keeps: 0.95 });

function blast(style: Style, count: number, rest: Partial<Jet>): Jet {
  return jet(style, count, {
    spread: Spread.allRound,
    claim: Claim.blast,
    mostApparent: FIRE.mostApparent,
    yields: 1,
    ...rest,
  });
}

/** Back to front. */
const EXPLOSION = [
  blast(FROTH, 34, {
    madeOf: "water",
    at: [0.7, 0, 0],
    push: [1.6, 28, 0],
    slowest: 0.3,
    stray: [1, 0, 1],
    lastsSeconds: 0.25,
    radiusMetres: [0.9, 2.1],
    seconds: 2,
    fallMetresPerSecondSquared: 17,
    blurSeconds: 0.07,
    fineness: 0.45,
  }),
  blast(SMOKE, 9, {
    at: [0.8, 2, 0],
    push: [3.5, 11, 0],
    stray: [2, 2, 2],
    lastsSeconds: 0.25,
    radiusMetres: [1, 2.6],
    seconds: 2,
    heat: [-0.2, -3],
    rim: FIRE.rim,
    core: FIRE.core,
  }),
  blast(FIRE, 18, {
    at: [0.4, 1.2, 0],
    push: [11, 10, 0],
    slowest: 0.2,
    stray: [2, 8, 2],
    lastsSeconds: 0.05,
    radiusMetres: [1.5, 2.9],
    seconds: 1.15,
    dragPerSecond: 4.5,
    fallMetresPerSecondSquared: -14,
  }),
  blast(FROTH, 26, {
    madeOf: "water",
    at: [2, 0, 0],
    push: [11, 7, 0],
    slowest: 0.7,
    stray: [1, 2, 1],
    radiusMetres: [0.5, 1.3],
    seconds: 1,
    dragPerSecond: 1.5,
    fallMetresPerSecondSquared: 12,
  }),
  blast(DUST, 14, {
    madeOf: "earth",
    at: [2, 0.4, 0],
    push: [15, 1.5, 0],
    slowest: 0.7,
    radiusMetres: [0.8, 2],
    seconds: 1.4,
  }),
  blast(CLOD, 40, {
    madeOf: "earth",
    at: [1, 0, 0],
    push: [8, 19, 0],
    stray: [3, 4, 3],
    radiusMetres: [0.3, 0.26],
    seconds: 1.8,
  }),
  blast(EMBER, 44, {
    at: [0.8, 1, 0],
    push: [17, 16, 0],
    stray: [6, 9, 6],
    radiusMetres: [0.11, 0.06],
    seconds: 1.2,
  }),
  blast(FLASH, 1, { at: [0, 1.8, 0], radiusMetres: [4, 6], seconds: 0.1 }),
];

export const BURSTS: Partial<Record<EventKind, Burst>> = {
  splash: { fullAt: 9, jets: splash(70, 8) },
  bump: { fullAt: 10, jets: [...puff(26, 6), pop(EMBER, 14, 7)] },
  "stand-smashed": { jets: [pop(DUST, 8, 5), ...SPLINTERS.map((style) => pop(style, 5, 8))] },
  rescue: { jets: puff(50, 6) },
  finish: { jets: CONFETTI.map((style) => leap(style, 36, 10)) },
  explosion: { fullAt: 6, foams: true, jets: EXPLOSION },
  crate: { jets: [GLINT, ...SPLINTERS.map((style) => pop(style, 7, 9)), pop(STARS[0], 5, 8)] },
  blocked: { jets: [GLINT, ...SHARDS.map((style) => leap(style, 11, 6, { at: [2.6, 1, 0] }))] },
  hit: { jets: [pop(STARS[0], 7, 7), pop(EMBER, 30, 9)] },
  trick: { jets: [...STARS.map((style) => pop(style, 4, 7.5)), pop(SPARKS[0], 30, 8)] },
  "good-start": { jets: [pop(STARS[2], 4, 7), pop(STARS[0], 4, 7), ...puff(40, 7)] },
  "item-used": {
    jets: [pop({ ...STEAM, radiusMetres: [0.2, 0.55], seconds: 0.5 }, 6, 4), pop(EMBER, 12, 6)],
  },
  eliminated: { jets: [pop(SMOKE, 12, 6), GLINT, pop(STARS[1], 6, 9), ...puff(36, 8)] },
};
