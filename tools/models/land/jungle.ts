// The broad-leaved plants that clothe the hills.

import {
  circle,
  type Coat,
  join,
  lathe,
  leafCard,
  type Level,
  type Mesh,
  type Model,
  panel,
  polygon,
  reflected,
  repeat,
  stripe,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, nature } from "../palette.ts";
import { billow, greenery } from "../parts/foliage.ts";

/** Leaves that break the crown's outline. */
function sprays(): Mesh {
  const spray = (light: number, degrees: number) =>
    leafCard("clump", 3.4, 3, greenery(light)).turnX(-degrees).softened(0.7);
  return join(
    spray(0.55, 48).move(0, 3.9, -2.7).around(5),
    spray(0.85, 30).move(0, 6.7, -1.5).around(4).turnY(30),
  );
}

function canopy(level: Level): Mesh {
  if (level === 2) return billow(4.8, 5.8, 5, 1).move(0, 3, 0);
  const skirt = repeat(
    3,
    (index) =>
      billow(2.9 - 0.2 * index, 3.3, [8, 4][level], level).move(2, 2.7 + 0.7 * index, 0).turnY(
        120 * index,
      ),
  );
  return join(
    skirt,
    billow(3.1, 3.6, [8, 4][level], level).move(0, 5.4, 0),
    level === 0 && sprays(),
  );
}

function trunk(level: Level): Mesh {
  if (level > 0) return tube([[0, -1.5, 0], [0, 7, 0]], [0.9, 0], 3, nature.bark);
  return join(
    tube([[0, -1.5, 0], [0.1, 0.8, 0], [-0.2, 5.8, 0]], [1.1, 0.48, 0.3], 4, nature.bark),
    tube([[0, 0.9, 0], [2.2, 4, 0]], [0.36, 0.15], 3, nature.bark).around(3),
  );
}

export const jungleTree: Model = {
  budgets: [170, 50, 18],
  shadeReachMetres: 1.5,
  grounded: true,
  build: (level) =>
    join(
      trunk(level).finished("wood"),
      canopy(level).finished("foliage").swaying(([, y]) => 0.018 * y),
    ),
};

/** A broad leaf, folded along its rib, that springs out towards -Z at `degrees` above level. */
function leaf(degrees: number): Mesh {
  const edge: Vec3 = [0.44, 0.2, -1.08];
  const blade = polygon([[0, 0, -0.2], edge, [0, -0.15, -1.65], reflected(edge)], nature.leaf, UP)
    .recolour(({ position }) => greenery(-(0.42 + degrees / 300) * position[2]))
    .swaying(([, , z]) => -0.06 * z)
    .turnZ(38)
    .turnX(degrees)
    .move(0, 0.25, 0);
  return blade.twoSided().softened(0.6);
}

function flower(petals: Coat, level: Level): Mesh {
  if (level > 0) return panel(circle(3, 0.26), petals);
  return lathe([[0.22, 0.05], [0, 0]], 5, petals, { facing: UP })
    .recolour(({ position }) => position[1] === 0 ? bright.yellow : petals).turnX(90).softened(0.5);
}

/** The mound that the leaves grow from; at the last level it is the whole bush. */
function heart(level: Level): Mesh {
  const profile: Vec2[] = level === 2
    ? [[1.6, -1], [1.3, 0.95], [0, 1.6]]
    : [[0, -1.4], [1 + 0.25 * level, 0.45], [0, 1.35]];
  return lathe(profile, [5, 4, 4][level], nature.leaf, { crease: 180 })
    .finished("foliage")
    .recolour(({ position }) => greenery(0.12 * level + 0.35 * position[1]));
}

export const bush: Model = {
  budgets: [110, 36, 12],
  shadeReachMetres: 0.3,
  grounded: true,
  build: (level) =>
    join(
      heart(level),
      level < 2 && [
        leaf(12 + 10 * level).around([7, 4][level]),
        leaf(40 + 18 * level).around([7, 2][level]).turnY(26),
        level === 0 && leaf(68).around(5).turnY(70),
        repeat(4, (index) =>
          flower(stripe(index, bright.pink, bright.red), level).turnX(-35).move(
            0,
            1.15 - 0.4 * (index % 2),
            0.85 + 0.25 * (index % 2),
          ).turnY(index * 90)),
      ],
    ),
};
