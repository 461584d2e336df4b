// The scenery of harbour towns and of the open sea.

import { pillar, type PropKind, slab } from "./kit_kinds.ts";

const TERRACE: PropKind = {
  rests: "land",
  colliders: [slab(24, 9, 16)],
  shade: { radius: 11, height: 6 },
};

export const COAST_KINDS = {
  "terrace-ochre": TERRACE,
  "terrace-rose": TERRACE,
  "terrace-azure": TERRACE,
  "quay": { rests: "sea", isCalm: true, colliders: [slab(16, 7, 2.6, 0, 3.5)] },
  "quay-corner": { rests: "sea", isCalm: true, colliders: [slab(6, 7, 2.6, 0, 3.5)] },
  "quay-crowd": { rests: "sea", isCalm: true },
  "weir": { rests: "sea" },
  "bridge": {
    rests: "sea",
    isCalm: true,
    colliders: [slab(7.4, 8, 16, -17), slab(7.4, 8, 16, 17)],
  },
  "festoon": { rests: "sea", isCalm: true },
  "church": { rests: "land", colliders: [slab(28, 28, 17)], shade: { radius: 20, height: 10 } },
  "bell-tower": { rests: "land", colliders: [slab(8, 8, 45)], shade: { radius: 6, height: 12 } },
  "market": { rests: "land" },
  "cypress": { rests: "land", shade: { radius: 2, height: 5 } },
  "crane": { rests: "land" },
  "beacon": { rests: "land", colliders: [pillar(4, 20)] },

  "basalt-stack": { rests: "sea", colliders: [pillar(7, 24)] },
  "basalt-arch": { rests: "sea", colliders: [pillar(8, 30, -30), pillar(8, 30, 30)] },
  "skerry": { rests: "sea", colliders: [pillar(6.5, 4.5)] },
  "rock-light": { rests: "sea", colliders: [pillar(12.5, 12)] },
  "oil-rig": {
    rests: "sea",
    colliders: [-25, 25].flatMap((x) => [-17, 17].map((z) => pillar(4, 20, x, z))),
  },
  "freighter-bow": { rests: "sea", colliders: [slab(20, 44, 14, 0, -22)] },
  "freighter-stern": { rests: "sea", colliders: [slab(20, 52, 14, 0, 26)] },
  "container": { rests: "afloat" },
  "fishing-hut": { rests: "land", shade: { radius: 6, height: 3 } },
} satisfies Record<string, PropKind>;
