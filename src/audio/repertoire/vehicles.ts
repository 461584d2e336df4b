// The loops of boats and cars.

import { type GroundName, GROUNDS, type Motion } from "../../scene/mod.ts";
import type { ClipName } from "../clips.ts";
import { between, ramp } from "../curves.ts";
import type { Loop } from "./loops.ts";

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

/** As rates of a boat's engine's clips. */
const REVS = { idle: 0.42, throttle: 0.24, pace: 0.58, racing: 1.62 };

/** The propeller is clear of the water below the first of these, and bites fully above the second. */
const BITE_WETNESS = [0, 0.45];

const bite = ({ wetness }: Motion) => ramp(BITE_WETNESS[0], BITE_WETNESS[1], wetness);

const ENGINE = { gain: 1.05, ownShare: 0.85, reachMetres: 9, priority: 3 };

const outboard = (clip: ClipName, blendClip: ClipName): Layer => ({
  ...ENGINE,
  clip,
  blendClip,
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
}];

const SPEED: Layer[] = [{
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

/** As rates of a car's engine's clips. The curve widens the drop between its close top gears. */
const CAR_REVS = { rates: [0.4, 1.45], curve: 1.4 } as const;

/** Revs stop at their limit, so these keep the note alive: more speed, a spin and a jump. */
const OVER_REVS = { fromPace: 0.92, perPace: 0.7, skidding: 0.04, airborne: 0.12 };

/** How much of a floating car's exhaust is muffled by the water. */
const DROWNED_SHARE = 0.4;

const isAfloat = ({ wheels, wetness }: Motion) => wheels!.contact === 0 && wetness > 0;

const motor = (clip: ClipName, blendClip: ClipName): Layer => ({
  ...ENGINE,
  clip,
  blendClip,
  level: ({ throttle, wheels }) => 0.4 + 0.33 * throttle + 0.3 * wheels!.revs,
  rate({ wheels, throttle, wetness }, pace) {
    const { revs, skid, contact } = wheels!, { fromPace, perPace, skidding, airborne } = OVER_REVS;
    const free = skidding * skid + airborne * (1 - Math.max(contact, wetness));
    return between(CAR_REVS.rates, revs ** CAR_REVS.curve) + throttle * free +
      perPace * Math.max(0, pace - fromPace);
  },
  blend: (motion) => 1 - motion.throttle * (isAfloat(motion) ? 1 - DROWNED_SHARE : 1),
});

/** From this wetness, wheels are wading whatever the bed is made of. */
const WADING_WETNESS = 0.1;

const groundOf = ({ wheels, wetness }: Motion): GroundName =>
  wetness > WADING_WETNESS ? "water" : wheels!.ground;

/** Tyres squeal where they would smoke, and on ice, and elsewhere scrabble. */
const isSmooth = (ground: GroundName) => GROUNDS[ground].thrown === "smoke" || ground === "ice";

/** A skid is heard from the first of these, and fully at the second. */
const SKID = [0.15, 0.8];

const skid = (clip: ClipName, gain: number, isOnSmooth: boolean): Layer => ({
  clip,
  gain,
  reachMetres: 8,
  priority: 2,
  level: (motion) =>
    isSmooth(groundOf(motion)) === isOnSmooth
      ? ramp(SKID[0], SKID[1], motion.wheels!.skid) * motion.wheels!.contact *
        Math.sqrt(GROUNDS[groundOf(motion)].grip)
      : 0,
  rate: ({ boost }, pace) => 0.82 + 0.2 * pace + 0.14 * boost,
});

const ROLLS = new Set(Object.values(GROUNDS).map(({ sound }) => sound as ClipName));

const TYRES: Layer[] = [
  ...[...ROLLS].map((clip): Layer => ({
    clip,
    gain: 0.42,
    reachMetres: 4,
    priority: 1,
    level: (motion, pace) =>
      GROUNDS[groundOf(motion)].sound === clip ? motion.wheels!.contact * pace ** 0.7 : 0,
    rate: (_, pace) => 0.65 + 0.55 * pace,
  })),
  skid("squeal", 0.42, true),
  skid("scrabble", 0.7, false),
];

const boat = (on: ClipName, off: ClipName): Vehicle => (
  { topSpeedMetresPerSecond: 28.5, layers: [outboard(on, off), ...HULL, ...SPEED] }
);

const car = (on: ClipName, off: ClipName, more: Layer[] = []): Vehicle => (
  { topSpeedMetresPerSecond: 32, layers: [motor(on, off), ...TYRES, ...SPEED, ...more] }
);

const whileAfloat = (layer: Layer): Layer => (
  { ...layer, level: (motion, pace) => isAfloat(motion) ? layer.level(motion, pace) : 0 }
);

/** By model. */
export const VEHICLES: Record<string, Vehicle> = {
  skipjack: boat("engine-skipjack-on", "engine-skipjack-off"),
  wasp: boat("engine-wasp-on", "engine-wasp-off"),
  barracuda: boat("engine-barracuda-on", "engine-barracuda-off"),
  walrus: boat("engine-walrus-on", "engine-walrus-off"),
  hare: car("engine-hare-on", "engine-hare-off"),
  ferret: car("engine-ferret-on", "engine-ferret-off"),
  mamba: car("engine-mamba-on", "engine-mamba-off"),
  bison: car("engine-bison-on", "engine-bison-off"),
  otter: car("engine-otter-on", "engine-otter-off", HULL.map(whileAfloat)),
};
