// A carved head with fire behind its eyes. It faces -Z.

import {
  add,
  ASTERN,
  atHeight,
  box,
  chamfered,
  circle,
  type Coat,
  extrude,
  join,
  keptAt,
  type Level,
  loft,
  type Mesh,
  type Model,
  panel,
  tube,
  type Vec2,
} from "../kit/mod.ts";
import { block } from "../parts/building.ts";
import { patch } from "../parts/carpentry.ts";
import { billow } from "../parts/foliage.ts";
import { heat } from "./fire.ts";
import { tuff } from "./temple.ts";

/** A slice: its height and width, how far forward the face is there, its coat and its last level. */
const HEAD:
  readonly (readonly [y: number, width: number, front: number, coat: Coat, until: Level])[] = [
    [1.5, 4.8, 1.6, tuff.dark, 2],
    [2.8, 5, 1.8, tuff.warm, 0],
    [3, 6.4, 3.3, tuff.warm, 1],
    [6.4, 7, 2.9, tuff.warm, 0],
    [8.2, 6.6, 2.7, tuff.dark, 1],
    [9.8, 6.5, 2.3, tuff.dark, 1],
    [10, 6.8, 3.5, tuff.warm, 2],
    [11.2, 6.5, 3.2, tuff.jade, 1],
    [12.2, 7, 3.4, tuff.pale, 2],
  ];

/** The right half of its features, facing +Z. */
function features(level: Level): Mesh {
  const eye = panel([[0.8, 8.8], [1.5, 8.5], [2.3, 8.9], [2.3, 9.5], [1.2, 9.4]], heat.flame).move(
    0,
    0,
    level === 2 ? 3.45 : 2.75,
  );
  const nose = loft(
    [[[0, 10, 3.4], [0.45, 10, 2.4]], [[0, 6.6, 4.5], [1.5, 6.3, 2.8]], [[0, 6.2, 2.8], [
      1.5,
      6.3,
      2.8,
    ]]],
    tuff.pale,
    { open: true, crease: 10, facing: ASTERN },
  );
  const lips = tube(
    [[0, 5.5, 3.1], [1.8, 5.5, 3.05], [2.2, 4.7, 3.05], [1.8, 3.9, 3.25], [0, 4.1, 3.3]],
    0.36,
    3,
    tuff.pale,
  );
  return join(
    eye,
    nose,
    patch(2, 1.4, 3.25, heat.lava).move(1, 4.75, 0),
    level < 2 && [lips, box(1, 4.4, 1.6, tuff.warm).move(3.8, 8, 0.4)],
    level === 0 && [
      [0.45, 1.35].map((x) => patch(0.7, 0.55, 3.3, tuff.pale).move(x, 5, 0)),
      extrude(circle(6, 1), 1.9, tuff.jade, tuff.dark).move(4, 5.4, 0.4),
    ],
  );
}

export const stoneHead: Model = {
  budgets: [460, 230, 70],
  shadeReachMetres: 1.5,
  grounded: true,
  build(level) {
    const slices = keptAt(level, HEAD);
    const rings = slices.map(([y, width, front]) =>
      atHeight(chamfered(width, front + 2.6, level < 2 ? 0.9 : 0), y).map((at) =>
        add(at, [0, 0, front / 2 - 1.3])
      )
    );
    const plume = (index: number) => {
      const outline: Vec2[] = [[-0.6, 0], [0.6, 0], [1.05, 3.4], [0, 4.8], [-1.05, 3.4]];
      const stone = index % 2 ? tuff.jade : tuff.pale;
      return (level === 0
        ? extrude(outline, 1.2, stone, tuff.dark)
        : panel(outline, stone).backed())
        .turnZ(-17 * index).move(1.25 * index, 11.8, 1.6);
    };
    return join(
      block(9, 8, -4, 1.6, tuff.dark, tuff.warm),
      loft(rings, (row) => slices[row][3], { crease: 20 }),
      features(level).mirrored(),
      (level < 2 ? [-2, -1, 0, 1, 2] : [-1, 1]).map(plume),
      level === 0 && billow(1.8, 1.5, 6, 1).move(3.4, 1.6, 2.8),
    ).turnY(180);
  },
};
