// A shot is anything loose on the course that can harm a racer: a rocket, a mine or a surge.

import { component, type InstanceOf } from "../state.ts";
import type { ItemName } from "./names.ts";

export interface ShotKind {
  /** The name of its icon. */
  icon: ItemName;
  model: string;
  family: "rocket" | "mine" | "whirlpool" | "wave";
  /** It touches a hull that comes this near to its middle. */
  radiusMetres: number;
  blastMetres: number;
  lifeSeconds: number;
  /** How long before it would hit that a racer is told of it. */
  warningSeconds: number;
}

// deno-fmt-ignore
const KINDS = {
  rocket:   { icon: "rocket",         model: "rocket",        family: "rocket",    radiusMetres: 0.5, blastMetres: 4.5, lifeSeconds: 3.5,      warningSeconds: 2.5 },
  triple:   { icon: "triple-rockets", model: "triple-rocket", family: "rocket",    radiusMetres: 0.3, blastMetres: 4,   lifeSeconds: 3,        warningSeconds: 2.5 },
  homing:   { icon: "homing-rocket",  model: "homing-rocket", family: "rocket",    radiusMetres: 0.3, blastMetres: 4.5, lifeSeconds: 8,        warningSeconds: 3 },
  hunter:   { icon: "leader-rocket",  model: "leader-rocket", family: "rocket",    radiusMetres: 0.5, blastMetres: 8,   lifeSeconds: 30,       warningSeconds: 4 },
  mine:     { icon: "mine",           model: "mine",          family: "mine",      radiusMetres: 1,   blastMetres: 5,   lifeSeconds: 75,       warningSeconds: 1.6 },
  magnet:   { icon: "magnetic-mine",  model: "magnetic-mine", family: "mine",      radiusMetres: 1,   blastMetres: 5,   lifeSeconds: 40,       warningSeconds: 1.8 },
  fake:     { icon: "fake-crate",     model: "fake-crate",    family: "mine",      radiusMetres: 1.2, blastMetres: 5,   lifeSeconds: 75,       warningSeconds: 0.5 },
  moored:   { icon: "mine",           model: "sea-mine",      family: "mine",      radiusMetres: 1.2, blastMetres: 5.5, lifeSeconds: Infinity, warningSeconds: 1.6 },
  whirlpool:{ icon: "whirlpool",      model: "whirlpool",     family: "whirlpool", radiusMetres: 6.5, blastMetres: 0,   lifeSeconds: 12,       warningSeconds: 2 },
  wave:     { icon: "rogue-wave",     model: "wave-crest",    family: "wave",      radiusMetres: 14,  blastMetres: 0,   lifeSeconds: 14,       warningSeconds: 2.5 },
} satisfies Record<string, ShotKind>;

export type ShotName = keyof typeof KINDS;
export const SHOT_KINDS: readonly ShotKind[] = Object.values(KINDS);

/** Each kind as the number that the state holds. */
export const Kind = Object.fromEntries(
  Object.keys(KINDS).map((name, index) => [name, index]),
) as Record<ShotName, number>;

/** In place of a seat. */
export const NOBODY = -1;

export const Shot = component({
  kind: 1,
  /** Counts up through the match. */
  serial: 1,
  owner: 1,
  target: 1,
  position: 3,
  positionBefore: 3,
  velocity: 3,
  /** A course's own mine is younger than zero while it waits to come back. */
  ageSeconds: 1,
  isSpent: 1,
  /** The route point that it makes for, and 1 or -1 as it goes with the race or against it. */
  point: 1,
  way: 1,
  /** A bit for each seat that a surge has met. */
  met: 1,
});

export type Shot = InstanceOf<typeof Shot>;

export function kindOf(shot: Shot): ShotKind {
  return SHOT_KINDS[shot.kind];
}

/** A magnetic mine comes to meet a racer, so it needs this much more room. */
const MAGNET_BERTH_METRES = 4;

/** How far from its middle a passing hull is safe. */
export function berthOf(shot: Shot): number {
  return kindOf(shot).radiusMetres + (shot.kind === Kind.magnet ? MAGNET_BERTH_METRES : 0);
}

export function isLive(shot: Shot): boolean {
  return shot.isSpent === 0 && shot.ageSeconds >= 0;
}

/** Long enough to drive clear of one's own mine, even if it was thrown ahead. */
const OWNER_GRACE_SECONDS = 3.5;

export function spares(shot: Shot, seat: number): boolean {
  if (shot.owner !== seat) return false;
  const { family } = kindOf(shot);
  return family === "rocket" || family === "wave" || shot.ageSeconds < OWNER_GRACE_SECONDS;
}
