// The fishermen's gear, which is low cover too.

import {
  atHeight,
  ball,
  chamfered,
  circle,
  type Coat,
  coat,
  jitter,
  join,
  loft,
  type Mesh,
  polygon,
  repeat,
  shade,
  steps,
  stripe,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, timber } from "../palette.ts";
import { walls } from "../parts/building.ts";
import { harbour, prop, slab } from "./style.ts";

/** It lies on its side, along X. */
function fish(paint: Coat): Mesh {
  const flank: Vec3[] = [[0, 0.06, 0], [0.3, 0, 0], [0.1, 0, 0.11], [-0.24, 0, 0], [0.1, 0, -0.11]];
  return join(
    polygon([...flank, flank[1]], paint, UP),
    polygon([[-0.18, 0.02, 0], [-0.38, 0.04, 0.11], [-0.38, 0.04, -0.11]], paint, UP),
  );
}

export const fishBoxes = prop(260, () =>
  [-1, 1].map((side) => {
    const paints = side < 0 ? [harbour.blue, harbour.white] : [harbour.white, harbour.coral];
    const rim = (inset: number, y: number) => atHeight(chamfered(0.96 - inset, 1.18 - inset, 0), y);
    const catchOf = side < 0 ? harbour.fish : coat("#ff9a7a", "gloss");
    return join(
      repeat(3, (layer) =>
        walls(0.96, 1.18, [0, 0.08, 0.42], [timber.dark, stripe(layer, ...paints)])
          .turnY(layer < 2 ? 4 * jitter(layer, side) : 0).move(0, 0.42 * layer, 0)),
      loft([rim(0, 1.26), rim(0.16, 1.26), rim(0.16, 1.16)], paints[0], { facing: UP, crease: 20 }),
      polygon(rim(0.16, 1.16), coat("#3c5a88", "ice"), UP),
      repeat(4, (at) =>
        fish(catchOf).turnY(180 * at + 14 * jitter(at, side)).move(0, 1.21, 0.24 * at - 0.36)),
    ).move(0.51 * side, 0, 0);
  }));

export const netPile = prop(620, () => {
  /** A place on the heap, by where it is on the ground. */
  const over = (x: number, z: number, proud = 0): Vec3 => {
    const out = Math.min(1, Math.hypot(x, z)), fold = 0.07 * Math.sin(5 * x + 1) * Math.sin(4 * z);
    return [x * (1 + proud), (1.28 + fold + proud) * (1 - out ** 5), z * (1 + proud)];
  };
  const rings = [1, 0.88, 0.7, 0.4, 0].map((out) => circle(10, out).map(([x, z]) => over(x, z)));
  const cords = steps(5, -0.75, 0.75).map((aside) => {
    const half = Math.sqrt(1 - aside * aside);
    const along = [-1, -0.88, -0.65, -0.22, 0.22, 0.65, 0.88, 1].map((share) => share * half);
    return [1, -1].map((way) => {
      const edge = (side: number) =>
        along.map((x) => over((x + side) * Math.SQRT1_2, way * (side - x) * Math.SQRT1_2, 0.06));
      return loft([edge(aside - 0.025), edge(aside + 0.025)], harbour.rope, {
        open: true,
        facing: UP,
      });
    });
  });
  const float = (index: number) => {
    const [x, z] = circle(7, index % 2 ? 0.55 : 0.85)[index];
    return ball(0.17, 6, 3, index % 3 ? bright.orange : bright.white).move(...over(x, z, 0.08));
  };
  return [loft(rings, shade(harbour.net, 0.3), { crease: 180 }), cords, repeat(7, float)];
});

export const upturnedBoat = prop(240, () => {
  const stations: Vec2[] = [[-2, 0.78], [-1, 1], [0.4, 1], [1.4, 0.7], [2.05, 0.03]];
  const section: Vec2[] = [[0.82, 0.3], [0.83, 0.5], [0.76, 0.85], [0.45, 1.14], [0.05, 1.24], [
    0.05,
    1.33,
  ]];
  const strakes = [
    harbour.blue,
    harbour.white,
    harbour.paintwork,
    harbour.paintwork,
    harbour.batten,
    harbour.batten,
  ];
  const ribs = stations.map(([x, beam]) => {
    const side = section.map(([z, y]): Vec3 => [x, y, z * Math.max(beam, z < 0.1 ? 1 : 0)]);
    return [...side, ...side.toReversed().map(([x, y, z]): Vec3 => [x, y, -z])];
  });
  return [
    loft(ribs, (_, at) => strakes[Math.min(at, 10 - at)], { open: true, crease: 25 }),
    polygon(ribs[0], harbour.white, [-1, 0, 0]),
    [-1.2, 0.9].map((x) => slab(0.35, 1.7, 0, 0.32, timber.beam).move(x, 0, 0)),
  ];
});
