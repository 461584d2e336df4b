// What a race day brings to the country: tents, a grandstand and balloons. Each faces -Z.

import {
  type Coat,
  join,
  lathe,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  repeat,
  steps,
  stripe,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, steel, timber } from "../palette.ts";
import { archway, block, girder } from "../parts/building.ts";
import { patch, post } from "../parts/carpentry.ts";
import { bunting, FESTIVE, flagpole } from "../parts/flags.ts";
import { FLOODLIGHT, LAMPLIGHT } from "../parts/lamps.ts";
import { lettering } from "../parts/lettering.ts";
import { crowd } from "../parts/people.ts";

function tent(cloth: Coat): Model {
  return {
    budgets: [190, 70, 24],
    shadeReachMetres: 0.6,
    grounded: true,
    sockets: lights(LAMPLIGHT, [[0, 3, -4.4]]),
    build(level) {
      const sides = [16, 8, 6][level];
      const stripes = (_: number, column: number) => stripe(column, cloth, bright.white);
      const roof: Vec2[] = level
        ? [[4.1, 2.8], [0, 6]]
        : [[4.05, 2.4], [4.1, 3], [1.5, 4.4], [0, 6.4]];
      return join(
        lathe([[3.7, -1.5], [3.5, 3]], sides, stripes),
        lathe(
          roof,
          sides,
          (row, column) => level === 0 && row === 0 ? bright.yellow : stripes(row, column),
        ),
        level < 2 && [
          archway(1.7, 2.4, bright.ink, level).move(0, 0, 3.7).turnY(180),
          flagpole(1.8, 1.6, bright.yellow, level).move(0, 5.9, 0),
        ],
      ).softened(0.25);
    },
  };
}

export const redTent = tent(bright.red);
export const blueTent = tent(bright.blue);

const STAND = { width: 20, rows: 3, treadMetres: 1.8, riseMetres: 1.2 };

/** Facing +Z. */
function awning(level: Level): Mesh {
  const edge: Vec2[] = [[7.2, 3.2], [7.9, 3.1], [9.6, -3.4]];
  const rows = steps([14, 8, 4][level], -10.6, 10.6).map((x) =>
    edge.map(([y, z]): Vec3 => [x, y, z])
  );
  return loft(rows, (row) => stripe(row, bright.coral, bright.white), { open: true, facing: UP })
    .twoSided().softened(0.6);
}

export const grandstand: Model = {
  budgets: [1100, 420, 140],
  shadeReachMetres: 0,
  grounded: true,
  sockets: lights(FLOODLIGHT, [[0, 7, -3]]),
  build(level) {
    const { width, rows, treadMetres, riseMetres } = STAND;
    const terraces = repeat(rows, (row) => {
      const top = 1.2 + riseMetres * row;
      const people = level < 2 ? crowd(14, 1.35, level ? 2 : 1, 5 * row) : crowd(6, 3.2, 2, row);
      return join(
        block(width, treadMetres, -2, top, bright.blue, timber.plank),
        people.move(0, top, -0.3),
      )
        .move(0, 0, treadMetres * (1 - row));
    });
    return join(
      terraces,
      awning(level),
      patch(width, 11, -2.75, bright.turquoise).move(0, 3.8, 0).twoSided(),
      level < 2 &&
        join(
          post(9.9, 2.7, 0, 7.9, 0.18, 3, steel.white),
          flagpole(3, 2.2, bright.yellow, level).move(10, 9.4, -3),
        ).mirrored(),
      level === 0 && [
        bunting([-10, 7.1, 3.1], [10, 7.1, 3.1], 0.7, 20),
        lettering("GO!GO!GO!", bright.white).scale(1.5, 1, 1).move(0, 0.6, 2.78).softened(0.5),
      ],
    ).turnY(180);
  },
};

/** Its basket is at the origin. */
export const balloon: Model = {
  budgets: [330, 130, 50],
  shadeReachMetres: 0,
  build(level) {
    const envelope: Vec2[] = [[1.3, 4], [4.4, 8], [7.2, 12], [8.2, 15.5], [7.3, 19], [4.4, 21.7], [
      0,
      22.8,
    ]];
    const kept = level < 2 ? envelope : envelope.filter((_, row) => row % 2 === 0);
    const gores = (row: number, column: number) =>
      level < 2 && row === 2
        ? stripe(column, bright.white, bright.blue)
        : stripe(column, ...FESTIVE.slice(0, 2));
    return join(
      lathe(kept, [20, 10, 8][level], gores, { crease: 180 }).softened(0.35),
      block(2, 2, 0, 1.4, timber.beam),
      level === 0 && [
        girder([0.9, 1.4, 0.9], [1, 4.2, 1], 0.06, timber.dark).around(4),
        lathe([[0, 2.2], [0.45, 3], [0, 4.4]], 4, bright.lamp),
      ],
    );
  },
};
