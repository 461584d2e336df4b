// Trees that the lava has killed, trees that flower on its ash, and the macaws that nest in them.

import {
  blend,
  type Coat,
  coat,
  jitter,
  join,
  leafCard,
  lerp,
  type Level,
  type Mesh,
  type Model,
  polygon,
  repeat,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { bright, nature } from "../palette.ts";
import { billow } from "../parts/foliage.ts";
import { gull } from "../sea/gull.ts";
import { heat } from "./fire.ts";

const CHARCOAL = coat("#241c22", "wood");
const BARK = coat("#5a4038", "wood");
const TREE = { shadeReachMetres: 0, grounded: true } as const;

/** A crooked limb that reaches out along X. */
function limb(
  from: number,
  reach: number,
  head: number,
  girth: number,
  wood: Coat,
  level: Level,
): Mesh {
  const [root, tip]: Vec3[] = [[0, from, 0], [reach, head, 0]];
  if (level > 0) return tube([root, tip], [girth, 0], 3, wood);
  return tube(
    [root, [0.7 * reach, lerp(from, head, 0.4), 0.4], tip],
    [girth, 0.6 * girth, 0],
    3,
    wood,
  );
}

export const charredTree: Model = {
  ...TREE,
  budgets: [90, 18, 9],
  build: (level) =>
    join(
      limb(-1.5, 0.9, 10, 0.8, CHARCOAL, level),
      repeat([6, 5, 2][level], (index) =>
        limb(2 + 0.8 * index, 3.9 - 0.4 * index, 6.2 + 0.65 * index, 0.36, CHARCOAL, level).move(
          0.3,
          0,
          0,
        ).turnY(140 * index)),
      level === 0 &&
        polygon([[0.1, 0, 0], [0.24, 1, 0], [0.1, 2.8, 0.1], [-0.1, 1.2, 0]], heat.lava).move(
          0,
          0,
          0.5,
        ).around(3),
    ),
};

/** Its blossom hides all but the lowest leaves. */
const flowering = (shaded: Coat, sunlit: Coat): Model => ({
  ...TREE,
  budgets: [200, 50, 18],
  build(level) {
    const bloom = (radius: number, height: number, sides: number, coarseness: Level) =>
      billow(radius, height, sides, coarseness)
        .recolour(({ position }) =>
          level === 0 && position[1] < 0.2 * height && jitter(...position) > 0.2
            ? nature.leafDeep
            : blend(
              shaded,
              sunlit,
              0.4 * position[1] / height + 0.6 * Math.abs(jitter(...position)),
            )
        )
        .softened(0.4).finished("foliage");
    if (level === 2) {
      return join(limb(-1.5, 0, 7, 0.9, BARK, level), bloom(5, 5.4, 5, 1).move(0, 3.4, 0));
    }
    const boughs = repeat(3, (index) =>
      join(
        limb(level === 0 ? 1.6 : -1.5, 3, 5 + 0.8 * index, 0.5, BARK, level),
        bloom(3, 3, [8, 4][level], level).move(2.7, 3.4 + 0.8 * index, 0),
        level === 0 && [-70, -25, 25, 70].map((degrees) =>
          leafCard("clump", 3, 3, blend(shaded, sunlit, 0.7)).turnX(40 + 20 * jitter(degrees))
            .softened(0.7).move(0, 0, 1.3).turnY(90 + degrees).move(2.7, 4 + 0.8 * index, 0)
        ),
      ).turnY(120 * index));
    return join(
      level === 0 && tube([[0, -1.5, 0], [0, 2.2, 0]], [1, 0.45], 4, BARK),
      boughs,
      bloom(3.4, 3, [8, 5][level], level === 0 ? 0 : 2).move(0, 6, 0),
    ).swaying(([, y]) => Math.max(0, 0.02 * y));
  },
});

export const flameTree = flowering(coat("#c41428"), coat("#ff7a38"));
export const blossomTree = flowering(coat("#d84898"), coat("#ffd0e8"));

export const macaw: Model = {
  ...gull,
  budgets: [44, 14],
  build: (level) =>
    join(
      gull.build(level).recolour(({ position: [x] }) =>
        Math.abs(x) < 0.2 ? bright.red : Math.abs(x) < 0.4 ? bright.yellow : bright.blue
      ),
      polygon([[0.06, 0, 0.2], [0, 0, 0.95], [-0.06, 0, 0.2]], bright.red).twoSided(),
    ),
};
