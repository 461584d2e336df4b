// All that can be said about a kind of particle. `particle_data.wgsl` takes these fields by name.

import { vec3 } from "gl-matrix";
import type { Colour, Vec3 } from "../../scene/mod.ts";

/** The cells of `sprites.png`. The billow has a twin in the next one. */
export const Sprite = {
  billow: 0,
  froth: 2,
  sheet: 3,
  droplets: 4,
  glow: 5,
  star: 6,
  chip: 7,
} as const;

/** Who gives way when there is too much to draw: each claims its share of the cover in this order. */
export const Claim = { scenery: 0, sheet: 1, blast: 2, spray: 3 } as const;

/** How a jet is repeated about its body's upright axis. */
export const Spread = { once: 0, bothSides: 1, allRound: 2 } as const;

export interface Style {
  /** With `sheet`, its quads join into one surface, from the slowest path to the fastest. */
  sprite: number;
  colour: Colour;
  /** Multiplies its colour on the side away from the light. */
  shade: Colour;
  /** The share of its colour that shows whatever the light. */
  glow: number;
  /** While it is hot: the colours of its edge and of its heart, which bloom above 1. */
  rim: Colour;
  core: Colour;
  /** At birth and at death. It is all aflame at 1, and the last ember goes out at -1. */
  heat: [number, number];
  opacity: number;
  /** 1 adds light, and 0 covers what is behind. */
  additive: number;
  /** How much of the sprite has worn away at birth and at death, and how crisp its edge is. */
  wear: [number, number];
  crispness: number;
  /** The share of its life that it takes to appear. */
  fadesIn: number;
  /** At birth and at death. */
  radiusMetres: [number, number];
  /** It is drawn no bigger than this, as a share of the picture's height. */
  mostApparent: number;
  seconds: number;
  /** Its size and its life each fall short by up to this share. */
  variety: number;
  fallMetresPerSecondSquared: number;
  /** How quickly it takes up the speed of the wind. Above 0. */
  dragPerSecond: number;
  /** It is drawn out over the distance that it moves from its source in this time. With 0, it spins. */
  blurSeconds: number;
  spinRadiansPerSecond: number;
  /** How far it fades where it would hide the boat that a view follows. */
  yields: number;
  /** From 0, as many on every tier and at any distance, to 1, as many as can be afforded. */
  fineness: number;
  claim: number;
  /** The lowest tier does without it. */
  isFrill: boolean;
}

/** Particles that leave a body, in the body's own axes. */
export interface Jet extends Style {
  /** How many leave in a second, or in a burst, or are in the air over a vent. */
  count: number;
  spread: number;
  at: Vec3;
  /** Each starts within this of `at`. */
  scatter: Vec3;
  /** Metres a second for the fastest. The slowest has the share `slowest` of it. */
  push: Vec3;
  slowest: number;
  /** Each strays from that by up to this. A sheet's two edges take the extremes of this and `scatter`. */
  stray: Vec3;
  /** The share of the body's own velocity that it keeps. */
  keeps: number;
  /** A burst's particles leave over this time. */
  lastsSeconds: number;
  /** Each is born again as it dies. */
  isEndless: number;
  /** A burst leaves it out over anything else, and high in the air. */
  madeOf: "water" | "earth" | undefined;
  /** Bounds that `jet` works out from the rest: off the body's keel line, and in metres a second. */
  startsWithinMetres: number;
  fastest: number;
}

const AT_REST: Omit<Jet, keyof Style | "count"> = {
  spread: Spread.once,
  at: [0, 0, 0],
  scatter: [0, 0, 0],
  push: [0, 0, 0],
  slowest: 0.5,
  stray: [0, 0, 0],
  keeps: 0,
  lastsSeconds: 0,
  isEndless: 0,
  madeOf: undefined,
  startsWithinMetres: 0,
  fastest: 0,
};

export function jet(style: Style, count: number, rest: Partial<Jet> = {}): Jet {
  // Built up field by field, all have one shape in V8, which then reads them without garbage.
  const made: Jet = Object.assign({}, style, AT_REST, { count }, rest);
  made.startsWithinMetres = Math.hypot(made.at[0], made.at[1]) + vec3.length(made.scatter);
  made.fastest = vec3.length(made.push) + vec3.length(made.stray);
  return made;
}
