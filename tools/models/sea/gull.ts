// A gliding gull.

import {
  join,
  type Level,
  loft,
  type Mesh,
  type Model,
  polygon,
  tube,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { bright, nature } from "../palette.ts";

const HALF_SPAN = 0.7;

function wing(level: Level): Mesh {
  const root: Vec3[] = [[0, 0.01, -0.1], [0, 0, 0.1]];
  const wrist: Vec3[] = [[0.28, 0.12, -0.15], [0.3, 0.1, 0.04]];
  const hand: Vec3[] = [[0.55, 0.09, -0.04], [0.53, 0.085, 0.07]];
  const tip: Vec3 = [HALF_SPAN, 0.05, 0.11];
  const upper = level === 0
    ? loft(
      [root, wrist, hand, [tip, tip]],
      (row) => [bright.white, nature.feather, bright.ink][row],
      { open: true, facing: UP },
    )
    : join(
      polygon([...root, wrist[0]], bright.white, UP),
      polygon([wrist[0], root[1], tip], nature.feather, UP),
    );
  return upper.twoSided().softened(0.6).swaying(([x]) => 0.25 * (x / HALF_SPAN) ** 2);
}

function body(): Mesh {
  const spine: Vec3[] = [[0, 0.01, -0.36], [0, 0.025, -0.26], [0, -0.02, -0.06], [0, 0, 0.26]];
  return tube(spine, [0, 0.04, 0.09, 0], 4, (row) => row === 0 ? bright.orange : bright.white);
}

export const gull: Model = {
  budgets: [40, 12],
  shadeReachMetres: 0,
  build: (level) =>
    join(
      wing(level).mirrored(),
      polygon([[0, 0, level === 0 ? 0.08 : -0.34], [0.09, 0, 0.32], [-0.09, 0, 0.32]], bright.white)
        .twoSided(),
      level === 0 && body(),
    ),
};
