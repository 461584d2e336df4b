// What goes on for as long as something is so: the form of it, and the warning of a threat.

import type { ClipName } from "../clips.ts";

export interface Loop {
  clip: ClipName;
  /** What it turns into as its `blend` goes to 1. */
  blendClip?: ClipName;
  gain: number;
  /** With 0 it has no place, and only those who follow that racer hear it. */
  reachMetres: number;
  priority: number;
}

/** Pips from the side that the soonest threat is on, faster as it nears. */
export const ALARM = {
  clip: "alarm",
  gain: 0.4,
  reachMetres: 30,
  priority: 10,
  /** From the ear. */
  metres: 8,
  farSeconds: 3,
  beatsPerSecond: { far: 2.5, near: 9 },
  /** By the threat's name. What lies in wait is lower than what flies. */
  rates: {
    "leader-rocket": 1.25,
    "mine": 0.67,
    "magnetic-mine": 0.67,
    "fake-crate": 0.67,
    "whirlpool": 0.5,
    "rogue-wave": 0.5,
  } as Record<string, number>,
} as const;
