// Which events throw which particles.

import type { EventKind } from "../../scene/mod.ts";
import type { ParticleStyle } from "./particles.ts";
import {
  BLAST,
  CONFETTI,
  DROPLETS,
  FROTH,
  GLINT,
  SHARDS,
  SPARKS,
  SPLINTERS,
  STARS,
  WISP,
} from "./styles.ts";

type Range = readonly [least: number, most: number];

/** Particles that leave a level ring together. Speeds are metres a second. */
export interface Volley {
  styles: ParticleStyle[];
  count: number;
  ringMetres: number;
  aboveMetres: number;
  out: Range;
  up: Range;
  /** It is water, so it is left out over land and high in the air. */
  wet?: boolean;
}

export interface Burst {
  volleys: Volley[];
  /** The share of its racer's velocity that it keeps. */
  keeps: number;
  /** The event's amount at which it is as given here. Without it, it always is. */
  fullAt?: number;
  /** Its amount is a radius in metres: it grows with that, and leaves a ring of foam so wide. */
  foams?: boolean;
}

/** A ring that leaps up and out from round a hull. */
function leap(styles: ParticleStyle[], count: number, speed: number): Volley {
  const [out, up] = [[0.5 * speed, speed], [0.3 * speed, 0.95 * speed]] as const;
  return { styles, count, ringMetres: 1.3, aboveMetres: 0, out, up };
}

/** The same from above the deck, and closer together. */
function pop(styles: ParticleStyle[], count: number, speed: number): Volley {
  return { ...leap(styles, count, speed), ringMetres: 0.7, aboveMetres: 1.1 };
}

function single(style: ParticleStyle, aboveMetres: number, up = 0): Volley {
  return { styles: [style], count: 1, ringMetres: 0, aboveMetres, out: [0, 0], up: [up, up] };
}

// deno-fmt-ignore
const EXPLOSION: Volley[] = [
  single(BLAST.flash, 1.5),
  { ...single(BLAST.bang, 1.8), count: 2 },
  single(BLAST.core, 1.4, 4),
  { ...single(BLAST.plume, -0.8, 4.5), wet: true },
  { styles: BLAST.fire,    count: 12, ringMetres: 0.7, aboveMetres: 1,   out: [7, 18],  up: [0, 15] },
  { styles: [BLAST.smoke], count: 7,  ringMetres: 0.6, aboveMetres: 1.5, out: [2, 7],   up: [9, 17] },
  { styles: [BLAST.ember], count: 22, ringMetres: 1,   aboveMetres: 1,   out: [6, 22],  up: [6, 22] },
  { styles: [BLAST.froth], count: 12, ringMetres: 2,   aboveMetres: 0,   out: [11, 15], up: [1, 3],   wet: true },
  { styles: [BLAST.rain],  count: 14, ringMetres: 1.2, aboveMetres: 1,   out: [2, 7],   up: [10, 19], wet: true },
];

export const BURSTS: Partial<Record<EventKind, Burst>> = {
  splash: { keeps: 0.85, fullAt: 9, volleys: [leap([DROPLETS, FROTH, DROPLETS], 54, 7.5)] },
  bump: { keeps: 0.85, fullAt: 10, volleys: [leap([DROPLETS, FROTH], 24, 6)] },
  rescue: { keeps: 0.85, volleys: [leap([DROPLETS, FROTH], 44, 6)] },
  finish: { keeps: 0.85, volleys: [leap(CONFETTI, 120, 9)] },
  explosion: {
    keeps: 0,
    fullAt: 6,
    foams: true,
    volleys: EXPLOSION,
  },
  crate: {
    keeps: 0.9,
    volleys: [single(GLINT, 1), pop(SPLINTERS, 12, 9), pop(STARS, 6, 8)],
  },
  blocked: {
    keeps: 1,
    volleys: [
      single(GLINT, 1.5),
      { styles: SHARDS, count: 22, ringMetres: 2.6, aboveMetres: 1, out: [2, 7], up: [0, 8] },
    ],
  },
  hit: { keeps: 0.9, volleys: [pop([STARS[0]], 7, 7), pop([SPARKS[1]], 20, 9)] },
  trick: { keeps: 1, volleys: [pop(STARS, 10, 7.5), pop(SPARKS, 24, 8)] },
  "good-start": {
    keeps: 1,
    volleys: [pop([STARS[2], STARS[0]], 8, 7), leap([DROPLETS, FROTH], 40, 7)],
  },
  "item-used": { keeps: 0.95, volleys: [pop([WISP], 6, 4), pop([SPARKS[1]], 10, 6)] },
  eliminated: {
    keeps: 0.5,
    volleys: [
      single(GLINT, 1),
      { styles: [BLAST.soot], count: 12, ringMetres: 1, aboveMetres: 0.5, out: [1, 5], up: [1, 9] },
      pop([STARS[1]], 6, 9),
      leap([DROPLETS, FROTH], 36, 8),
    ],
  },
};
