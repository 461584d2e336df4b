// The scenery of ice fjords and volcanoes.

import { type Collider, pillar, type PropKind, slab } from "./kit_kinds.ts";

/** The two sides of a way through, `gap` apart. */
const passage = (gap: number, width: number, length: number, top: number): Collider[] =>
  [-1, 1].map((side) => slab(width, length, top, side * (gap + width) / 2));

const CABIN: PropKind = { rests: "land", shade: { radius: 5, height: 3 } };
const FLOE: PropKind = { rests: "afloat", colliders: [pillar(4.2, 2.5)] };
const FLOWERING_TREE: PropKind = { rests: "land", shade: { radius: 5, height: 5 } };
const FALL: PropKind = { rests: "sea", colliders: [slab(34, 24, 36, 0, 8)] };

export const WILDS_KINDS = {
  "spruce": { rests: "land", shade: { radius: 2.6, height: 4 } },
  "cabin-red": CABIN,
  "cabin-ochre": CABIN,
  "boathouse": { rests: "sea", colliders: [slab(9, 12, 10)] },
  "stave-church": { rests: "land", shade: { radius: 9, height: 8 } },
  "fish-rack": { rests: "land" },
  "iceberg": { rests: "sea", colliders: [pillar(9.6, 22)] },
  "iceberg-table": { rests: "sea", colliders: [pillar(10.4, 12, 0, 2), pillar(7, 4, 0, -7)] },
  "floe": FLOE,
  "floe-penguins": FLOE,
  "floe-seals": FLOE,
  "brash-ice": { rests: "afloat", spinTurnsPerSecond: 0.01 },
  "glacier": { rests: "sea", colliders: [slab(64, 22, 30, 0, 9)] },
  "ice-arch": { rests: "sea", colliders: passage(33, 11.5, 16, 24) },
  "ice-cave": { rests: "sea", colliders: passage(20.4, 11.3, 62, 18) },
  "ice-shelf": {
    rests: "sea",
    colliders: [{ shape: "box", width: 17, length: 14, top: 0.7, rise: 3.8 }],
  },
  "frozen-fall": FALL,
  "penguins": { rests: "land" },
  "whale-tail": { rests: "afloat", colliders: [pillar(2.6, 9, 0, 2)] },

  "eruption": { rests: "land" },
  "lava-fall": FALL,
  "lava-flow": { rests: "sea" },
  "steam-vent": { rests: "either", colliders: [pillar(2.6, 3)] },
  "basalt-steps": { rests: "sea", colliders: [pillar(5.8, 6)] },
  "basalt-organ": { rests: "sea", colliders: [pillar(5.8, 15)] },
  "charred-tree": { rests: "land" },
  "flame-tree": FLOWERING_TREE,
  "blossom-tree": FLOWERING_TREE,
  "macaw": { rests: "aloft" },
  "stone-head": { rests: "either", colliders: [slab(9, 8, 14)] },
  "temple-gate": {
    rests: "sea",
    colliders: [...passage(29, 13, 13, 20), ...passage(32, 3, 18.2, 5)],
  },
  "temple-ramp": {
    rests: "sea",
    colliders: [{ shape: "box", width: 12.4, length: 14, top: 1.1, rise: 4.8 }],
  },
  "fire-pillar": { rests: "either", colliders: [pillar(2, 7)] },
  "fire-hoop": { rests: "sea", colliders: passage(18.6, 4, 5, 2.5) },
} satisfies Record<string, PropKind>;
