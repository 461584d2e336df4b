// The start and finish gantry: two beach towers carrying a chequered banner.

import {
  ASTERN,
  chamfered,
  join,
  lathe,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  panel,
  radians,
  repeat,
  steps,
  stripe,
  tube,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, timber } from "../palette.ts";
import { post } from "../parts/carpentry.ts";
import { bunting, FESTIVE, flagpole } from "../parts/flags.ts";
import { FLOODLIGHT } from "../parts/lamps.ts";
import { lettering } from "../parts/lettering.ts";

const TOWER_X = 20;
const BANNER_FOOT = 8;
const BANNER_TOP = 11;
const TITLE_HALF_WIDTH = 9.6;
const BANNER_HALF_WIDTH = 18.6;
const BANNER_HALF_DEPTH = 0.25;

function tower(level: Level): Mesh {
  const sides = [10, 6, 4][level];
  const shaft = steps([6, 4, 2][level], 0.9, 11.6).map((
    y,
    index,
  ): Vec2 => [1.7 - 0.025 * y, level > 0 && index === 0 ? -4 : y]);
  const roof: Vec2[] = level === 0
    ? [[0, 13.8], [2.7, 13.5], [1, 14.9], [0, 16.4]]
    : [[2.6, 13.4], [0, 16]];
  return join(
    lathe(shaft, sides, (row) => stripe(row, bright.red, bright.white), { crease: 80 }),
    lathe(roof, sides, (_, column) => stripe(column, bright.yellow, bright.orange)).move(
      0,
      level === 2 ? -1.8 : 0,
      0,
    ),
    level === 0 && lathe([[1.8, -4], [1.85, 0.8], [1.5, 1.1]], sides, bright.blue),
    level < 2 && [
      lathe([[1.4, 11], [2.1, 11.5], [2.1, 12.2]], sides, bright.turquoise, { caps: timber.plank }),
      level === 0
        ? post(1.5, 0, 12.2, 13.8, 0.13, 3, bright.white).around(4).turnY(45)
        : post(0, 0, 12, 14.5, 1, 3, bright.white),
      flagpole(2.8, 3, bright.pink, level).move(0, 15.8, 0),
    ],
  );
}

/** The face that looks to +Z. */
function banner(level: Level): Mesh {
  const [across, down] = [[9, 3], [6, 2], [3, 2]][level];
  const rows = steps(down, BANNER_FOOT, BANNER_TOP).map((y) =>
    steps(across, TITLE_HALF_WIDTH, BANNER_HALF_WIDTH).map((x): Vec3 => [x, y, 0])
  );
  const middle = (BANNER_FOOT + BANNER_TOP) / 2;
  return join(
    loft(rows, (row, column) => stripe(row + column, bright.ink, bright.white), {
      open: true,
      facing: ASTERN,
    }).mirrored(),
    panel(chamfered(2 * TITLE_HALF_WIDTH, BANNER_TOP - BANNER_FOOT, 0), bright.blue).move(
      0,
      middle,
      0,
    ),
  ).move(0, 0, BANNER_HALF_DEPTH).softened(0.6);
}

function title(): Mesh {
  return lettering("SPINDRIFT", bright.white).scale(3.3, 2.05, 1).move(
    0,
    (BANNER_FOOT + BANNER_TOP) / 2,
    BANNER_HALF_DEPTH + 0.12,
  ).softened(0.6);
}

/** A rising sun, facing +Z. */
function crest(level: Level): Mesh {
  const spoke = (
    degrees: number,
    radius: number,
  ): Vec2 => [Math.cos(radians(degrees)) * radius, Math.sin(radians(degrees)) * radius];
  const rays = repeat(7, (index) => {
    const degrees = (index + 0.5) * 180 / 7;
    return panel(
      [spoke(degrees - 13, 1.9), spoke(degrees, 3.9), spoke(degrees + 13, 1.9)],
      bright.orange,
    );
  });
  const disc = panel(
    steps([10, 4][level], 0, 180).map((degrees) => spoke(degrees, 2.3)),
    bright.yellow,
  );
  return join(rays, disc.move(0, 0, 0.12)).move(0, BANNER_TOP + 0.1, 0).softened(0.6);
}

/** All that hangs between the towers. */
export function startBanner(level: Level): Mesh {
  return join(
    banner(level).around(2),
    level < 2 && [
      level === 0 ? title().around(2) : title(),
      crest(level).around(2),
      [BANNER_FOOT, BANNER_TOP].map((y) =>
        tube([[-19, y, 0], [19, y, 0]], 0.36, [6, 3][level], bright.yellow)
      ),
    ],
  );
}

export const startArch: Model = {
  budgets: [1300, 420, 120],
  shadeReachMetres: 0.5,
  grounded: true,
  sockets: lights(FLOODLIGHT, [[-16, 13, -2], [16, 13, 2]]),
  build: (level) =>
    join(
      [-TOWER_X, TOWER_X].map((x) => tower(level).move(x, 0, 0)),
      startBanner(level),
      level === 0 && [
        join(
          bunting([18.6, 7.7, 0], [9.3, 7.7, 0], 0.6, 8),
          bunting([9.3, 7.7, 0], [0, 7.7, 0], 0.6, 8),
        ).mirrored(),
        [-15, -11, -7, 6, 10, 14].map((x, index) =>
          flagpole(2.6, 1.9, stripe(index, ...FESTIVE), level).move(x, BANNER_TOP, 0)
        ),
      ],
    ),
};
