// The streams of particles that come from boats and things.

import type { Thing, Vec3 } from "../../scene/mod.ts";
import type { ParticleStyle } from "./particles.ts";
import { FUME, ROCKET_FLAME, TWINKLE } from "./styles.ts";

/** A stream of particles from a place on a body, in the body's own axes. */
export interface Jet {
  perSecond: number;
  at: Vec3;
  /** Each particle starts within this of `at`. */
  scatter: Vec3;
  /** Metres a second, on top of the share of the body's own speed that it keeps. */
  push: Vec3;
  keeps: number;
}

export const BOW: Jet = {
  perSecond: 34,
  at: [0.85, 0, -0.1],
  scatter: [0.05, 0.05, 0.9],
  push: [4.2, 3, 0],
  keeps: 0.8,
};
export const PROPELLER: Jet = {
  perSecond: 28,
  at: [0, -0.1, 2.6],
  scatter: [0.2, 0, 0.2],
  push: [0, 3.6, 0],
  keeps: 0.78,
};
export const SKID: Jet = {
  perSecond: 60,
  at: [1, 0, 1.2],
  scatter: [0.1, 0.1, 1],
  push: [6, 5.2, 0],
  keeps: 0.85,
};
export const SPARK: Jet = {
  perSecond: 55,
  at: [0.85, 0.25, 2],
  scatter: [0.1, 0.1, 0.2],
  push: [2.2, 3.4, 0],
  keeps: 0.95,
};
export const EXHAUST: Jet = {
  perSecond: 80,
  at: [0, 0.45, 2.8],
  scatter: [0.06, 0.06, 0.1],
  push: [0, 0.6, 4],
  keeps: 0.97,
};
export const AIR: Jet = {
  perSecond: 16,
  at: [2.6, 1.9, -7],
  scatter: [1.2, 1.5, 3],
  push: [0, 0, 0],
  keeps: 0,
};

const NOZZLE: Jet = {
  perSecond: 70,
  at: [0, 0, 1.1],
  scatter: [0.04, 0.04, 0.1],
  push: [0, 0, 6],
  keeps: 0.85,
};
const FUMES: Jet = { ...NOZZLE, perSecond: 60, at: [0, -0.1, 2.4], push: [0, 0.4, 1], keeps: 0.45 };
const AURA: Jet = {
  perSecond: 10,
  at: [0, 1.1, 0],
  scatter: [1.5, 0.8, 1.5],
  push: [0, 1, 0],
  keeps: 0.7,
};

export const TRAILS: Record<NonNullable<Thing["trail"]>, [Jet, ParticleStyle][]> = {
  smoke: [[NOZZLE, ROCKET_FLAME], [FUMES, FUME]],
  sparkle: [[AURA, TWINKLE]],
};
