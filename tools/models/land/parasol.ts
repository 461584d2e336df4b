// A striped parasol over a deck chair and a towel.

import {
  DOWN,
  join,
  lathe,
  type Level,
  loft,
  type Mesh,
  type Model,
  steps,
  stripe,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, timber } from "../palette.ts";

function canopy(level: Level): Mesh {
  const profile: Vec2[] = level === 0
    ? [[1.6, 0], [1.1, 0.42], [0, 0.66]]
    : [[1.6, 0.05], [0, 0.75]];
  const sides = [12, 8][level];
  const gores = (_: number, column: number) => stripe(column, bright.red, bright.white);
  return join(
    lathe(profile, sides, gores, { facing: UP }),
    lathe([profile[0], [0, 0.4]], sides, gores, { facing: DOWN }).softened(0.6),
  ).swaying(([x, , z]) => 0.03 * Math.hypot(x, z));
}

function deckChair(level: Level): Mesh {
  const sling: Vec2[] = [[-0.55, 0.4], [0.1, 0.22], [0.62, 1]];
  const rows = sling.map(([z, y]) => steps([3, 1][level], -0.33, 0.33).map((x): Vec3 => [x, y, z]));
  const frame = join(
    tube([[0.35, -0.3, -0.55], [0.35, 1.02, 0.64]], 0.035, 3, timber.plank),
    tube([[0.35, 0.42, -0.57], [0.35, -0.15, 0.85]], 0.035, 3, timber.plank),
  );
  return join(
    loft(rows, (_, column) => stripe(column, bright.blue, bright.white), { open: true }).twoSided(),
    level === 0 && frame.mirrored(),
  );
}

function towel(level: Level): Mesh {
  const rows = steps([5, 1][level], -0.95, 0.95).map((
    z,
  ): Vec3[] => [[-0.45, 0.08, z], [0.45, 0.08, z]]);
  return loft(rows, (row) => stripe(row, bright.yellow, bright.pink), { open: true, facing: UP });
}

export const parasol: Model = {
  budgets: [130, 36],
  shadeReachMetres: 0.3,
  grounded: true,
  build: (level) =>
    join(
      join(canopy(level).move(0, 2.1, 0), tube([[0, -1, 0], [0, 3, 0]], 0.05, 3, bright.white))
        .turnX(9),
      deckChair(level).turnY(12).move(0.85, 0, -0.3),
      towel(level).turnY(-15).move(-0.9, 0, -0.6),
    ),
};
