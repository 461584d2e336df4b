// What is heard of a heist. It is quiet, so that what matters carries.

import { type Gait, GAITS, type Scene } from "../../scene/mod.ts";
import { type ClipName, takesOf } from "../clips.ts";
import { chime, type Effect, type Floor, noise } from "./effects.ts";
import type { Repertoire } from "./repertoire.ts";

/** With how loudly each floor answers. */
const STEPS: [Floor[], ClipName[], gain: number][] = [
  [["stone"], takesOf("step-stone"), 1],
  [["wood"], takesOf("step-wood"), 1],
  [["marble"], ["step-marble"], 0.9],
  [["soft"], ["step-soft"], 0.6],
  [["puddle", "water"], ["step-puddle"], 0.9],
];

type Treads = Partial<Record<Gait, { gain: number; rate: number }>>;

const THIEF: Treads = {
  sneak: { gain: 0.15, rate: 0.9 },
  walk: { gain: 0.4, rate: 1.1 },
  run: { gain: 0.9, rate: 1.2 },
};
const GUARD: Treads = { walk: { gain: 1.7, rate: 0.76 }, run: { gain: 1.9, rate: 0.84 } };

/** A short reach makes a step much louder as it nears. */
const STEP_REACH_METRES = 3.5;

function footsteps(treads: Treads): Effect[] {
  return GAITS.flatMap((gait, index) => {
    const tread = treads[gait];
    return tread
      ? STEPS.map(([floors, clips, gain]): Effect => ({
        ...noise(clips, gain * tread.gain, STEP_REACH_METRES),
        floors,
        amounts: [index, index + 1],
        rate: () => tread.rate,
        scatter: 0.07,
        staysPut: true,
      }))
      : [];
  });
}

/** The pitch of each guard's voice, which changes the size of the man too. */
const THROATS = [1, 0.87, 1.1, 0.93, 1.17, 0.82, 1.04];

const call = (name: string, gain: number, reachMetres: number, delaySeconds = 0): Effect => ({
  clips: takesOf(name),
  gain,
  reachMetres,
  priority: 5,
  staysPut: true,
  rate: (guard) => THROATS[guard % THROATS.length],
  delaySeconds,
  restSeconds: 0.9,
});

const there = (clip: ClipName, gain: number, reachMetres = 6): Effect => (
  { ...noise(clip, gain, reachMetres), staysPut: true }
);

/** It is in tune with the music. */
const note = (clip: ClipName, gain: number): Effect => ({ ...there(clip, gain), scatter: 0 });

function suspicion({ heist, phase }: Scene, seat: number): number {
  const { suspicion, isHeld } = heist!.thieves[seat];
  return phase === "over" || isHeld ? 0 : suspicion;
}

const NERVES = { reachMetres: 0, priority: 6, strength: suspicion };

export const HEIST: Repertoire = {
  events: {
    "footstep": footsteps(THIEF),
    "guard-step": [...footsteps(GUARD), { ...there("keys", 0.35, 3), scatter: 0.12, priority: 1 }],
    "coin": [note("coin", 0.45)],
    "crate": [note("pocketed", 0.4)],
    "pebble-thrown": [there("pebble-throw", 0.35)],
    "pebble-landed": [there("pebble-fall", 0.8, 9)],
    "lanterns-dimmed": [{ ...chime("dim", 0.45), isForAll: true }],
    "guards-frozen": [note("freeze", 0.55)],
    "smoke": [there("smoke", 0.55)],
    "guard-puzzled": [call("guard-puzzled", 0.8, 7)],
    "guard-alarmed": [
      { ...chime("spotted", 0.5), restSeconds: 3 },
      call("guard-alarmed", 0.9, 12, 0.15),
      { ...there("guard-whistle", 0.3, 12), delaySeconds: 1.1, restSeconds: 3 },
    ],
    "guard-answered": [call("guard-answered", 0.75, 10, 1.5)],
    "guard-gave-up": [call("guard-gave-up", 0.7, 7)],
    "caught": [{ ...chime("caught", 0.5), isForAll: true }, call("guard-gloating", 1.2, 8, 0.5)],
    "freed": [note("freed", 0.5)],
    "lock-picked": [{ ...note("lock-click", 0.7), rate: (share) => 0.9 + 0.4 * share }],
    "chest-opened": [{ ...chime("chest", 0.6), isForAll: true }],
  },
  moods: [
    { ...NERVES, clip: "tension", gain: 0.85, levels: [0.1, 1], rates: [1, 1.5] },
    { ...NERVES, clip: "heartbeat", gain: 0.6, levels: [0.4, 1], beatsPerSecond: [1.1, 2.6] },
    {
      clip: "sawing",
      gain: 0.7,
      reachMetres: 0,
      priority: 3,
      strength: ({ heist }) => Math.max(...heist!.thieves.map(({ freeing }) => freeing)),
      levels: [0.8, 1],
      rates: [0.9, 1.3],
    },
  ],
};
