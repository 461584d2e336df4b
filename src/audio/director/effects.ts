// What is played once: for each event, each power-up and each move in a menu.

import type { EventKind } from "../../scene/mod.ts";
import type { ClipName } from "../clips.ts";

export interface Effect {
  /** One of them is played. */
  clips: ClipName[];
  gain: number;
  /** Without a reach it has no place, and only those who follow that racer hear it. */
  reachMetres?: number;
  /** 1 if left out. */
  priority?: number;
  /** It stays where it happened, rather than going along with the racer. */
  staysPut?: true;
  /** It is played only for an amount from the first of these, and below the second. */
  amounts?: [from: number, below: number];
  /** It is quieter for an amount less than this. */
  fullAmount?: number;
  /** Its pitch, by the amount. */
  rates?: Record<number, number>;
  /** How far its pitch strays at random, as a share. */
  scatter?: number;
}

const chime = (clip: ClipName, gain: number): Effect => ({ clips: [clip], gain, priority: 4 });

const noise = (clip: ClipName, gain: number, reachMetres = 9): Effect => (
  { clips: [clip], gain, reachMetres, priority: 2, scatter: 0.04 }
);

const blast = (clip: ClipName, reachMetres: number): Effect => (
  { ...noise(clip, 0.95, reachMetres), staysPut: true, priority: 4 }
);

export const EVENT_EFFECTS: Partial<Record<EventKind, Effect[]>> = {
  "countdown": [
    { ...chime("count", 0.3), amounts: [1, Infinity] },
    { ...chime("go", 0.4), amounts: [0, 1] },
  ],
  "gate": [chime("gate", 0.28)],
  "gate-missed": [chime("gate-missed", 0.5)],
  "lap": [chime("lap", 0.45)],
  "finish": [chime("finish", 0.5)],
  "disqualified": [chime("out", 0.5)],
  "eliminated": [chime("out", 0.5)],
  "rescue": [noise("rescue", 0.45, 6)],
  "good-start": [chime("good-start", 0.35)],
  "trick": [{ ...chime("trick", 0.4), rates: { 2: 9 / 8, 3: 5 / 4 } }],
  "trick-failed": [noise("trick-failed", 0.6)],
  "crate": [noise("crate", 0.5), { ...chime("pickup", 0.35), amounts: [1, Infinity] }],
  "explosion": [
    { ...blast("explosion", 22), amounts: [0, 6] },
    { ...blast("explosion-big", 40), amounts: [6, Infinity] },
  ],
  "hit": [noise("hit", 0.6)],
  "blocked": [noise("blocked", 0.6)],
  "boost": [{ ...noise("boost", 0.5, 7), fullAmount: 3, rates: { 1: 0.9, 3: 1.12 } }],
  "splash": [
    {
      ...noise("slap-1", 0.7),
      clips: ["slap-1", "slap-2", "slap-3"],
      fullAmount: 10,
      scatter: 0.12,
    },
    { ...noise("splash", 0.7), amounts: [8, Infinity], fullAmount: 16 },
  ],
  "bump": [
    { ...noise("bump-1", 0.7), clips: ["bump-1", "bump-2"], fullAmount: 6, scatter: 0.1 },
    { ...noise("crash", 0.8), amounts: [7, Infinity], fullAmount: 16 },
  ],
};

const LAUNCH = noise("launch", 0.6, 14);
const DROP = noise("mine-drop", 0.55);

/** For `item-used`, by what the racer was holding. A boost has an event of its own. */
export const ITEM_EFFECTS: Record<string, Effect> = {
  "rocket": LAUNCH,
  "homing-rocket": LAUNCH,
  "triple-rockets": LAUNCH,
  "leader-rocket": noise("launch-big", 0.7, 60),
  "mine": DROP,
  "magnetic-mine": DROP,
  "fake-crate": DROP,
  "shield": noise("shield-up", 0.45),
  "jump": noise("jump", 0.5),
  "whirlpool": noise("whirlpool-open", 0.6, 14),
  "rogue-wave": noise("wave-rise", 0.7, 60),
};

/** As a drift's meter gains a step. */
export const CHARGE: Effect = { ...chime("charge", 0.3), rates: { 2: 5 / 4, 3: 3 / 2 } };

export const GULL: Effect = {
  clips: ["gull-1", "gull-2", "gull-3"],
  gain: 0.3,
  reachMetres: 30,
  priority: 0.5,
  scatter: 0.08,
};

export const THUNDER: Effect = {
  clips: ["thunder"],
  gain: 1.1,
  reachMetres: 120,
  priority: 3,
  scatter: 0.15,
};

export const MENU_EFFECTS = {
  move: chime("menu-move", 0.3),
  confirm: chime("menu-confirm", 0.4),
  cancel: chime("menu-cancel", 0.4),
  refuse: chime("menu-refuse", 0.45),
  join: chime("menu-join", 0.45),
  ready: chime("menu-ready", 0.45),
  start: chime("menu-start", 0.5),
};

export type Cue = keyof typeof MENU_EFFECTS;
