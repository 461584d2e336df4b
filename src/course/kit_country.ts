// The scenery of open country.

import { pair, type PropKind, slab } from "./kit_kinds.ts";

export const COUNTRY_KINDS = {
  "checkpoint-left": { rests: "land" },
  "checkpoint-right": { rests: "land" },
  "start-gantry": { rests: "land", colliders: pair(19.6, 1.8, 12) },
  // Its origin is on its deck, so it is placed with a `y`.
  "road-bridge": {
    rests: "land",
    isCalm: true,
    colliders: [
      { shape: "box", width: 16, length: 48, top: 0, bottom: -0.9 },
      ...[-8.5, 8.5].map((x) => ({ ...slab(1, 48, 1.8, x), bottom: -0.9 })),
      ...[-18.5, 18.5].map((z) => slab(19, 11, -0.3, 0, z)),
    ],
  },
  "land-ramp": {
    rests: "land",
    colliders: [{ shape: "box", width: 8, length: 10, top: 0.8, rise: 1.6 }],
  },
  "tyre-wall": { rests: "land", colliders: [slab(7.2, 1.2, 1.8)] },
  "chevron-board": { rests: "land" },
} satisfies Record<string, PropKind>;
