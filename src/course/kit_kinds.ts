// How a kind of scenery stands, moves and stops boats.

import type { SolidData } from "../game/mod.ts";

/** What boats collide with, in the model's own metres. `x` and `z` place its middle. */
export type Collider =
  | { shape: "round"; x?: number; z?: number; radius: number; top: number; bottom?: number }
  | {
    shape: "box";
    x?: number;
    z?: number;
    width: number;
    length: number;
    top: number;
    bottom?: number;
    rise?: number;
  };

export interface PropKind {
  /** `land` stands on the ground, `sea` is fixed at sea level, and `either` takes the higher. */
  rests: "land" | "sea" | "either" | "afloat" | "aloft";
  colliders?: Collider[];
  /** What a course's own model collides as, in its own metres. */
  hulls?: SolidData[];
  /** No surf breaks round it: it lines still water, or is clear of the water altogether. */
  isCalm?: true;
  /** Its model fills its colliders, so it hides what is behind. A row of them is one smooth wall. */
  isBuilding?: true;
  /** It scatters when a vehicle touches it. That is only for show, so it has no colliders. */
  isLoose?: true;
  /** Each prop's place picks one of these, as `#rrggbb`, for its model's `paint`. */
  paints?: string[];
  /** For trees: how far the leaves reach from each collider. */
  crownMetres?: number;
  spinTurnsPerSecond?: number;
  /** The patch of shade that it throws on the ground: how wide, and from how high up. */
  shade?: { radius: number; height: number };
}

export const slab = (width: number, length: number, top: number, x = 0, z = 0): Collider => (
  { shape: "box", width, length, top, x, z }
);

export const pillar = (radius: number, top: number, x = 0, z = 0): Collider => (
  { shape: "round", radius, top, x, z }
);

export const pair = (x: number, radius: number, top: number): Collider[] =>
  [-x, x].map((x) => pillar(radius, top, x));
