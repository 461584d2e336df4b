// What is piled on the quays, to crouch behind.

import {
  atHeight,
  ball,
  chamfered,
  circle,
  type Coat,
  jitter,
  join,
  lathe,
  loft,
  type Mesh,
  polygon,
  repeat,
  shade,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright, masonry, timber } from "../palette.ts";
import { board, patch } from "../parts/carpentry.ts";
import { harbour, prop, slab } from "./style.ts";

const BATTEN_METRES = 0.14;

/** Boards in a frame, with a brace across each face. It stands on the origin. */
export function crate(
  width: number,
  depth: number,
  height: number,
  boards: Coat,
  frame = harbour.batten,
) {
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
    row === 1 || row === 3 ? masonry.iron : board(row === 5 ? harbour.batten : harbour.deal, stave);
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
        (row) => row ? harbour.batten : harbour.teal,
        { caps: timber.dark, crease: 20 },
      ),
    ).move(-0.2, 0, 0),
    repeat(8, fruit),
    join(
      wheel.turnX(90).move(-0.35, 0.55, 0.64),
      tube([[0.7, 0.9, 0.45], [1.3, 1, 0.45]], 0.06, 4, harbour.batten),
      tube([[0.65, 0, 0.45], [0.65, 0.5, 0.45]], 0.06, 4, timber.beam),
    ).backed(),
  ];
});
