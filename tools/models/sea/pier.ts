// A planked jetty on piles, with a lamp at its seaward (-Z) end.

import {
  join,
  lathe,
  type Level,
  type Mesh,
  type Model,
  steps,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { bright, livery } from "../palette.ts";
import { cask, decking, lifebuoy, pile } from "../parts/carpentry.ts";

const DECK_Y = 1.8;

function lamp(level: Level): Mesh {
  const stem: Vec3[] = level === 0
    ? [[0, 0, 0], [0, 3.2, 0], [-0.35, 3.6, 0], [-0.85, 3.45, 0]]
    : [[0, 0, 0], [0, 3.6, 0]];
  return join(
    tube(stem, 0.09, 3, bright.ink),
    lathe([[0, 2.6], [0.3, 3.15], [0, 3.5]], 4, (row) => row === 0 ? bright.lamp : bright.red).move(
      level === 0 ? -0.85 : -0.3,
      0,
      0,
    ),
  );
}

function bollard(): Mesh {
  return lathe([[0.16, 0], [0.13, 0.35], [0.26, 0.45], [0, 0.58]], 4, livery.rubber);
}

export const pier: Model = {
  budgets: [420, 110, 30],
  shadeReachMetres: 0.8,
  grounded: true,
  build: (level) =>
    join(
      decking(4, 20, [24, 8, 1][level]).move(0, DECK_Y, 0),
      join(steps([4, 4, 2][level], -9.4, 9.4).map((z) => pile(2, z, DECK_Y + 0.75, level)))
        .mirrored(),
      level < 2 && lamp(level).move(1.5, DECK_Y, -9),
      level === 0 && [
        [-7.2, 2.4].map((z) => bollard().move(-1.5, DECK_Y, z)),
        cask(6, false).scale(1.2).move(1.2, DECK_Y, -3.4),
        lifebuoy(8, 3).turnY(90).move(-2.3, DECK_Y - 0.1, -4.7),
      ],
    ),
};
