// Trees, singly and in the cheaper clumps that make a far hillside a forest.

import {
  blend,
  circle,
  type Coat,
  coat,
  jitter,
  join,
  lathe,
  leafCard,
  lerp,
  type Level,
  loft,
  type Mesh,
  type Model,
  progress,
  repeat,
  steps,
  stripe,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { bright, nature, timber } from "../palette.ts";
import { billow } from "../parts/foliage.ts";

/** In deep shade, and in full sun. */
type Leaves = readonly [Coat, Coat];

const leaves = (
  shaded: string,
  sunlit: string,
): Leaves => [coat(shaded, "foliage"), coat(sunlit, "foliage")];

const NEEDLES = leaves("#0c5238", "#3c9c4a");
const SUMMER = leaves("#1c7c34", "#98d434");
const AUTUMN = leaves("#c8321a", "#ffb01e");
const GOLDEN = leaves("#7cac24", "#f0e24a");
const SILVERY = leaves("#2c8848", "#b4e060");

const TREE = { shadeReachMetres: 0, grounded: true } as const;
const PINE = { heightMetres: 15, radiusMetres: 3.5, clearMetres: 2.6 };

/** A skirt of drooping boughs, dark where the one above shades it. */
function whorl(radius: number, foot: number, head: number, sides: number): Mesh {
  const hem = circle(sides).map(([x, z], index): Vec3 => {
    const bough = sides > 5 ? 1 - index % 2 : 0.6;
    const reach = radius * (0.68 + 0.4 * bough + 0.06 * jitter(index, foot));
    return [x * reach, foot + 0.6 - 1.1 * bough, z * reach];
  });
  return loft([hem, hem.map((): Vec3 => [0, head, 0])], NEEDLES[0], { crease: 180 })
    .recolour(({ position: [, y] }) =>
      blend(...NEEDLES, progress(head, foot - 0.5, y) * (0.6 + 0.03 * foot))
    );
}

function pineTree(level: Level): Mesh {
  const { heightMetres, radiusMetres, clearMetres } = PINE;
  if (level === 2) {
    return lathe([[1.15 * radiusMetres, 0], [0, heightMetres]], 4, NEEDLES[0], { crease: 180 })
      .recolour(({ position: [, y] }) => blend(...NEEDLES, y > 0 ? 0.75 : 0.2));
  }
  const count = [5, 3][level];
  const height = (share: number) => lerp(clearMetres, heightMetres, Math.min(1, share));
  const whorls = repeat(
    count,
    (index) =>
      whorl(
        radiusMetres * (1 - 0.82 * index / count),
        height(0.92 * index / count),
        height((0.92 * index + 1.9) / count),
        [12, 5][level],
      ).turnY(47 * index),
  );
  return join(
    lathe([[0.62, -3], [0, 9]], [5, 3][level], timber.beam),
    join(whorls).swaying(([, y]) => 0.01 * y),
  );
}

export const pine: Model = { ...TREE, budgets: [70, 18, 4], build: pineTree };

function tinted(crown: Mesh, tints: Leaves, foot: number, head: number): Mesh {
  return crown.finished("foliage")
    .recolour(({ position: [x, y, z] }) =>
      blend(...tints, progress(foot, head, y + 0.7 * jitter(x, z)))
    )
    .swaying(([, y]) => 0.016 * y);
}

function broadleaf(tints: Leaves, level: Level): Mesh {
  const trunk = level > 0 ? tube([[0, -3, 0], [0, 7, 0]], [1.15, 0], 3, nature.bark) : join(
    tube(
      [[0, -2, 0], [0, 0.7, 0], [0.25, 3, 0], [-0.1, 7, 0]],
      [1.5, 0.68, 0.55, 0.3],
      5,
      nature.bark,
    ),
    tube([[0.2, 2.4, 0], [2.8, 5.2, 0]], [0.4, 0.18], 3, nature.bark).around(3),
  );
  const sides = [8, 4, 5][level];
  const crown = level === 2 ? billow(5.4, 7.4, sides, 1).move(0, 3.4, 0) : join(
    repeat(
      3,
      (index) =>
        billow(3.4 - 0.25 * index, 4.2, sides, level).move(2.5, 3.9 + 0.5 * index, 0).turnY(
          120 * index,
        ),
    ),
    billow(3.6, 4.4, sides, level).move(0, 6.6, 0),
    level === 0 && [
      leafCard("clump", 3.6, 3.2, tints[0]).turnX(-55).softened(0.7).move(0, 5, -3.6).around(5),
      leafCard("clump", 3.4, 3, tints[0]).turnX(-32).softened(0.7).move(0, 8.2, -1.9).around(4),
    ],
  );
  return join(trunk.finished("wood"), tinted(crown, tints, 3, 11));
}

const spreading = (tints: Leaves): Model => ({
  ...TREE,
  budgets: [190, 52, 18],
  build: (level) => broadleaf(tints, level),
});

export const oak = spreading(SUMMER);
export const maple = spreading(AUTUMN);

export const birch: Model = {
  ...TREE,
  budgets: [150, 30, 12],
  build(level) {
    const heights = level === 0 ? [-2, 0.9, 1.1, 2.3, 2.45, 3.5, 3.7, 7] : [-2, 8];
    const stem = heights.map((y): Vec3 => [0.012 * y * y, y, 0]);
    const crown = level === 2 ? billow(2.7, 8, 3, 1).move(0.3, 3.6, 0) : join(
      billow(2.3, 4.6, [6, 4][level], level).move(-0.5, 3.7, 0.4),
      billow(2.1, 5.6, [6, 4][level], level).move(0.8, 6, -0.3),
      level === 0 &&
        leafCard("clump", 2.6, 2.8, GOLDEN[0]).turnX(-35).softened(0.7).move(0, 5.4, -1.4).around(
          4,
        ),
    );
    const bark = (row: number) => stripe(row, bright.white, timber.dark);
    return join(
      tube(stem, heights.map((y) => level ? 0.06 * (8 - y) : 0.36 - 0.02 * y), level ? 3 : 5, bark),
      tinted(crown, GOLDEN, 3, 11),
    );
  },
};

/** A dome whose hem hangs in long ragged points. */
export const willow: Model = {
  ...TREE,
  budgets: [200, 50, 18],
  build(level) {
    const curtain = (radius: number, foot: number, head: number, sides: number) => {
      const ring = (reach: number, y: number, ragged: number) =>
        circle(sides, radius * reach).map((
          [x, z],
          index,
        ): Vec3 => [x, y + ragged * (index % 2 + 0.35 * jitter(index, foot)), z]);
      const drop = head - foot;
      const rings = [
        ring(1, foot, level ? 0 : 0.4 * drop),
        ring(0.8, head - 0.24 * drop, 0),
        ring(0, head, 0),
      ];
      return loft(rings, SILVERY[0], { crease: 180 });
    };
    const crown = level === 2 ? curtain(5.6, 2.2, 11, 5) : join(
      curtain(6, 1.7, 9, [22, 7][level]),
      curtain(3.9, 5.4, 11.4, [16, 5][level]).move(0.5, 0, 0.3),
      level === 0 &&
        steps(9, 0, 324).map((degrees) =>
          leafCard("frond", 1.8, 5.4, SILVERY[0]).turnX(-166).softened(0.7).move(0, 7.2, -5.1)
            .turnY(degrees)
        ),
    );
    return join(
      tube([[0, -3, 0], [0.5, 8, 0]], [1.3, level ? 0 : 0.3], level ? 3 : 6, timber.dark),
      tinted(crown, SILVERY, 0, 11).swaying(([, y]) => 0.05 * Math.max(0, 7 - y)),
    );
  },
};

/** The trees of a clump, as x, z and size. The kit has a trunk for each. */
const CLUMP = [[0, 0, 1.2], [-6, 3, 0.9], [5.5, 4, 1], [3, -6, 0.85], [-4.5, -5, 1.05]];

function clump(tree: (level: Level) => Mesh, count: number, budgets: number[]): Model {
  return {
    ...TREE,
    budgets,
    build: (level) =>
      join(
        CLUMP.slice(0, count).map(([x, z, size]) =>
          tree(level === 0 ? 1 : 2).turnY(40 * x).scale(size).move(x, -1, z)
        ),
      ),
  };
}

export const pineClump = clump(pineTree, 5, [90, 20]);
export const oakClump = clump((level) => broadleaf(SUMMER, level), 3, [156, 54]);
