// What is played once: the form of it, and those effects that belong to no mode.

import type { EventKind } from "../../scene/mod.ts";
import type { ClipName } from "../clips.ts";

/** What lies under a place. */
export const FLOORS = ["water", "puddle", "soft", "stone", "wood", "marble"] as const;
export type Floor = typeof FLOORS[number];

export interface Effect {
  /** One of them is played. */
  clips: ClipName[];
  gain: number;
  /** Without a reach it has no place, and only those who follow that racer hear it. */
  reachMetres?: number;
  /** It has no place, and is heard whoever it happened to. */
  isForAll?: true;
  /** 1 if left out. */
  priority?: number;
  /** It stays where it happened, rather than going along with the racer. */
  staysPut?: true;
  /** It is played only for an amount from the first of these, and below the second. */
  amounts?: [from: number, below: number];
  /** It is played only over one of these. */
  floors?: readonly Floor[];
  /** It is quieter for an amount less than this. */
  fullAmount?: number;
  /** Its pitch, by the amount. */
  rate?(amount: number): number | undefined;
  /** How far its pitch strays at random, as a share. */
  scatter?: number;
  /** How long after its event it comes. */
  delaySeconds?: number;
  /** It is not played again for this long, so that a crowd does not speak as one. */
  restSeconds?: number;
}

export type EventEffects = Partial<Record<EventKind, Effect[]>>;

export const chime = (clip: ClipName, gain: number): Effect => ({
  clips: [clip],
  gain,
  priority: 4,
});

export const noise = (clips: ClipName | ClipName[], gain: number, reachMetres = 9): Effect => (
  { clips: [clips].flat(), gain, reachMetres, priority: 2, scatter: 0.04 }
);

export const blast = (clip: ClipName, reachMetres: number): Effect => (
  { ...noise(clip, 0.95, reachMetres), staysPut: true, priority: 4 }
);

/** As a drift's meter gains a step. */
export const CHARGE: Effect = {
  ...chime("charge", 0.3),
  rate: (step) => [1, 5 / 4, 3 / 2][step - 1],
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
