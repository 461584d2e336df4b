// A farm's buildings, which face -Z, and its fences and bales.

import {
  atDepth,
  type Coat,
  coat,
  extrude,
  join,
  lathe,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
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
import { bright, masonry, steel, timber } from "../palette.ts";
import { block, gabledRoof, girder, lattice, walls } from "../parts/building.ts";
import { board, door, patch, post, shutteredWindow } from "../parts/carpentry.ts";
import { LAMPLIGHT, lantern } from "../parts/lamps.ts";

const BARN_RED = coat("#d8362a", "wood");
const SLATE = coat("#46587c", "tiles");
const LIMEWASH = coat("#fff4dc", "plaster");
const BUILDING = { shadeReachMetres: 1.2, grounded: true } as const;

/** Braced with a white cross. It faces +Z. */
function barnDoor(size: number, level: Level): Mesh {
  const brace = patch(0.26, 1.36 * size, 0.16, bright.white);
  return join(
    patch(size + 0.5, size + 0.5, 0.06, bright.white),
    patch(size, size, 0.11, shade(BARN_RED, 0.6)),
    level < 2 && [brace.turnZ(45), brace.turnZ(-45)],
  );
}

export const barn: Model = {
  ...BUILDING,
  budgets: [420, 200, 90],
  sockets: lights(LAMPLIGHT, [[0, 5.4, -8.6]]),
  build(level) {
    const gable: Vec2[] = [[-6, -3], [6, -3], [6, 5.5], [4, 9], [0, 11], [-4, 9], [-6, 5.5]];
    const eaves: Vec2[] = [[-6.7, 4.9], [-4.2, 9.3], [0, 11.4], [4.2, 9.3], [6.7, 4.9]];
    const roof = loft(
      steps(level ? 1 : 8, -8.7, 8.7).map((z) => atDepth(eaves, z)),
      (row) => board(SLATE, row),
      { open: true, facing: UP, crease: 10 },
    );
    const front = join(
      barnDoor(4.2, level).move(2.25, 2.2, 0).mirrored(),
      level < 2 && barnDoor(2, level).move(0, 7.6, 0),
      level < 2 && tube(atDepth(eaves, 0.7), 0.24, 3, bright.white),
      level === 0 && post(5.95, 0, -1, 5.5, 0.3, 4, bright.white).mirrored(),
    );
    const silo = lathe(
      [[2.6, -3], [2.6, 4], [2.6, 8], [2.6, 12], [1.9, 13.8], [0, 14.6]],
      [10, 7, 4][level],
      (row) => row > 2 ? steel.red : stripe(row, steel.white, shade(steel.white, 0.8)),
    );
    return join(
      extrude(gable, 16, BARN_RED),
      level === 0 ? roof.twoSided() : roof,
      front.move(0, 0, 8).backed(),
      silo.move(8.6, 0, 3),
      level < 2 &&
        join([-5, 0, 5].map((x) => shutteredWindow(1.1, bright.white, 1).move(x, 3, 6))).turnY(-90),
    );
  },
};

export const farmhouse: Model = {
  ...BUILDING,
  budgets: [420, 170, 50],
  sockets: [...lights(LAMPLIGHT, [[0, 3, -7.4]]), {
    name: "smoke",
    position: [2.4, 11, 2],
    scale: 0.7,
  }],
  build(level) {
    const window = (x: number, y: number) =>
      shutteredWindow(1.15, bright.green, level).move(x, y, 0);
    const balcony = join(
      block(9, 1.3, 3.5, 4.5, timber.beam).move(0, 0, 0.65),
      level === 0 &&
        steps(6, -3.9, 3.9).map((x, index) =>
          lathe([[0.62, 0], [0, 0.6]], 4, stripe(index, bright.red, bright.pink)).move(
            x,
            4.45,
            1.15,
          )
        ),
    );
    const front = join(
      [-3, 3].flatMap((x) => [window(x, 2), window(x, 5.3)]),
      window(0, 7.3),
      door(bright.blue, level).scale(1.25),
      balcony,
      level === 0 && lantern(0).scale(0.7).move(1.3, 2.8, 0.4),
    );
    return join(
      walls(10, 12, [-3, 0.7, 3.6, 6.4], [masonry.granite, LIMEWASH, timber.plank]),
      gabledRoof(10.8, 12, 3.4, masonry.tiles, timber.plank).move(0, 6.4, 0),
      block(1.2, 1.2, 7, 10.8, masonry.brick).move(2.4, 0, 2),
      level < 2 && [
        front.move(0, 0, 6).turnY(180),
        join([-3.4, 0, 3.4].map((x) => window(x, 2))).move(0, 0, 5).turnY(90).mirrored(),
      ],
    );
  },
};

/** It points up from its hub, and faces +Z. */
function millSail(level: Level): Mesh {
  const rows = steps([6, 2, 1][level], 2.4, 12).map((y): Vec3[] => [[0.2, y, 0], [2.7, y, -0.4]]);
  return join(
    loft(rows, (row) => level ? bright.white : stripe(row, bright.white, bright.coral), {
      open: true,
    }).twoSided().softened(0.5),
    level < 2 && girder([0, 0, 0], [0, 12.4, 0], 0.26, timber.dark),
  );
}

export const windmill: Model = {
  ...BUILDING,
  budgets: [520, 220, 70],
  sockets: lights(LAMPLIGHT, [[0, 7, -5.6]]),
  build(level) {
    const sides = [10, 8, 5][level];
    const sails = join(repeat(4, (index) => millSail(level).turnZ(28 + 90 * index)));
    const front = join(
      sails.move(0, 17, 4.7),
      level < 2 && [
        tube([[0, 17, 1], [0, 17, 5], [0, 17, 5.6]], [0.6, 0.6, 0], 5, bright.red),
        door(bright.blue, level).scale(1.4).turnX(-5).move(0, 0, 4.75),
        shutteredWindow(1.1, bright.blue, level).turnX(-6).move(0, 10, 3.7),
      ],
    );
    return join(
      lathe([[5.2, -3], [4.3, 5], [2.9, 15.5]], sides, (row) => row ? LIMEWASH : masonry.brick),
      lathe([[3.5, 15.2], [3, 17.8], [0, 20.2]], sides, masonry.tiles),
      level < 2 &&
        lathe([[4.3, 4], [6.1, 5.3], [6.1, 6.1], [5.8, 5.4], [4, 5.4]], sides, timber.beam, {
          crease: 20,
        }),
      front.turnY(180),
    );
  },
};

/** A ranch's wheel of vanes on a steel tower, beside its tank. */
export const windPump: Model = {
  ...BUILDING,
  budgets: [380, 130, 40],
  build(level) {
    const count = [16, 10, 6][level], half = 7.4 / count;
    const vane = (paint: Coat) =>
      polygon([[-0.3 * half, 1, 0], [0.3 * half, 1, 0.1], [half, 3.4, 0.3], [-half, 3.4, 0]], paint)
        .twoSided();
    const wheel = repeat(
      count,
      (index) => vane(stripe(index, steel.white, steel.red)).turnZ(360 * index / count),
    );
    return join(
      level === 0
        ? lattice(3.6, 0.6, 15, 6, steel.grey).move(0, -1, 0)
        : lathe([[1.1, -1], [0, 16]], 3, steel.grey),
      join(wheel).softened(0.5).move(0, 14.4, -1),
      polygon([[0, 14.4, -1], [0, 15.8, 4.6], [0, 13.2, 4.6]], steel.teal).twoSided(),
      level < 2 &&
        lathe(
          [[2.4, -2], [2.4, 3.4], [0, 4.6]],
          [10, 6][level],
          (row, column) => row ? steel.rust : board(timber.plank, column),
        ).move(4.6, 0, 0),
    );
  },
};

/** Six metres of posts and rails along X. */
export const fence: Model = {
  budgets: [36, 8],
  shadeReachMetres: 0,
  grounded: true,
  build: (level) =>
    level === 0
      ? join(
        [-1.5, 1.5].map((x) => post(x, 0, -1, 1.55, 0.15, 4, bright.white)),
        [0.6, 1.2].map((y) => tube([[-3, y, 0], [3, y, 0]], 0.12, 4, bright.white)),
      ).softened(0.4)
      : join([0.6, 1.2].map((y) => patch(6, 0.24, 0, bright.white).move(0, y, 0))).twoSided()
        .softened(0.6),
};

/** A round bale on its side, whose ends show how it was rolled. */
export const hayBale: Model = {
  budgets: [130, 30],
  shadeReachMetres: 0,
  grounded: true,
  build(level) {
    const half: Vec2[] = level
      ? [[0, 0.8], [1.05, 0.8]]
      : [[0, 0.9], [0.35, 0.86], [0.65, 0.88], [1, 0.72]];
    const profile = [...half.map(([r, y]): Vec2 => [r, -y]), ...half.toReversed()];
    return lathe(
      profile,
      [9, 6][level],
      (row) => stripe(row + 1, timber.thatch, shade(timber.thatch, 0.72)),
    ).turnZ(90).move(0, 0.9, 0);
  },
};
