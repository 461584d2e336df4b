// The scenery of ice fjords and volcanoes.

import type { Collider, PropKind } from "./kit_kinds.ts";

const round = (radius: number, top: number, x = 0, z = 0): Collider => ({
  shape: "round",
  radius,
  top,
  x,
  z,
});
const box = (width: number, length: number, top: number, x = 0, z = 0): Collider => ({
  shape: "box",
  width,
  length,
  top,
  x,
  z,
});

/** The two sides of a way through, `gap` apart. */
const passage = (gap: number, width: number, length: number, top: number): Collider[] =>
  [-1, 1].map((side) => box(width, length, top, side * (gap + width) / 2));

const CABIN: PropKind = { rests: "land", shade: { radius: 5, height: 3 } };
const FLOE: PropKind = { rests: "afloat", colliders: [round(4.2, 2.5)] };
const FLOWERING_TREE: PropKind = { rests: "land", shade: { radius: 5, height: 5 } };
const FALL: PropKind = { rests: "sea", colliders: [box(34, 24, 36, 0, 8)] };

export const WILDS_KINDS = {
  "spruce": { rests: "land", shade: { radius: 2.6, height: 4 } },
  "cabin-red": CABIN,
  "cabin-ochre": CABIN,
  "boathouse": { rests: "sea", colliders: [box(9, 12, 10)] },
  "stave-church": { rests: "land", shade: { radius: 9, height: 8 } },
  "fish-rack": { rests: "land" },
  "iceberg": { rests: "sea", colliders: [round(9.6, 22)] },
  "iceberg-table": { rests: "sea", colliders: [round(10.4, 12, 0, 2), round(7, 4, 0, -7)] },
  "floe": FLOE,
  "floe-penguins": FLOE,
  "floe-seals": FLOE,
  "brash-ice": { rests: "afloat", spinTurnsPerSecond: 0.01 },
  "glacier": { rests: "sea", colliders: [box(64, 22, 30, 0, 9)] },
  "ice-arch": { rests: "sea", colliders: passage(33, 11.5, 16, 24) },
  "ice-cave": { rests: "sea", colliders: passage(20.4, 11.3, 62, 18) },
  "ice-shelf": {
    rests: "sea",
    colliders: [{ shape: "box", width: 17, length: 14, top: 0.7, rise: 3.8 }],
  },
  "frozen-fall": FALL,
  "penguins": { rests: "land" },
  "whale-tail": { rests: "afloat", colliders: [round(2.6, 9, 0, 2)] },

  "eruption": { rests: "land" },
  "lava-fall": FALL,
  "lava-flow": { rests: "sea" },
  "steam-vent": { rests: "either", colliders: [round(2.6, 3)] },
  "basalt-steps": { rests: "sea", colliders: [round(5.8, 6)] },
  "basalt-organ": { rests: "sea", colliders: [round(5.8, 15)] },
  "charred-tree": { rests: "land" },
  "flame-tree": FLOWERING_TREE,
  "blossom-tree": FLOWERING_TREE,
  "macaw": { rests: "aloft" },
  "stone-head": { rests: "either", colliders: [box(9, 8, 14)] },
  "temple-gate": {
    rests: "sea",
    colliders: [...passage(29, 13, 13, 20), ...passage(32, 3, 18.2, 5)],
  },
  "temple-ramp": {
    rests: "sea",
    colliders: [{ shape: "box", width: 12.4, length: 14, top: 1.1, rise: 4.8 }],
  },
  "fire-pillar": { rests: "either", colliders: [round(2, 7)] },
  "fire-hoop": { rests: "sea", colliders: passage(18.6, 4, 5, 2.5) },
} satisfies Record<string, PropKind>;
