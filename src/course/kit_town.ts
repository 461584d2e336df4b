// The scenery of market towns.

import { type Collider, pillar, type PropKind, slab } from "./kit_kinds.ts";

const PASTELS = ["#ffc94a", "#ff8f6b", "#fff0cf", "#ff9fae", "#7cc4ee", "#8fdcb4", "#c9a6ec"];
const LIMEWASH = ["#fffaec", "#ffcb6e", "#ffa552", "#f8805a", "#ffe3a8", "#58a8ff", "#ffa08c"];

/** Every house is 9 m wide and 8 m deep, and solid up to its eaves. */
const house = (eaves: number, paints: string[]): PropKind => ({
  rests: "land",
  colliders: [slab(9, 8, eaves)],
  isBuilding: true,
  paints,
  shade: { radius: 6.5, height: 0.45 * eaves },
});

const lintel = (width: number, length: number, bottom: number, top: number): Collider => (
  { shape: "box", width, length, bottom, top }
);

/** A way 12 m wide, between piers that stand in the line of the houses. */
const GATE: PropKind = {
  rests: "land",
  colliders: [slab(2.8, 5, 11, -7.7), slab(2.8, 5, 11, 7.7), lintel(12.6, 5, 5.6, 11)],
  shade: { radius: 6, height: 5 },
};

/** It stands on four piers, over a crossing of two ways. */
function crossing(side: number, pier: number, bottom: number, top: number): PropKind {
  const out = (side - pier) / 2;
  const piers = [-out, out].flatMap((x) => [-out, out].map((z) => slab(pier, pier, top, x, z)));
  return {
    rests: "land",
    colliders: [...piers, lintel(side, side, bottom, top)],
    shade: { radius: 0.6 * side, height: 7 },
  };
}

const LOOSE: PropKind = { rests: "land", isLoose: true };

export const TOWN_KINDS = {
  "house-shop": house(10.6, PASTELS),
  "house-gable": house(10.6, PASTELS),
  "house-balcony": house(13.8, PASTELS),
  "house-timber": house(10.6, PASTELS),
  "house-cafe": house(7.6, PASTELS),
  "souk-shop": house(8.4, LIMEWASH),
  "souk-dome": house(8.4, LIMEWASH),
  "souk-oriel": house(11.6, LIMEWASH),
  "souk-terrace": house(8.4, LIMEWASH),
  "souk-tower": house(11.6, LIMEWASH),
  "town-gate": GATE,
  "souk-gate": GATE,
  "clock-tower": crossing(15, 3, 6, 12),
  "great-dome": crossing(24, 5, 8, 15),
  "souk-spire": { rests: "land", colliders: [slab(7, 7, 34)], shade: { radius: 5, height: 12 } },
  "fountain": { rests: "land", colliders: [pillar(4.2, 1.3)] },
  "plum-tree": {
    rests: "land",
    colliders: [pillar(0.5, 4)],
    shade: { radius: 4.5, height: 6 },
  },
  "planter": { rests: "land", colliders: [pillar(0.9, 1.1)] },
  "street-ramp": {
    rests: "land",
    colliders: [-1, 1].map((side) => (
      { shape: "box", width: 4.4, length: 6.5, z: 3.25 * side, top: 0.65, rise: 1.5 * side }
    )),
  },
  "street-lamp": { rests: "land" },
  "street-bunting": { rests: "land" },
  "souk-lanterns": { rests: "land" },
  "souk-sails": { rests: "land", shade: { radius: 4, height: 6 } },
  "fruit-crate": LOOSE,
  "basket": LOOSE,
  "clay-pot": LOOSE,
  "cafe-chair": LOOSE,
  "cafe-table": LOOSE,
  "street-fence": LOOSE,
} satisfies Record<string, PropKind>;
