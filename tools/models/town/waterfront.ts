// What stands on a quay: market stalls, cypresses, a crane and a beacon.

import {
  add,
  blend,
  coat,
  jitter,
  join,
  lathe,
  type Level,
  lights,
  type Mesh,
  type Model,
  progress,
  stripe,
  turned,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, masonry, nature, steel, timber } from "../palette.ts";
import { block, bracing, girder, hippedRoof } from "../parts/building.ts";
import { cask, patch, post } from "../parts/carpentry.ts";
import { beam, FLOODLIGHT, LAMPLIGHT, lantern, WARNING_LIGHT } from "../parts/lamps.ts";
import { crowd } from "../parts/people.ts";
import { awning } from "./houses.ts";

const PRODUCE = [bright.orange, bright.green, bright.red, bright.yellow];

function stall(index: number, level: Level): Mesh {
  const cloth = stripe(index, bright.red, bright.turquoise, bright.yellow);
  return join(
    awning(4.4, 2, cloth, level).move(0, 4.2, 0).backed(),
    level < 2 && block(4, 1.4, -0.5, 1.2, timber.plank).move(0, 0, 1),
    level === 0 && [
      post(2, 1.7, 0, 3.2, 0.09, 3).mirrored().backed(),
      [-1.3, 0, 1.3].map((x, heap) =>
        hippedRoof(1.15, 1.2, 0.55, 0.4, stripe(heap + index, ...PRODUCE)).move(x, 1.2, 1)
      ),
      crowd(1, 0, 1, index + 1).move(0, 0, -0.5),
    ],
  );
}

export const market: Model = {
  budgets: [500, 50, 12],
  shadeReachMetres: 0,
  grounded: true,
  sockets: lights(LAMPLIGHT, [[-2.5, 3, -2.4], [2.5, 3, -2.4]]),
  build: (level) =>
    join(
      [0, 1, 2].map((index) => stall(index, level).move(5 * index - 5, 0, 0)),
      level === 0 &&
        join(cask(5, false).scale(1.3).move(7.8, 0, 1), lantern(0).scale(0.7).move(2.5, 2.7, 2))
          .mirrored(),
    ).turnY(180),
};

const CYPRESS: Vec2[][] = [
  [[0.3, -1], [0.35, 1], [1.5, 1.8], [1.7, 4.5], [1.15, 8.5], [0, 12.5]],
  [[0.9, -1], [1.8, 4], [0, 12.5]],
  [[2, -1], [0, 12.5]],
];
const NEEDLES = coat("#1c5c3c", "foliage");

export const cypress: Model = {
  budgets: [60, 15, 4],
  shadeReachMetres: 0,
  grounded: true,
  build: (level) =>
    lathe(CYPRESS[level], [6, 5, 4][level], NEEDLES, { crease: 180 })
      .warp(([x, y, z]) => [x * (1 + 0.2 * jitter(y, z)), y + 0.5 * jitter(x, z), z])
      .recolour(({ position: [x, y] }) =>
        level === 0 && y < 1.4 && Math.abs(x) < 0.5
          ? nature.bark
          : blend(NEEDLES, nature.leaf, 0.4 * progress(2, 12, y + 2 * jitter(x, y)))
      ).swaying(([, y]) => Math.max(0, 0.02 * y)),
};

const JIB_TIP: Vec3 = [0, 31, -21];

export const crane: Model = {
  budgets: [420, 200, 70],
  shadeReachMetres: 0,
  grounded: true,
  sockets: [...lights(FLOODLIGHT, [[0, 12, -5]]), ...lights(WARNING_LIGHT, [JIB_TIP])],
  build(level) {
    const heel = (x: number, y: number): [Vec3, Vec3] => [[x, y, -2], JIB_TIP];
    const peak: Vec3 = [0, 23, 2.5];
    return join(
      girder([3.6, -1, 3.6], [1.6, 10, 1.6], 0.6, steel.blue).around(4),
      block(5, 8, 10, 14.5, steel.yellow).move(0, 0, 1),
      girder(...heel(1.6, 12), 0.4, steel.yellow).mirrored(),
      level < 2 && [
        girder([2.8, 3.5, 2.8], [-1.7, 9.5, 1.7], 0.25, steel.blue).around(4),
        girder(...heel(0, 15.5), 0.3, steel.yellow),
        girder([0, 14, 0], peak, 0.35, steel.yellow),
        [JIB_TIP, [0, 14.5, 5] as const].map((end) => girder(peak, end, 0.1, steel.dark)),
        patch(4, 1.6, 3.1, masonry.window).move(0, 13, 0).turnY(180),
        block(5.4, 2.4, 9.4, 12.5, steel.dark).move(0, 0, 5.5),
        join(
          girder(JIB_TIP, add(JIB_TIP, [0, -14, 0]), 0.1, steel.dark),
          block(3, 3, 14.4, 17, timber.plank).twoSided().move(0, 0, JIB_TIP[2]),
        )
          .swaying(([, y]) => 0.03 * (JIB_TIP[1] - y)),
      ],
      level === 0 && bracing(heel(1.6, 12), heel(0, 15.5), 9, 0.16, steel.yellow).mirrored(),
    );
  },
};

export const beacon: Model = {
  budgets: [300, 140, 50],
  shadeReachMetres: 0,
  grounded: true,
  sockets: [...beam([0, 18.4, 0]), ...lights(LAMPLIGHT, [[0, 6, -6], [0, 6, 6]])],
  build: (level) =>
    join(
      turned(
        [
          [4.4, -2, masonry.limestone, 2],
          [4, 2.5, masonry.limestone, 1],
          [2.9, 3, bright.white, 2],
          [2.6, 7, bright.red, 2],
          [2.3, 11, bright.white, 2],
          [2, 15, masonry.sandstone, 1],
          [3.2, 16.2, masonry.iron, 1],
          [3.2, 17.1, masonry.iron, 0],
          [1.6, 16.6, bright.lamp, 2],
          [1.6, 19.8, masonry.copper, 2],
          [2.3, 19.8, masonry.copper, 1],
          [1.3, 21.2, masonry.copper, 0],
          [0.2, 21.8, masonry.copper, 0],
          [0, 23.5, masonry.copper, 2],
        ],
        [10, 7, 4][level],
        level,
      ),
      level === 0 &&
        [
          post(1.65, 0, 16.6, 19.8, 0.12, 3, masonry.iron).around(5),
          [5, 9, 13].map((y) =>
            patch(0.7, 1.3, 3.15 - 0.075 * y, masonry.window).move(0, y, 0).turnY(90).around(2)
          ),
        ],
    ),
};
