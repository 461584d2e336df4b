// Fruit stands, whose counters face -Z, and what is left of them.

import {
  atHeight,
  box,
  chamfered,
  type Coat,
  coat,
  DOWN,
  jitter,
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
import { bright, timber } from "../palette.ts";
import { block, hippedRoof } from "../parts/building.ts";
import { board, patch, post } from "../parts/carpentry.ts";
import { fixture } from "./fixture.ts";
import type { Fruit } from "./fruit.ts";

const [WIDTH, DEPTH] = [3.6, 2];
const COUNTER_METRES = 0.9;
const HEAP_METRES = 0.8;
const EAVES_METRES = 3;
const RIDGE_METRES = 4.1;

/** A ridge of it along X, to be seen from both sides. */
function heap({ peel, metres, heaped }: Fruit, level: Level): Mesh {
  const mound = hippedRoof(DEPTH - 0.15, WIDTH - 0.15, HEAP_METRES, WIDTH - 1.4, peel).turnY(90);
  if (level === 2) return mound.scale(1, 1.3, 1);
  const apart = level === 0 ? metres : 0.8, tiers = apart < 0.6 ? 1.5 : 1;
  const lump = lathe([[0.5, -0.05], [0, 0.36]], 4, peel, { crease: 180 }).shaded(({ position }) =>
    0.7 + 1.4 * position[1]
  );
  return join(
    repeat(2 * tiers + 1, (row) => {
      const up = 1 - Math.abs(row / tiers - 1);
      const count = Math.round((WIDTH - 0.2 - 0.9 * up) / apart);
      return repeat(
        count,
        (index) =>
          (level === 0 ? heaped() : lump).turnY(20 * jitter(index, row)).shaded(() =>
            1 + 0.15 * jitter(row, index)
          )
            .move(
              (index + 0.5 - count / 2) * apart,
              0.1 + up * HEAP_METRES,
              0.76 * (row / tiers - 1),
            ),
      );
    }),
    mound.shaded(() => level === 0 ? 0.35 : 0.6),
  );
}

/** Steep, and hipped, so that its stripes show from every side to an eye that is level with it. */
function tent(cloth: Coat, level: Level): Mesh {
  const [long, short] = level === 2 ? [1, 1] : [5, 3];
  const half = [
    ...steps(long, 1, -1).slice(1).map((x): Vec2 => [x, 1]),
    ...steps(short, 1, -1).slice(1).map((z): Vec2 => [-1, z]),
  ];
  const round = [...half, ...half.map(([x, z]): Vec2 => [-x, -z])];
  const ring = (wide: number, deep: number, y: number) =>
    round.map(([x, z]): Vec3 => [x * wide, y, z * deep]);
  const rings = [
    ring(2.15, 1.4, EAVES_METRES - 0.35),
    ring(2.15, 1.4, EAVES_METRES),
    ring(1.1, 0, RIDGE_METRES),
  ];
  return join(
    loft(rings, (_, column) => level === 2 ? cloth : stripe(column, cloth, bright.white), {
      crease: 20,
    }),
    level < 2 &&
      polygon(atHeight(chamfered(4.3, 2.8, 0), EAVES_METRES - 0.3), shade(cloth, 0.6), DOWN),
  ).softened(0.45);
}

function counter(fruit: Fruit, level: Level): Mesh {
  const skirt = (width: number, out: number) =>
    join(
      repeat(Math.round(width / 0.4), (index) =>
        patch(0.38, 0.8, out + 0.03, board(timber.plank, index)).move(
          0.4 * index + 0.2 - width / 2,
          0.35,
          0,
        )),
    );
  return join(
    level === 0 && [skirt(WIDTH, DEPTH / 2).backed(), skirt(DEPTH, WIDTH / 2).turnY(90).mirrored()],
    level < 2 &&
      block(WIDTH + 0.15, DEPTH + 0.15, 0.7, COUNTER_METRES + 0.04, fruit.cloth, timber.dark),
    block(WIDTH, DEPTH, -0.3, COUNTER_METRES, level === 0 ? timber.dark : timber.plank),
  );
}

export const stand = (fruit: Fruit): Model => ({
  ...fixture([1100, 340, 70], (level) =>
    join(
      heap(fruit, level).move(0, COUNTER_METRES, 0),
      tent(fruit.cloth, level),
      level < 2 &&
        post(WIDTH / 2, DEPTH / 2, 0, EAVES_METRES, 0.08, 3, bright.white).mirrored().backed(),
      fruit.flat(level === 0 ? 0 : 1).backed().softened(0.5).scale(0.7).move(
        0,
        RIDGE_METRES + 0.55,
        0,
      ),
      counter(fruit, level),
    )),
  sockets: lights({ colour: "#ffe0a0", metres: 12 }, [[0, 2.3, 0]]),
});

const plankOf = (length: number, seed: number): Mesh =>
  box(length, 0.07, 0.26, board(timber.plank, seed));

/** Low enough to be driven over. */
export const standWreck: Model = {
  budgets: [260, 80],
  shadeReachMetres: 0,
  grounded: true,
  build: (level) =>
    join(
      repeat(level === 0 ? 9 : 4, (index) =>
        plankOf(1.6 + 0.5 * jitter(index), index).turnZ(7 * jitter(index, 1)).turnY(67 * index)
          .move(1.5 * jitter(index, 2), 0.08 + 0.02 * index, 0.8 * jitter(index, 3))),
      level === 0 && [[1, 1], [1, -1], [-1, 1], [-1, -1]].map(([x, z], leg) =>
        tube(
          [[0, -0.2, 0], [0, 0.3, 0], [0.1 * jitter(leg), 0.6, 0.06]],
          [0.1, 0.1, 0.03],
          3,
          timber.plank,
        )
          .turnZ(20 * jitter(leg, 5)).move(x * WIDTH / 2, 0, z * DEPTH / 2)
      ),
    ),
};

function rag(level: Level): Mesh {
  const cloth = coat("#ffffff", "paint-plaster");
  const rows = steps(level === 0 ? 2 : 1, -0.6, 0.6).map((z) =>
    steps(3, -0.7, 0.7).map((x): Vec3 => [x, 0.12 * jitter(x, z), z + 0.2 * jitter(z, x)])
  );
  return loft(rows, (_, column) => stripe(column, cloth, bright.white), { open: true, facing: UP })
    .twoSided().softened(0.5);
}

export const awningRag: Model = { budgets: [24, 12], shadeReachMetres: 0, build: rag };

export const brokenPlank: Model = {
  budgets: [20, 4],
  shadeReachMetres: 0,
  build: (level) =>
    level === 0 ? plankOf(1.4, 1).warp(([x, y, z]) => [x + (x > 0 ? z : 0), y, z]) : polygon(
      [[-0.7, 0, -0.14], [0.6, 0, -0.14], [0.8, 0, 0.14], [-0.7, 0, 0.14]],
      shade(timber.plank, 0.9),
    )
      .twoSided(),
};
