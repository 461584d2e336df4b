// The scenery of open country.

import { type Collider, pair, pillar, type PropKind, slab } from "./kit_kinds.ts";

const solid = (shadeMetres: number, shadeHeight: number, ...colliders: Collider[]): PropKind => (
  { rests: "land", colliders, shade: { radius: shadeMetres, height: shadeHeight } }
);

const tree = (crownMetres: number, kind: PropKind): PropKind => ({ ...kind, crownMetres });

/** Where the trees of a clump stand. */
const TRUNKS = [[0, 0], [-6, 3], [5.5, 4], [3, -6], [-4.5, -5]].map(([x, z]) =>
  pillar(0.6, 9, x, z)
);
const BROADLEAF = tree(4, solid(5.5, 5, pillar(0.8, 7)));
const TENT = solid(4.4, 2, pillar(3.7, 5));
const LOOSE: PropKind = { rests: "land", isLoose: true };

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

  "pine": tree(2.6, solid(3, 5, pillar(0.6, 10))),
  "pine-snowy": tree(2.4, solid(2.6, 4, pillar(0.6, 9))),
  "pine-clump": tree(2.6, solid(9, 5, ...TRUNKS)),
  "oak": BROADLEAF,
  "oak-clump": tree(4, solid(10, 5, ...TRUNKS.slice(0, 3))),
  "maple": BROADLEAF,
  "birch": tree(2, solid(2.6, 6, pillar(0.4, 7))),
  "willow": tree(5, solid(6, 4, pillar(1, 7))),
  "saguaro": solid(1.5, 3, pillar(0.7, 8)),
  "agave": { rests: "land" },
  "reeds": { rests: "land" },
  "wildflowers": { rests: "land" },
  "lily-pads": { rests: "afloat", isCalm: true },

  "boulder": solid(2.8, 1.5, pillar(2.2, 3)),
  "hoodoo": solid(4.5, 7, pillar(3.9, 19)),
  "sandstone-arch": { rests: "land", colliders: pair(19.3, 5.6, 20) },
  "ribcage": {
    rests: "land",
    colliders: [slab(1.4, 37, 9, -12.5), slab(1.4, 37, 9, 12.5), slab(9, 15, 6, 21, -26)],
  },

  "barn": solid(10, 5, slab(12, 16, 10), pillar(2.6, 14, 8.6, 3)),
  "farmhouse": solid(8, 4, slab(10, 12, 9)),
  "windmill": solid(6, 8, pillar(4.8, 20)),
  "wind-pump": solid(3, 4, pillar(2, 14), pillar(2.4, 4, 4.6)),
  "fence": LOOSE,
  "hay-bale": LOOSE,
  "cow": solid(1.6, 1, slab(1.6, 3, 2.2)),
  "sheep": solid(1.1, 0.6, pillar(1, 1.8)),
  "flamingos": { rests: "land" },

  "tent-red": TENT,
  "tent-blue": TENT,
  "grandstand": solid(9, 4, slab(20, 5.6, 8)),
  // It is placed with a `y`.
  "balloon": { rests: "land" },
} satisfies Record<string, PropKind>;
