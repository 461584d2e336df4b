// Mines. Their origins are at the waterline, and they ride high so that they can be dodged.

import {
  ball,
  type Coat,
  join,
  lathe,
  type Level,
  type Mesh,
  type Model,
  steps,
  stripe,
  tube,
  turned,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright, livery } from "../palette.ts";

const { iron, red, rust, deepRust, redLight, goldLight } = arcade;
const MINE = { budgets: [260, 80, 28], shadeReachMetres: 0 };

/** A spike that leans this far from upright, out of a ball of this radius. */
function spike(radius: number, degrees: number, shank: Coat, tip: Coat, level: Level): Mesh {
  const profile: Vec2[] = level === 0
    ? [[0.17, 0], [0.12, 0.24], [0, 0.52]]
    : [[0.2, 0], [0, 0.52]];
  return lathe(profile, [4, 3, 3][level], (row) => level === 0 && row === 0 ? shank : tip)
    .move(0, 0.88 * radius, 0).turnZ(degrees);
}

function shell(radius: number, coat: Coat, belt: Coat, level: Level): Mesh {
  return turned(
    [
      [0, -1, coat, 2],
      [0.75, -0.66, coat, 0],
      [1, -0.14, belt, 1],
      [1, 0.16, coat, 2],
      [0.8, 0.6, coat, 1],
      [0.45, 0.9, coat, 0],
      [0, 1, coat, 2],
    ],
    [10, 6, 4][level],
    level,
  ).scale(radius);
}

export const mine: Model = {
  ...MINE,
  build: (level) =>
    join(
      shell(0.66, iron, livery.paint, level),
      spike(0.66, 0, iron, redLight, level),
      spike(0.66, 52, iron, redLight, level).around([5, 5, 4][level]),
      level < 2 && spike(0.66, 96, iron, redLight, level).around(5).turnY(36),
    ).move(0, 0.35, 0),
};

export const magneticMine: Model = {
  ...MINE,
  build(level) {
    const bend = steps([6, 3, 2][level], 0, Math.PI).map((
      angle,
    ): Vec3 => [0.52 * Math.cos(angle), -0.5 * Math.sin(angle), 0]);
    const arm = (x: number): Vec3[] => level < 2 ? [[x, 0.35, 0], [x, 0.7, 0]] : [[x, 0.7, 0]];
    const path = [
      ...arm(0.5).reverse(),
      ...bend.slice(level < 2 ? 0 : 1, level < 2 ? undefined : -1),
      ...arm(-0.5),
    ];
    const isPole = (row: number) => level < 2 && row % (path.length - 2) === 0;
    const magnet = tube(
      path,
      0.25,
      [4, 3, 3][level],
      (row) => isPole(row) ? arcade.whiteLight : red,
      {
        caps: arcade.whiteLight,
      },
    );
    return join(
      shell(0.62, iron, goldLight, level).scale(1.1, 0.8, 1.1),
      level === 0 && spike(0.66, 80, iron, livery.chrome, 1).around(6).turnY(30),
      magnet.move(0, 1.05, 0),
    ).move(0, 0.25, 0);
  },
};

/** Old iron with a band of hazard stripes, and a lamp on a mast. */
export const seaMine: Model = {
  ...MINE,
  build(level) {
    const hazard = (_: number, column: number) => stripe(column, bright.yellow, bright.ink);
    return join(
      shell(0.98, rust, deepRust, level),
      level === 0 && lathe([[1.04, -0.12], [1.02, 0.22]], 10, hazard),
      spike(1, 55, deepRust, bright.yellow, level).around([6, 5, 3][level]),
      level < 2 && tube([[0, 0.9, 0], [0, 1.5, 0]], [0.24, 0.1], 3, iron),
      ball(0.3, [6, 4, 3][level], [4, 2, 2][level], redLight).move(0, 1.65, 0),
    ).move(0, 0.4, 0);
  },
};
