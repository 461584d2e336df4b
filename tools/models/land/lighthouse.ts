// A banded lighthouse with its gallery, lamp and keeper's cottage.

import {
  atHeight,
  box,
  chamfered,
  circle,
  extrude,
  join,
  lathe,
  lerp,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  progress,
  shade,
  steps,
  stripe,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, nature } from "../palette.ts";
import { door, patch, post, shutteredWindow } from "../parts/carpentry.ts";
import { beam, LAMPLIGHT } from "../parts/lamps.ts";

const FOOT_Y = 1.4;
const GALLERY_Y = 19.6;

const towerRadius = (y: number) => 1.9 + 1.5 * (1 - progress(FOOT_Y, GALLERY_Y, y)) ** 1.4;

function tower(level: Level): Mesh {
  const sides = [16, 8, 5][level];
  const bands = steps(5, FOOT_Y, GALLERY_Y - 1).map((
    y,
    index,
  ): Vec2 => [towerRadius(y), level === 2 && index === 0 ? -2 : y]);
  return join(
    lathe(bands, sides, (row) => stripe(row, bright.red, bright.white), { crease: 80 }),
    level < 2 &&
      lathe([[4.4, -2.5], [4, FOOT_Y], [0, FOOT_Y + 0.2]], [12, 6][level], nature.stonePale, {
        crease: 20,
      }),
  );
}

function gallery(level: Level): Mesh {
  const profile: Vec2[] = [
    [1.85, GALLERY_Y - 1.2],
    [3.1, GALLERY_Y - 0.2],
    [3.1, GALLERY_Y + 0.2],
    [0, GALLERY_Y + 0.2],
  ];
  if (level === 2) return lathe([profile[0], profile[2]], 4, bright.white);
  const rail = atHeight(circle(12, 2.95), GALLERY_Y + 1.35);
  return join(
    lathe(profile, [12, 8][level], bright.white),
    level === 0 && [
      tube([...rail, rail[0]], 0.1, 3, bright.ink),
      rail.map(([x, y, z]) => post(x, z, GALLERY_Y, y, 0.08, 3, bright.ink)),
    ],
  );
}

function lantern(level: Level): Mesh {
  const sides = [8, 6, 4][level];
  const dome: Vec2[][] = [
    [[1.5, 23.1], [2.2, 23.1], [1.6, 24.1], [0.7, 24.8], [0.18, 25], [0.4, 25.4], [0, 26]],
    [[2.2, 23.1], [1.3, 24.4], [0, 25.3]],
    [[2.4, 23.1], [0, 25.4]],
  ];
  return join(
    lathe([[1.6, GALLERY_Y], [1.6, 23.2]], sides, bright.lamp),
    lathe(dome[level], [12, 6, 4][level], bright.red),
    level === 0 && [
      lathe([[1.75, GALLERY_Y], [1.75, GALLERY_Y + 1.1]], sides, bright.red),
      circle(sides, 1.62).map(([x, z]) => post(x, z, GALLERY_Y + 1, 23.2, 0.11, 3, bright.ink)),
    ],
  );
}

/** Its ridge runs along X. */
function cottage(level: Level): Mesh {
  const gable: Vec2[] = [[-2.4, -2], [2.4, -2], [2.4, 3.2], [0, 5.1], [-2.4, 3.2]];
  const walls = extrude(
    level === 2 ? chamfered(4.8, 6.8, 0).map(([x, y]) => [x, y + 0.8]) : gable,
    6.5,
    bright.white,
  ).without(UP);
  const courses = steps([4, 1, 1][level]).map((t): Vec3[] =>
    [-3.6, 3.6].map((z) => [3 * (1 - t), lerp(2.9, 5.3, t) + (level === 2 ? 0.9 * (1 - t) : 0), z])
  );
  const slope = loft(courses, (row) => shade(bright.blue, row % 2 ? 0.75 : 1), {
    open: true,
    facing: UP,
  });
  const window = shutteredWindow(1, bright.red, level).move(0, 1.7, 0);
  return join(
    join(walls, (level === 2 ? slope : slope.twoSided()).mirrored()).turnY(90),
    level < 2 && [
      join(window.move(-1.6, 0, 2.4), window.move(1.4, 0, 2.4)).around(2),
      window.move(0, 0, 3.25).turnY(90),
      box(0.8, 2, 0.8, nature.stoneRusty).move(2.2, 5.3, 0),
    ],
  );
}

function openings(level: Level): Mesh {
  const slits = [6.5, 10, 13.4, 16.8].map((y, index) =>
    join(level === 0 && patch(1, 1.5, 0.04, bright.white), patch(0.65, 1.15, 0.1, bright.ink))
      .turnX(-4).move(0, y, towerRadius(y)).around(2).turnY(index % 2 * 90)
  );
  return join(
    slits,
    door(bright.blue, level).scale(1.15).turnX(-6).move(0, FOOT_Y, 3.4).turnY(180),
  );
}

export const lighthouse: Model = {
  budgets: [1000, 300, 90],
  shadeReachMetres: 1.5,
  grounded: true,
  sockets: [...beam([0, 21.8, 0]), ...lights(LAMPLIGHT, [[0, 4, -5]])],
  build: (level) =>
    join(
      tower(level),
      gallery(level),
      lantern(level),
      cottage(level).move(5.8, 0, 0),
      level < 2 && openings(level),
    ),
};
