// A domed church that fronts -Z, and its bell tower.

import {
  ASTERN,
  atDepth,
  circle,
  coat,
  join,
  lathe,
  type Level,
  lights,
  type Mesh,
  type Model,
  panel,
  polygon,
  shade,
  steps,
  turned,
  type Vec2,
} from "../kit/mod.ts";
import { arcade, bright, masonry } from "../palette.ts";
import {
  archedWindow,
  archway,
  block,
  gabledRoof,
  girder,
  hippedRoof,
  walls,
} from "../parts/building.ts";
import { patch, post } from "../parts/carpentry.ts";

const { limestone, sandstone, brick, copper, tiles } = masonry;
const UPLIGHT = { colour: "#d8a868", metres: 26 };
const MARBLE = coat("#fff6e4", "stone");

/** A ribbed dome of radius 1 on a drum of windows that stands on the origin. */
function dome(sides: number, level: Level): Mesh {
  const cap = steps([5, 3, 2][level], 0, 1.42).map((
    a,
  ): Vec2 => [Math.cos(a), 1 + 1.15 * Math.sin(a)]);
  const drumFace = Math.cos(Math.PI / sides);
  return join(
    turned(
      [[1, 0, MARBLE, 2], [1, 0.86, sandstone, 1], [1.1, 1, MARBLE, 1], [1, 1, MARBLE, 2]],
      sides,
      level,
    ),
    lathe(cap, sides, (_, column) => shade(copper, column % 2 ? 0.72 : 1)),
    turned(
      [[0.17, 2.1, MARBLE, 2], [0.17, 2.45, arcade.gold, 1], [0.24, 2.46, arcade.gold, 1], [
        0.04,
        2.7,
        arcade.gold,
        0,
      ], [0, 3.1, arcade.gold, 2]],
      level === 0 ? 6 : 4,
      level,
    ),
    level < 2 &&
      archway(0.22, 0.55, masonry.window, 1).move(0, 0.2, drumFace + 0.02).turnY(90).around(sides),
  );
}

/** It faces +Z from the origin. */
function portico(level: Level): Mesh {
  return join(
    gabledRoof(19, 7, 4.2, tiles, MARBLE).move(0, 14, 3),
    walls(19, 7, [12.6, 14], [limestone]).twoSided().move(0, 0, 3),
    steps(level < 2 ? 5 : 3, -8.3, 8.3).map((x) =>
      post(x, 5.6, 1, 12.7, 0.8, [6, 4, 3][level], MARBLE)
    ),
    level < 2 && [
      [0, 1, 2].map((step) => block(21 + 2 * step, 14 + 2 * step, -2, 1.5 - 0.5 * step, limestone)),
      archway(3.6, 7.5, masonry.window, level).move(0, 1.5, 0.15),
      polygon(atDepth(circle(8, 1.1), 6.6), arcade.gold, ASTERN).move(0, 15.6, 0),
    ],
  );
}

export const church: Model = {
  budgets: [1500, 900, 220],
  shadeReachMetres: 0,
  grounded: true,
  sockets: lights(UPLIGHT, [[-11, 2, -22], [11, 2, -22], [0, 19, -15], [-14, 18, 0], [14, 18, 0]]),
  build: (level) =>
    join(
      walls(28, 28, [-4, 2, 15.5, 17], [sandstone, coat("#ffd9b4", "plaster"), MARBLE]),
      hippedRoof(29.5, 29.5, 5, 0, tiles).move(0, 17, 0),
      dome([16, 12, 8][level], level).scale(10).move(0, 19, 0),
      dome(level === 0 ? 8 : 6, level === 2 ? 2 : 1).scale(3.3, 4, 3.3).move(11, 17, 11).mirrored(),
      portico(level).move(0, 0, 14),
      level < 2 &&
        join([-11.5, -5.5, 5.5, 11.5].map((x) => archedWindow(2, 6.5, level).move(x, 5.5, 14)))
          .around(4),
    ).turnY(180),
};

export function clock(level: Level): Mesh {
  return join(
    panel(circle(level === 0 ? 12 : 8, 2.7), arcade.gold).move(0, 0, 0.3),
    panel(circle(level === 0 ? 12 : 8, 2.3), bright.lamp).move(0, 0, 0.4),
    [[1.9, -60], [1.3, 55]].map(([reach, degrees]) =>
      patch(0.3, reach, 0.5, bright.ink).move(0, reach / 2, 0).turnZ(degrees)
    ),
  );
}

export const bellTower: Model = {
  budgets: [520, 400, 70],
  shadeReachMetres: 0,
  grounded: true,
  sockets: lights(UPLIGHT, [[0, 24, -6], [0, 24, 6], [6, 24, 0], [-6, 24, 0]]),
  build: (level) =>
    join(
      walls(
        8,
        8,
        level < 2 ? [-4, 3, 16, 33] : [-4, 33],
        level < 2 ? [limestone, brick, brick] : [brick],
      ),
      [33, 41].map((y) => level < 2 && block(9.6, 9.6, y, y + 1, MARBLE)),
      walls(8.2, 8.2, [33, 41, 45], [MARBLE, brick]),
      hippedRoof(9, 9, 13, 0, copper).move(0, 45, 0),
      join(
        (level < 2 ? [-2.4, 0, 2.4] : [0]).map((x) =>
          archway(level < 2 ? 1.7 : 5, 5, masonry.window, level).move(x, 35, 0.2)
        ),
        level < 2 && [
          clock(level).move(0, 28.5, 0),
          [-3.5, 3.5].map((x) => patch(1, 30, 0.12, shade(brick, 1.3)).move(x, 18, 0)),
          [8, 14, 20].map((y) => archway(0.9, 2.4, masonry.window, 1).move(0, y, 0.1)),
        ],
      ).move(0, 0, 4).around(4),
      level < 2 &&
        [
          girder([0, 57, 0], [0, 61, 0], 0.2, arcade.gold),
          panel([[-1.4, 59.6], [1.8, 59], [1.8, 60.4]], arcade.gold).twoSided(),
        ],
    ),
};
