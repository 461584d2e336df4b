// Thatched huts: on the beach, in the round, and over the water.

import {
  atHeight,
  blend,
  chamfered,
  circle,
  type Coat,
  extrude,
  join,
  lathe,
  lerp,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  repeat,
  steps,
  stripe,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, timber } from "../palette.ts";
import {
  board,
  decking,
  door,
  lifebuoy,
  pile,
  post,
  railing,
  shutteredWindow,
  thatch,
} from "../parts/carpentry.ts";
import { LAMPLIGHT } from "../parts/lamps.ts";
import { flagpole } from "../parts/flags.ts";

const WALL_HEIGHT = 2.75;

/** A rectangle's outline with extra points along its sides, for a ragged hem. */
function eaves(width: number, depth: number, pointsPerSide: number): Vec2[] {
  const corners = chamfered(width, depth, 0);
  return corners.flatMap(([x, z], side) => {
    const [nextX, nextZ] = corners[(side + 1) % 4];
    return repeat(
      pointsPerSide,
      (
        index,
      ): Vec2 => [lerp(x, nextX, index / pointsPerSide), lerp(z, nextZ, index / pointsPerSide)],
    );
  });
}

/** Weatherboarded walls on the origin, with the door towards -Z and a window in every wall. */
function cabin(width: number, depth: number, walls: Coat, trim: Coat, level: Level): Mesh {
  const rings = steps([5, 1, 1][level], 0, WALL_HEIGHT).map((y) =>
    atHeight(chamfered(width, depth, 0), y)
  );
  const window = shutteredWindow(0.95, trim, level).move(0, 1.4, 0);
  return join(
    loft(rings, (row) => board(walls, row)),
    level < 2 && [
      join(door(trim, level).move(width * 0.24, 0, 0), window.move(-width * 0.2, 0, 0)).move(
        0,
        0,
        depth / 2,
      ).turnY(180),
      window.move(0, 0, depth / 2),
      window.move(0, 0, width / 2).turnY(90).mirrored(),
    ],
  );
}

/** Steps that fall from the origin towards -Z. */
function stairs(drop: number): Mesh {
  const profile = repeat(
    3,
    (
      step,
    ): Vec2[] => [[-0.35 * step, -drop * (step + 1) / 4], [
      -0.35 * (step + 1),
      -drop * (step + 1) / 4,
    ]],
  ).flat();
  const outline: Vec2[] = [[0, -drop - 1], ...profile, [-1.05, -drop - 1]];
  return extrude(outline, 1.3, timber.beam, timber.plank).turnY(-90);
}

function surfboard(deck: Coat): Mesh {
  const rows = [[0.16, 0], [0.33, 1.1], [0.25, 2.1], [0, 2.7]].map((
    [half, y],
  ): Vec3[] => [[-half, y, 0], [-half / 4, y, 0], [half / 4, y, 0], [half, y, 0]]);
  return loft(rows, (_, column) => column === 1 ? bright.white : deck, { open: true }).twoSided();
}

const BUILDING = { shadeReachMetres: 1.2, grounded: true } as const;

export const hut: Model = {
  ...BUILDING,
  sockets: lights(LAMPLIGHT, [[0, 3.1, -2.6]]),
  budgets: [420, 120, 30],
  build: (level) =>
    join(
      cabin(4.4, 3.2, bright.turquoise, bright.coral, level).move(0, 0.9, 0.8),
      thatch(eaves(6.2, 6.2, [4, 1, 1][level]), 2.7, 2.2, level).move(0, 3.6, 0),
      level === 2 ? lathe([[3, -1], [3.4, 0.9]], 4, timber.beam, { caps: timber.plank }) : [
        decking(5.2, 5.2, [8, 1][level]).move(0, 0.9, 0),
        join(
          post(2.3, -2.3, -1.2, 3.9, 0.16, [4, 3][level]),
          post(2.3, 2.3, -1.2, 0.6, 0.18, [4, 3][level]),
        ).mirrored(),
      ],
      level === 0 && [
        railing(
          [[-0.2, 0.9, -2.4], [1, 0.9, -2.4], [2.3, 0.9, -2.4], [2.3, 0.9, -0.8]],
          0.9,
          bright.white,
        ),
        stairs(0.9).move(-1.1, 0.9, -2.6),
        surfboard(bright.yellow).turnX(12).turnZ(-6).move(1.4, -0.1, -3.2),
      ],
    ),
};

export const hutRound: Model = {
  ...BUILDING,
  sockets: lights(LAMPLIGHT, [[0, 2.6, -3]]),
  budgets: [420, 120, 30],
  build(level) {
    const sides = [16, 12, 5][level];
    const walls = lathe(
      [[2.3, 0.3], [2.2, 3.2]],
      sides,
      (_, column) =>
        level === 2
          ? blend(bright.coral, bright.white, 0.4)
          : stripe(column, bright.coral, bright.white),
    );
    const plinth = lathe(
      [[2.9, -1.2], [2.75, 0.45], [0, 0.45]],
      [10, 6, 4][level],
      (row) => row === 0 ? bright.blue : timber.plank,
    );
    const window = shutteredWindow(0.8, bright.blue, level).move(0, 1.8, 2.25);
    return join(
      walls,
      plinth,
      thatch(circle([18, 8, 6][level], 3.3), 3.6, 0, level).move(0, 2.85, 0),
      level < 2 && [
        door(bright.yellow, level).move(0, 0.45, 2.26).turnY(180),
        [-90, 0, 90].map((degrees) => window.turnY(degrees)),
        flagpole(1.5, 1.3, bright.pink, level).move(0, 6.2, 0),
      ],
      level === 0 && [
        lathe(
          [[0.42, 5.7], [0.2, 6.2], [0.42, 6.7]],
          6,
          (row) => stripe(row, bright.red, timber.thatch),
          { caps: timber.thatchOld },
        ),
        stairs(0.6).move(0, 0.55, -2.6),
        surfboard(bright.turquoise).turnX(10).move(0, -0.1, -3.1).turnY(-42),
        surfboard(bright.yellow).turnX(10).move(0, -0.3, -3.1).turnY(42),
      ],
    );
  },
};

export const stiltHut: Model = {
  ...BUILDING,
  sockets: lights(LAMPLIGHT, [[0, 4.2, -2.4]]),
  budgets: [480, 130, 36],
  build: (level) =>
    join(
      cabin(5.4, 4.2, bright.coral, bright.turquoise, level).move(0, 2, 1),
      thatch(eaves(7.6, 6.6, [4, 1, 1][level]), 3.4, 3, level).move(0, 4.65, 0.8),
      level === 2 ? decking(8, 8, 1).move(0, 2, 0) : decking(8, 8, [10, 2][level]).move(0, 2, 0),
      join((level === 2 ? [0] : [-3.5, 0, 3.5]).map((z) => pile(3.5, z, 1.9, level))).mirrored(),
      level === 0 && [
        railing([[3.8, 2, 0], [3.8, 2, -3.8], [1.6, 2, -3.8], [-0.6, 2, -3.8]], 1, bright.white),
        railing([[-2.2, 2, -3.8], [-3.8, 2, -3.8], [-3.8, 2, 0]], 1, bright.white),
        lifebuoy(8, 3).scale(1.1).move(2.7, 2.45, -3.95),
      ],
    ),
};
