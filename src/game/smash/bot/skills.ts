// A skill is only a row of habits.

import type { Skill } from "../../setup.ts";

export interface Habits {
  /** It looks about it once in this many ticks, and acts on that until the next look. */
  lookTicks: number;
  /** The share of the tyres' grip that it dares to use in a corner and under braking. */
  daring: number;
  /** The share of its top speed at which it drives about, when it is not running at a stand. */
  pace: number;
  /** How far out of its way it will go to keep clear of a defender. */
  detourMetres: number;
  /** How far ahead it sees a defender coming, and swerves. */
  dodgeSeconds: number;
  /** How near an attacker must be for it to go for him. */
  pounceMetres: number;
  /** How much of his movement it allows for. */
  leadShare: number;
  /** The chance, at each look, that it takes an opening for its power-up. */
  cunning: number;
}

export const HABITS: Record<Skill, Habits> = {
  novice: {
    lookTicks: 10,
    daring: 0.45,
    pace: 0.52,
    detourMetres: 0,
    dodgeSeconds: 0,
    pounceMetres: 18,
    leadShare: 0.3,
    cunning: 0.1,
  },
  skilled: {
    lookTicks: 6,
    daring: 0.72,
    pace: 0.85,
    detourMetres: 30,
    dodgeSeconds: 0.6,
    pounceMetres: 34,
    leadShare: 0.9,
    cunning: 0.4,
  },
  expert: {
    lookTicks: 4,
    daring: 0.85,
    pace: 1.4,
    detourMetres: 60,
    dodgeSeconds: 1.5,
    pounceMetres: 40,
    leadShare: 1,
    cunning: 1,
  },
};
