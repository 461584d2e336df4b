// What stands in rooms.

import { ball, type Coat, coat, jitter, join, repeat, shade, stripe } from "../kit/mod.ts";
import { arcade, bright, timber } from "../palette.ts";
import { walls } from "../parts/building.ts";
import { patch } from "../parts/carpentry.ts";
import { harbour, prop, slab } from "./style.ts";
import { crate } from "./cargo.ts";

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
