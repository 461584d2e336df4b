// What is heard of a race, at sea and on land, and of driving in any mode.

import { RACE_COMMENTARY, RALLY_COMMENTARY } from "../announcer/race_lines.ts";
import { takesOf } from "../clips.ts";
import { blast, chime, type Effect, type EventEffects, FLOORS, noise } from "./effects.ts";
import type { Repertoire, ThingLoop } from "./repertoire.ts";

const DRY = FLOORS.filter((floor) => floor !== "water");

const dry = (effect: Effect): Effect => ({ ...effect, floors: DRY });
const afloat = (effect: Effect): Effect => ({ ...effect, floors: ["water"] });

const DRIVING = {
  "countdown": [
    { ...chime("count", 0.3), amounts: [1, Infinity] },
    { ...chime("go", 0.4), amounts: [0, 1] },
  ],
  "good-start": [chime("good-start", 0.35)],
  "trick": [{ ...chime("trick", 0.4), rate: (count) => [1, 9 / 8, 5 / 4][count - 1] }],
  "crate": [noise("crate", 0.5), { ...chime("pickup", 0.35), amounts: [1, Infinity] }],
  "boost": [{
    ...noise("boost", 0.5, 7),
    fullAmount: 3,
    rate: (level) => [0.9, 1, 1.12][level - 1],
  }],
} satisfies EventEffects;

const RACING = {
  "gate": [chime("gate", 0.28)],
  "gate-missed": [chime("gate-missed", 0.5)],
  "lap": [chime("lap", 0.45)],
  "finish": [chime("finish", 0.5)],
  "disqualified": [chime("out", 0.5)],
  "eliminated": [chime("out", 0.5)],
  "hit": [noise("hit", 0.6)],
  "blocked": [noise("blocked", 0.6)],
} satisfies EventEffects;

const AFLOAT = {
  "rescue": [noise("rescue", 0.45, 6)],
  "trick-failed": [noise("trick-failed", 0.6)],
  "explosion": [
    { ...blast("explosion", 22), amounts: [0, 6] },
    { ...blast("explosion-big", 40), amounts: [6, Infinity] },
  ],
  "splash": [
    { ...noise(takesOf("slap"), 0.7), fullAmount: 10, scatter: 0.12 },
    { ...noise("splash", 0.7), amounts: [8, Infinity], fullAmount: 16 },
  ],
  "bump": [
    { ...noise(takesOf("bump"), 0.7), fullAmount: 6, scatter: 0.1 },
    { ...noise("crash", 0.8), amounts: [7, Infinity], fullAmount: 16 },
  ],
} satisfies EventEffects;

const ASHORE: Record<keyof typeof AFLOAT, Effect[]> = {
  "rescue": [noise("recovery", 0.4, 6)],
  "trick-failed": [noise("trick-fluffed", 0.6)],
  "explosion": [
    { ...blast("explosion-dry", 22), amounts: [0, 6] },
    { ...blast("explosion-dry", 40), amounts: [6, Infinity], rate: () => 0.75 },
  ],
  "splash": [{ ...noise("splash", 0.6), fullAmount: 10, rate: () => 1.25 }],
  "bump": [
    { ...noise(takesOf("dent"), 0.7), fullAmount: 6, scatter: 0.1 },
    { ...noise("wreck", 0.85), amounts: [9, Infinity], fullAmount: 16 },
  ],
};

/** A car that is in deep water sounds as a boat does. */
export const ON_WHEELS: EventEffects = {
  ...DRIVING,
  ...Object.fromEntries(
    (Object.keys(ASHORE) as (keyof typeof ASHORE)[]).map((
      kind,
    ) => [kind, [...ASHORE[kind].map(dry), ...AFLOAT[kind].map(afloat)]]),
  ),
  "landing": [{ ...noise("landing", 0.85), fullAmount: 9, scatter: 0.1 }],
  "gear": [{ ...noise("shift", 0.42, 4), priority: 1.5 }],
};

const LAUNCH = [noise("launch", 0.6, 14)];
const DROP = noise("mine-drop", 0.55);

/** A boost has an event of its own. */
const itemsDropped = (drop: Effect[]) => ({
  "rocket": LAUNCH,
  "homing-rocket": LAUNCH,
  "triple-rockets": LAUNCH,
  "leader-rocket": [noise("launch-big", 0.7, 60)],
  "mine": drop,
  "magnetic-mine": drop,
  "fake-crate": drop,
  "shield": [noise("shield-up", 0.45)],
  "jump": [noise("jump", 0.5)],
});

const ROCKET = { clip: "rocket", gain: 1.3, reachMetres: 16, priority: 6 } as const;

const THINGS: Record<string, ThingLoop> = {
  "rocket": { ...ROCKET, rate: 1 },
  "triple-rocket": { ...ROCKET, rate: 1.2 },
  "homing-rocket": { ...ROCKET, rate: 0.88 },
  "leader-rocket": { ...ROCKET, rate: 0.68, reachMetres: 30 },
  "magnetic-mine": { clip: "magnet", gain: 0.8, reachMetres: 7, priority: 3, rate: 1 },
  "shield": { clip: "shield", gain: 0.3, reachMetres: 4, priority: 1.5, rate: 1 },
};

export const SEA_RACE: Repertoire = {
  events: { ...DRIVING, ...RACING, ...AFLOAT },
  items: {
    ...itemsDropped([DROP]),
    "whirlpool": [noise("whirlpool-open", 0.6, 14)],
    "rogue-wave": [noise("wave-rise", 0.7, 60)],
  },
  things: {
    ...THINGS,
    "whirlpool": { clip: "whirlpool", gain: 1.2, reachMetres: 14, priority: 3, rate: 1 },
    "wave-crest": { clip: "wave", gain: 1.5, reachMetres: 25, priority: 4, rate: 1 },
  },
  commentary: RACE_COMMENTARY,
};

export const LAND_RACE: Repertoire = {
  events: { ...ON_WHEELS, ...RACING },
  items: itemsDropped([dry(noise("put-down", 0.55)), afloat(DROP)]),
  things: THINGS,
  commentary: RACE_COMMENTARY,
};

export const RALLY: Repertoire = {
  ...LAND_RACE,
  events: { ...LAND_RACE.events, "gate": [chime("checkpoint", 0.5)] },
  commentary: RALLY_COMMENTARY,
};
