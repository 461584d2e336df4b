// What goes on for as long as something is so: engines, water, things in flight, and warnings.

import type { Motion, Weather } from "../../scene/mod.ts";
import type { ClipName } from "../clips.ts";
import { ramp } from "../curves.ts";

export interface Loop {
  clip: ClipName;
  /** What it turns into as its `blend` goes to 1. */
  blendClip?: ClipName;
  gain: number;
  /** With 0 it has no place, and only those who follow that racer hear it. */
  reachMetres: number;
  priority: number;
}

/** A loop that follows how a vehicle moves. `pace` is 1 at its top speed. */
export interface Layer extends Loop {
  level(motion: Motion, pace: number): number;
  rate(motion: Motion, pace: number): number;
  blend?(motion: Motion): number;
  /** What is left of it for those who follow that racer, so that they can hear the others. */
  ownShare?: number;
}

export interface Vehicle {
  topSpeedMetresPerSecond: number;
  layers: Layer[];
}

/** As rates of an engine's clips. */
const REVS = { idle: 0.42, throttle: 0.24, pace: 0.58, racing: 1.62 };

/** The propeller is clear of the water below the first of these, and bites fully above the second. */
const BITE_WETNESS = [0, 0.45];

const bite = ({ wetness }: Motion) => ramp(BITE_WETNESS[0], BITE_WETNESS[1], wetness);

const engine = (clip: ClipName, blendClip: ClipName): Layer => ({
  clip,
  blendClip,
  gain: 1.05,
  ownShare: 0.85,
  reachMetres: 9,
  priority: 3,
  level: ({ throttle }, pace) => 0.4 + 0.35 * throttle + 0.25 * Math.min(1, pace),
  rate(motion, pace) {
    const loaded = REVS.idle + REVS.throttle * motion.throttle + REVS.pace * pace;
    const free = REVS.idle + (REVS.racing - REVS.idle) * motion.throttle;
    return free + (loaded - free) * bite(motion);
  },
  blend: (motion) => 1 - motion.throttle * (0.7 + 0.3 * bite(motion)),
});

const HULL: Layer[] = [{
  clip: "water",
  gain: 0.32,
  reachMetres: 5,
  priority: 1,
  level: ({ wetness }, pace) => wetness * pace,
  rate: (_, pace) => 0.7 + 0.45 * pace,
}, {
  clip: "spray",
  gain: 0.42,
  reachMetres: 6,
  priority: 1.5,
  level: (motion, pace) => Math.abs(motion.drift) * bite(motion) * pace,
  rate: ({ boost }) => 0.85 + 0.3 * boost,
}, {
  clip: "burn",
  gain: 0.38,
  reachMetres: 8,
  priority: 2,
  level: ({ boosting }) => boosting ? 1 : 0,
  rate: ({ boostLevel }) => 0.85 + 0.1 * boostLevel,
}, {
  clip: "wind",
  gain: 0.28,
  reachMetres: 0,
  priority: 1,
  level: ({ slipstream }, pace) => 0.15 + 0.85 * pace * pace + 0.6 * slipstream,
  rate: ({ slipstream }, pace) => 0.7 + 0.6 * pace + 0.4 * slipstream,
}];

const boat = (on: ClipName, off: ClipName): Vehicle => (
  { topSpeedMetresPerSecond: 28.5, layers: [engine(on, off), ...HULL] }
);

/** By model. */
export const VEHICLES: Record<string, Vehicle> = {
  skipjack: boat("engine-skipjack-on", "engine-skipjack-off"),
  wasp: boat("engine-wasp-on", "engine-wasp-off"),
  barracuda: boat("engine-barracuda-on", "engine-barracuda-off"),
  walrus: boat("engine-walrus-on", "engine-walrus-off"),
};

const ROCKET = { clip: "rocket", gain: 1.3, reachMetres: 16, priority: 6 } as const;

/** By model. They grow and fade with the thing's scale. */
export const THING_LOOPS: Record<string, Loop & { rate: number }> = {
  "rocket": { ...ROCKET, rate: 1 },
  "triple-rocket": { ...ROCKET, rate: 1.2 },
  "homing-rocket": { ...ROCKET, rate: 0.88 },
  "leader-rocket": { ...ROCKET, rate: 0.68, reachMetres: 30 },
  "magnetic-mine": { clip: "magnet", gain: 0.8, reachMetres: 7, priority: 3, rate: 1 },
  "whirlpool": { clip: "whirlpool", gain: 1.2, reachMetres: 14, priority: 3, rate: 1 },
  "wave-crest": { clip: "wave", gain: 1.5, reachMetres: 25, priority: 4, rate: 1 },
  "shield": { clip: "shield", gain: 0.3, reachMetres: 4, priority: 1.5, rate: 1 },
};

/** A wind is heard from the first of these speeds, and fully at the second. */
const GALE_METRES_PER_SECOND = [6, 20];

/** All round every listener. At its full level, its pitch has changed by the share `rise`. */
export const WEATHER_LOOPS: (Loop & { rise: number; level(weather: Weather): number })[] = [
  { clip: "rain", gain: 0.4, reachMetres: 0, priority: 2, rise: -0.1, level: ({ rain }) => rain },
  {
    clip: "gale",
    gain: 0.55,
    reachMetres: 0,
    priority: 2,
    rise: 0.35,
    level: ({ windX, windZ }) =>
      ramp(GALE_METRES_PER_SECOND[0], GALE_METRES_PER_SECOND[1], Math.hypot(windX, windZ)),
  },
];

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

/** From the side that the shore is on. */
export const SURF = { clip: "surf", gain: 0.6, reachMetres: 40, priority: 1, metres: 8 } as const;
