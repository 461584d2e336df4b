// Fruit: heaped on a stand, loose in the street, and squashed.

import {
  blend,
  circle,
  type Coat,
  coat,
  jitter,
  join,
  lathe,
  type Level,
  loft,
  type Mesh,
  type Model,
  panel,
  polygon,
  progress,
  repeat,
  shade,
  steps,
  stripe,
  tube,
  unit,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, nature } from "../palette.ts";

const STALK = coat("#4a3418");
const PALE_RIND = coat("#a8e060");

export interface Fruit {
  peel: Coat;
  cloth: Coat;
  /** From one to the next in a heap. */
  metres: number;
  /** The top of one, as it lies in a heap. */
  heaped(): Mesh;
  /** One of radius 1, flat and facing +Z. */
  flat(level: Level): Mesh;
}

/** The half that shows in a heap. */
export function roundFruit(radius: number, peel: Coat): Mesh {
  return lathe([[1, -0.25], [0.8, 0.6], [0, 1]], 5, peel, { crease: 180 })
    .shaded(({ position: [, y] }) => 0.5 + 0.65 * progress(-0.3, 1, y)).scale(radius);
}

/** A disc that takes the light as a ball does. */
function disc(peel: Coat, level: Level): Mesh {
  const rim = circle([10, 7, 5][level], [1, 1.05, 1.15][level]);
  return bulging(panel(level === 0 ? [[0, 0], ...rim, rim[0]] : rim, peel))
    .shaded(({ position: [x, y] }) => x === 0 && y === 0 ? 1.3 : level === 0 ? 0.8 : 1);
}

function bulging(flat: Mesh): Mesh {
  return flat.edit(({ position: [x, y] }) => ({ normal: unit([x, y, 0.7]) }));
}

function round(peel: string, cloth: Coat, metres: number): Fruit {
  const leaf = panel([[0.1, 0.55], [0.75, 0.8], [0.75, 1.25], [0.25, 1.05]], nature.leaf);
  return {
    peel: coat(peel),
    cloth,
    metres,
    heaped: () => roundFruit(0.56 * metres, coat(peel)),
    flat: (level) => join(level === 0 && leaf.move(0, 0, 0.05), disc(coat(peel), level)),
  };
}

const RIND = coat("#1c8c34");
const melons: Fruit = {
  peel: RIND,
  cloth: bright.green,
  metres: 0.72,
  heaped: () =>
    lathe(
      [[0, -1], [0.95, -0.45], [0.95, 0.45], [0, 1]],
      6,
      (_, gore) => stripe(gore, RIND, PALE_RIND),
      { crease: 180 },
    )
      .scale(0.36, 0.42, 0.36).turnX(80).move(0, 0.1, 0),
  flat(level) {
    if (level === 2) return disc(blend(RIND, PALE_RIND, 0.2), level);
    const rows = steps(level === 0 ? 5 : 3, 0, Math.PI).map((angle) =>
      steps(level === 0 ? 5 : 3, -1, 1).map((
        gore,
      ): Vec3 => [1.15 * Math.cos(angle), gore * Math.sin(angle), 0])
    );
    return bulging(
      loft(rows, (_, gore) => stripe(gore, RIND, PALE_RIND), { open: true, facing: [0, 0, 1] }),
    );
  },
};

const BANANA = coat("#ffdc28");
const tipped = (mesh: Mesh, tip: number) =>
  mesh.recolour(({ position: [x] }) => Math.abs(x) > tip ? blend(BANANA, STALK, 0.8) : BANANA);
const bananas: Fruit = {
  peel: BANANA,
  cloth: bright.blue,
  metres: 0.58,
  heaped: () =>
    join([-0.08, 0.08].map((z) =>
      tipped(
        tube(
          [[-0.3, 0.24, 0], [-0.14, 0.08, z], [0.14, 0.08, z], [0.3, 0.24, 1.6 * z]],
          [0, 0.1, 0.1, 0],
          3,
          BANANA,
        ),
        0.25,
      )
    )).scale(1.2).turnY(25).softened(0.7),
  flat(level) {
    const rows = steps([4, 3, 2][level], -1, 1).map((t): Vec3[] =>
      [-0.3, 0.3].map((side) => [1.4 * t, 0.9 * t * t - 0.45 + side * (1.1 - t ** 4), 0])
    );
    const crescent = loft(rows, BANANA, { open: true, facing: [0, 0, 1] });
    return (level === 0 ? tipped(crescent, 1.3) : crescent).softened(0.3);
  },
};

export const FRUITS = {
  oranges: round("#ff8410", bright.orange, 0.46),
  melons,
  plums: round("#a632c8", coat("#a040d0"), 0.44),
  bananas,
} satisfies Record<string, Fruit>;

/** The game turns it to face the eye, so that a few triangles look round. */
export const looseFruit = ({ flat }: Fruit): Model => (
  { budgets: [44, 14, 4], shadeReachMetres: 0, build: flat }
);

const JUICE = coat("#ffffff", "paint-plaster");

/** Of radius 1, lying on the ground. */
export const splat: Model = {
  budgets: [50, 14, 4],
  shadeReachMetres: 0,
  build(level) {
    const corners = [30, 13, 5][level];
    const rim = circle(corners).map(([x, z]): Vec3 => {
      const angle = Math.atan2(z, x);
      const lobes = 0.16 * Math.sin(5 * angle) + 0.13 * Math.sin(3 * angle + 1);
      const out = [0.72 + lobes + 0.09 * Math.sin(8 * angle), 0.72 + lobes, 0.85][level];
      return [x * out, 0, z * out];
    });
    const drop = (size: number): Vec3[] => circle(5, size).map(([x, z]: Vec2) => [x, 0, z]);
    return join(
      polygon(level === 2 ? rim : [[0, 0, 0], ...rim, rim[0]], JUICE, UP)
        .shaded(({ position: [x, , z] }) => x === 0 && z === 0 ? 1 : 0.85),
      level === 0 &&
        repeat(
          5,
          (index) =>
            polygon(drop(0.11), shade(JUICE, 0.8), UP).move(1.2 + 0.2 * jitter(index), 0, 0).turnY(
              77 * index,
            ),
        ),
    );
  },
};
