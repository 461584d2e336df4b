// What is piled on the quays, to crouch behind.

import {
  atHeight,
  ball,
  chamfered,
  circle,
  type Coat,
  coat,
  jitter,
  join,
  lathe,
  loft,
  type Mesh,
  polygon,
  repeat,
  shade,
  steps,
  stripe,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright, masonry, timber } from "../palette.ts";
import { walls } from "../parts/building.ts";
import { board, patch } from "../parts/carpentry.ts";
import { harbour, prop, slab } from "./style.ts";

const BATTEN_METRES = 0.14;
const PALE = coat("#f8c470", "wood");

/** Boards in a frame, with a brace across each face. It stands on the origin. */
export function crate(width: number, depth: number, height: number, boards: Coat, frame = PALE) {
  const face = (across: number, up: number, out: number) => {
    const [x, y] = [across / 2 - BATTEN_METRES, up / 2 - BATTEN_METRES], half = 0.7 * BATTEN_METRES;
    const ring = (inset: number, z: number) =>
      chamfered(across - inset, up - inset, 0).map(([x, y]): Vec3 => [x, y, z]);
    const brace: Vec2[] = [[-x, half - y], [half - x, -y], [x, y - half], [x - half, y]];
    return join(
      loft([ring(0, 0), ring(2 * BATTEN_METRES, 0)], frame, { facing: [0, 0, 1] }),
      patch(2 * x, 2 * y, 0, shade(boards, 0.9)),
      polygon(brace.map(([x, y]) => [x, y, 0.012]), frame, [0, 0, 1]),
    ).move(0, 0, out / 2);
  };
  return join(
    face(width, height, depth).backed(),
    face(depth, height, width).turnY(90).mirrored(),
    face(width, depth, height).turnX(-90),
  ).move(0, height / 2, 0);
}

export const cargoCrate = prop(70, () => crate(1.2, 1.2, 1.25, harbour.deal));

export const cargo = prop(200, () => [
  crate(1.1, 1.2, 1.3, harbour.deal).move(-0.45, 0, 0),
  crate(0.9, 1.15, 0.65, harbour.teal).move(0.56, 0, 0),
  crate(0.85, 1.05, 0.56, harbour.paintwork).turnY(-7).move(0.58, 0.65, 0),
]);

export const cargoStack = prop(280, () => [
  crate(2, 2, 1.2, harbour.paintwork),
  crate(1.05, 1.9, 1.05, harbour.deal).turnY(2).move(-0.47, 1.2, 0),
  crate(0.9, 0.95, 0.9, harbour.paintwork).turnY(-6).move(0.55, 1.2, -0.48),
  barrel(0.46, 1).move(0.55, 1.2, 0.5),
]);

function barrel(radius: number, height: number, lid = timber.plank): Mesh {
  const profile = [0, 0.2, 0.3, 0.7, 0.8, 1].map((y): Vec2 => [0.84 + 0.7 * y * (1 - y), y]);
  const coats = (row: number, stave: number) =>
    row === 1 || row === 3 ? masonry.iron : board(row === 5 ? PALE : harbour.deal, stave);
  return join(
    lathe([...profile, [0.68, 1]], 8, coats),
    polygon(atHeight(circle(8, 0.68), 0.995), lid, UP).shaded(() => 0.75),
  ).scale(radius, height, radius);
}

export const cask = prop(110, () => barrel(0.52, 1.25));

export const casks = prop(
  330,
  () =>
    [timber.plank, harbour.coral, harbour.teal].map((lid, index) =>
      barrel(0.46, 1.25 + 0.06 * jitter(index), lid).move(0.5, 0, 0).turnY(120 * index)
    ),
);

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

/** It lies along Z, about its middle. */
function sack(cloth: Coat, band: Coat): Mesh {
  const profile: Vec2[] = [[0, -0.6], [0.33, -0.48], [0.38, -0.08], [0.38, 0.08], [0.3, 0.44], [
    0.07,
    0.56,
  ], [0.16, 0.68]];
  return lathe(profile, 6, (row) => row === 2 ? band : cloth, { crease: 180 }).turnX(90)
    .scale(1, 0.74, 1);
}

export const sacks = prop(420, () => [
  slab(2, 1.2, 0, 0.36, timber.beam),
  repeat(
    6,
    (index) =>
      sack(
        shade(harbour.hessian, 0.85 + 0.15 * jitter(index)),
        index % 2 ? bright.blue : bright.red,
      )
        .turnY(180 * index + 7 * jitter(index, 1))
        .move(0.66 * (index % 3 - 1), index < 3 ? 0.58 : 1.02, 0),
  ),
]);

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
    PALE,
    PALE,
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

export const handcart = prop(420, () => {
  const wheel = lathe([[0.55, -0.05], [0.55, 0.05], [0.43, 0.05], [0.1, 0.03], [0, 0.14]], 10, (
    row,
    spoke,
  ) => row === 2 && spoke % 2 ? timber.dark : row ? harbour.coral : masonry.iron);
  const fruit = (index: number) =>
    ball(0.19, 5, 3, index % 4 < 2 ? arcade.orange : arcade.green)
      .move(0.4 * (index % 4) - 0.8, 1.14 + 0.05 * jitter(index), index < 4 ? -0.22 : 0.22);
  const rim = (inset: number, y: number) => atHeight(chamfered(1.95 - inset, 1.2 - inset, 0), y);
  return [
    join(
      loft(
        [rim(0.2, 0.35), rim(0, 1.22), rim(0.2, 1.22), rim(0.25, 1.05)],
        (row) => row ? PALE : harbour.teal,
        { caps: timber.dark, crease: 20 },
      ),
    ).move(-0.2, 0, 0),
    repeat(8, fruit),
    join(
      wheel.turnX(90).move(-0.35, 0.55, 0.64),
      tube([[0.7, 0.9, 0.45], [1.3, 1, 0.45]], 0.06, 4, PALE),
      tube([[0.65, 0, 0.45], [0.65, 0.5, 0.45]], 0.06, 4, timber.beam),
    ).backed(),
  ];
});

export const desk = prop(220, () => {
  const mahogany = coat("#b45a34", "gloss");
  const drawer = (y: number) =>
    join(patch(0.6, 0.26, 0.56, shade(mahogany, 1.4)), patch(0.14, 0.06, 0.58, arcade.gold))
      .move(0.55, y, 0);
  const sheet = (width: number, depth: number, y: number, paint: Coat) =>
    patch(width, depth, y, paint).turnX(-90);
  return [
    walls(1.9, 1.1, [0, 1.1], [mahogany]),
    slab(2, 1.2, 1.08, 1.2, mahogany),
    join([0.25, 0.55, 0.85].map(drawer)).mirrored().backed(),
    sheet(1.7, 0.9, 1.205, coat("#238a60")),
    join(sheet(0.8, 0.56, 1.21, timber.canvas), sheet(0.4, 0.26, 1.215, bright.turquoise))
      .turnY(12).move(-0.3, 0, 0.05),
    slab(0.3, 0.42, 1.2, 1.32, harbour.crimson).turnY(-20).move(0.4, 0, 0.2),
    ball(0.19, 6, 4, (row, side) => jitter(row, side) > 0.2 ? bright.green : bright.blue)
      .move(0.68, 1.42, -0.28),
  ];
});

export const shelves = prop(320, () => {
  const spines = [harbour.crimson, bright.blue, timber.canvas, bright.turquoise, bright.orange];
  const row = (y: number) =>
    repeat(9, (at) => {
      const height = 0.4 + 0.09 * jitter(at, y);
      return patch(0.34, height, 0.36, stripe(at + Math.round(7 * y), ...spines))
        .move(0.41 * (at - 4), y + height / 2, 0);
    });
  return [
    walls(3.9, 0.68, [0, 2.1], [timber.dark]),
    [0.1, 0.75, 1.4, 2.08].map((y) => slab(4, 0.8, y, y + 0.12, timber.plank)),
    slab(0.12, 0.82, 0, 2.22, timber.beam).move(1.95, 0, 0).mirrored(),
    join([0.22, 0.87, 1.52].map(row)).backed(),
    crate(0.8, 0.6, 0.4, harbour.teal).turnY(8).move(-1.1, 2.2, 0),
  ];
});
