// What is heard of Smash.

import { type GadgetName, GADGETS } from "../../scene/mod.ts";
import { isLastSeconds, LAST_SECONDS, SMASH_COMMENTARY } from "../announcer/smash_lines.ts";
import { takesOf } from "../clips.ts";
import { blast, chime, type Effect, noise } from "./effects.ts";
import { ON_WHEELS } from "./races.ts";
import type { Repertoire } from "./repertoire.ts";

const squelch = (delaySeconds: number, gain: number): Effect => (
  { ...noise(takesOf("squelch"), gain, 14), staysPut: true, scatter: 0.2, delaySeconds }
);

const gadget = (name: GadgetName, effect: Effect): Effect => (
  { ...effect, amounts: [GADGETS.indexOf(name), GADGETS.indexOf(name) + 1] }
);

export const SMASH: Repertoire = {
  events: {
    ...ON_WHEELS,
    "countdown": [...ON_WHEELS.countdown!, { ...chime("round-bell", 0.4), amounts: [0, 1] }],
    // It carries across the town, so that defenders know where they have lost one.
    "stand-smashed": [
      { ...blast("stand-burst", 45), gain: 1.5, scatter: 0.08 },
      squelch(0.22, 0.9),
      squelch(0.45, 0.8),
      squelch(0.75, 0.6),
      { ...chime("scored", 0.5), delaySeconds: 0.25 },
    ],
    // The stallholder rings a hand bell.
    "stand-opened": [
      {
        ...noise("round-bell", 0.5, 70),
        rate: () => 1.5,
        scatter: 0,
        staysPut: true,
        restSeconds: 1,
      },
    ],
    "stand-held": [{ ...noise("stand-bounce", 1, 12), fullAmount: 8, staysPut: true }],
    "rammed": [{ ...blast("rammed", 20), gain: 1.3 }],
    "respawn": [noise("recovery", 0.45, 6)],
    // A boost has an event of its own.
    "gadget-used": [
      gadget("ram", noise("ram-fitted", 0.8)),
      gadget("oil-slick", noise("oil-spilt", 0.75)),
      gadget("barrier", { ...noise("put-down", 0.9, 12), rate: () => 0.7, staysPut: true }),
    ],
    "oiled": [noise("oiled", 0.6)],
    "barrier-broken": [{ ...noise("barrier-burst", 1, 14), staysPut: true }],
    "round-over": [chime("round-whistle", 0.35), {
      ...chime("cheer", 0.5),
      amounts: [1, Infinity],
    }],
    "swap": [chime("lap", 0.45)],
    "sudden-death": [chime("sudden-death", 0.6)],
    "match-won": [
      { ...chime("finish", 0.5), delaySeconds: 0.7 },
      { ...chime("cheer", 0.55), delaySeconds: 1.1 },
    ],
  },
  moods: [{
    clip: "clock-tick",
    gain: 0.9,
    reachMetres: 0,
    priority: 8,
    strength: ({ smash }) =>
      isLastSeconds(smash!) ? 1 - smash!.secondsLeft / (LAST_SECONDS + 1) : 0,
    levels: [0.5, 1],
    beatsPerSecond: [1, 1],
  }],
  commentary: SMASH_COMMENTARY,
};
