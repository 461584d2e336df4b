// What grows in the desert, the marsh and the meadow.

import {
  ball,
  blend,
  circle,
  type Coat,
  coat,
  jitter,
  join,
  lathe,
  type Level,
  type Mesh,
  type Model,
  polygon,
  progress,
  repeat,
  shade,
  stripe,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, nature, timber } from "../palette.ts";

const CACTUS = coat("#3fa654");
const REED = { foot: coat("#3c8430", "foliage"), tip: coat("#d8d85c", "foliage") };
const PLANT = { shadeReachMetres: 0, grounded: true } as const;

/** The `index`th of `count` places that fill a disc evenly. */
function sown(index: number, count: number, radius: number): Vec2 {
  const reach = radius * Math.sqrt((index + 0.5) / count);
  return [reach * Math.cos(2.4 * index), reach * Math.sin(2.4 * index)];
}

function limb(path: Vec3[], radius: number, level: Level): Mesh {
  const [x, y, z] = path.at(-1)!;
  const ribs = (_: number, column: number) => shade(CACTUS, level === 0 && column % 2 ? 0.68 : 1);
  return tube(
    [...path, [x, y + 0.7 * radius, z]],
    [...path.map(() => radius), 0],
    [8, 4, 3][level],
    ribs,
  );
}

export const saguaro: Model = {
  ...PLANT,
  budgets: [190, 56, 24],
  build(level) {
    const arm = (reach: number, foot: number, head: number) =>
      level === 2
        ? tube(
          [[0, foot - 0.4, 0], [reach, foot + 0.3, 0], [reach, head + 1, 0]],
          [0, 0.65, 0],
          3,
          CACTUS,
        )
        : limb(
          [[0, foot, 0], ...level ? [] : [[0.75 * reach, foot + 0.1, 0] as Vec3], [
            reach,
            foot + (level ? 0.2 : 0.8),
            0,
          ], [reach, head, 0]],
          0.48,
          level,
        );
    return join(
      limb([[0, -1, 0], [0, 7.6, 0]], 0.68, level),
      arm(2, 2.8, 6),
      arm(-1.8, 4, 6.7).turnY(20),
      level === 0 && ball(0.3, 4, 2, bright.pink).move(0, 8.15, 0),
    );
  },
};

function blade(height: number, width: number, lean: number, foot: Coat, tip: Coat): Mesh {
  return polygon([[-width / 2, -0.5, 0], [width / 2, -0.5, 0], [0, height, lean]], foot)
    .recolour(({ position: [, y] }) => blend(foot, tip, progress(0, height, y)))
    .swaying(([, y]) => 0.07 * Math.max(0, y)).softened(0.8);
}

/** A rosette of blue-green spears round a spike of yellow flowers. */
export const agave: Model = {
  ...PLANT,
  budgets: [44, 10],
  build(level) {
    const spear = (height: number, lean: number) =>
      blade(height, 0.8, lean, coat("#1f8070", "foliage"), coat("#9ce0a8", "foliage"));
    return join(
      spear(1.3, 1.9).around([9, 5][level]),
      spear(2.2, 1).around([7, 3][level]).turnY(20),
      level === 0 && [
        tube([[0, 0, 0], [0.1, 3.2, 0]], [0.09, 0.04], 3, timber.plank),
        lathe([[0, 2.7], [0.36, 3.2], [0, 4.3]], 4, bright.yellow).move(0.1, 0, 0),
      ],
    );
  },
};

export const reeds: Model = {
  ...PLANT,
  budgets: [70, 16, 6],
  build(level) {
    const count = [34, 14, 6][level];
    const stems = repeat(count, (index) => {
      const [x, z] = sown(index, count, 2.4);
      return blade(
        3 + jitter(index),
        [0.34, 0.75, 1.6][level],
        0.7 * jitter(index, 2),
        REED.foot,
        REED.tip,
      )
        .turnY(67 * index).move(x, 0, z);
    });
    const heads = repeat(level === 0 ? 6 : 0, (index) => {
      const [x, z] = sown(index, 6, 1.7);
      return lathe([[0, 1.6], [0.15, 3.1], [0, 3.9]], 3, nature.coconut)
        .swaying(([, y]) => 0.07 * y).move(x, 0.3 * jitter(index), z);
    });
    return join(stems, heads);
  },
};

/** A drift of lupins. */
export const wildflowers: Model = {
  ...PLANT,
  budgets: [80, 14],
  build(level) {
    const count = [13, 7][level];
    const petals = [coat("#9a5cf0"), bright.pink, coat("#6a70f8"), bright.yellow, bright.white];
    return join(repeat(count, (index) => {
      const [x, z] = sown(index, count, 2.3), petal = stripe(index, ...petals);
      const spike = level === 0
        ? lathe([[0, -0.3], [0.2, 0.65], [0, 1.5]], 3, (row) => row ? petal : nature.leaf)
        : blade(1.5, 0.8, 0, petal, petal).twoSided();
      return spike.softened(0.6).swaying(([, y]) => 0.08 * Math.max(0, y)).turnY(50 * index)
        .scale(1 + 0.25 * jitter(index)).move(x, 0, z);
    }));
  },
};

export const lilyPads: Model = {
  budgets: [90, 16],
  shadeReachMetres: 0,
  build(level) {
    const count = [7, 4][level];
    const pads = repeat(count, (index) => {
      const [x, z] = sown(index, count, 3);
      const rim = circle([9, 5][level], 1 + 0.3 * level + 0.25 * jitter(index)).map((
        [x, z],
      ): Vec3 => [x, 0, z]);
      return polygon([[0, 0, 0], ...rim], blend(nature.leaf, nature.leafSunlit, index % 3 / 3), UP)
        .turnY(100 * index).move(x, 0.16 + 0.01 * index, z);
    });
    const bloom = blade(0.55, 0.5, 0.55, bright.white, bright.pink).twoSided().around(6).move(
      0,
      0.4,
      0,
    );
    return join(pads, level === 0 && [bloom.move(0.6, 0, 0), bloom.move(-1.6, 0, 1.4)]);
  },
};
