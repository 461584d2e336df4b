// What a driver steers by in a hill town, and drives under.

import {
  coat,
  join,
  lathe,
  type Level,
  loft,
  steps,
  turned,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright, masonry } from "../palette.ts";
import { archway, block, hippedRoof, walls } from "../parts/building.ts";
import { patch } from "../parts/carpentry.ts";
import { FESTIVE, flagpole } from "../parts/flags.ts";
import { LAMPLIGHT } from "../parts/lamps.ts";
import { clock } from "../town/church.ts";
import { archedWall, ceiling, ends, landmark, lined } from "./arches.ts";
import { casement, TRIM } from "./fronts.ts";
import { tiledRoof } from "./roofs.ts";

const { limestone, sandstone, brick } = masonry;
const PLUM = coat("#8a3a9c", "tiles");
const ROSE = coat("#ffcf96", "stone");
const PLUM_STONE = coat("#a04cb0", "stone");

/** From the right springing to the left. */
const roundHead = (width: number, spring: number, rise: number, level: Level): Vec2[] =>
  steps(level === 0 ? 9 : 5, 0, Math.PI).map((
    a,
  ) => [width / 2 * Math.cos(a), spring + rise * Math.sin(a)]);

export const townGate = landmark(
  (level) =>
    join(
      join(
        [-4.5, 0, 4.5].map((x, bay) =>
          casement(coat("#b8283c"), bay, level === 0 ? 1 : 2).move(x, 9.7, 0)
        ),
        archedWall(roundHead(12, 4, 3.4, level), [18.2, 11.4, 2.5], [ROSE, brick, TRIM]),
      ).move(0, 0, 2.5).backed(),
      ends(18.2, 5, 11.4, limestone),
      tiledRoof(18.2, 5, 2.8, PLUM, level === 0 ? 0 : 2).finished("tiles").move(0, 11.4, 0),
      level === 0 && flagpole(4, 2.6, bright.yellow, level).move(0, 14, 0),
    ),
  [[0, 6, 0]],
  LAMPLIGHT,
);

export const clockTower = landmark((level) =>
  join(
    join(
      lined(
        archedWall(roundHead(9, 4.6, 3.6, level), [15, 11, 3], [ROSE, PLUM_STONE, TRIM]),
        3,
        level,
      )
        .move(0, 0, 7.5),
      level === 0 && flagpole(4, 2.6, FESTIVE[1], level).move(7.2, 12, 7.2),
      join(
        clock(1).scale(1.15).move(0, 24.5, 0),
        level === 0 && [-4, 4].map((x) => patch(1, 17, 0.1, limestone).move(x, 20.5, 0)),
        level === 0 && casement(coat("#1f8a62"), 1, 1).scale(1.3).move(0, 17.5, 0),
        [-2.4, 0, 2.4].map((x) => archway(1.6, 4, masonry.window, 1).move(x, 30.6, -0.4)),
      ).move(0, 0, 4.5),
    ).around(4),
    ceiling(9.2, 9, limestone),
    block(16, 16, 11, 12, sandstone).twoSided(),
    hippedRoof(15, 15, 5, 0, PLUM).move(0, 12, 0),
    walls(9, 9, [12, 29], [coat("#ff9a78", "plaster")]),
    block(10.4, 10.4, 29, 29.9, TRIM).twoSided(),
    walls(8, 8, [29.9, 35.6], [limestone]),
    ceiling(10.4, 35.6, sandstone),
    lathe([[7.4, 35.6], [4, 38.5], [1.6, 44], [0, 51]], 4, PLUM, { crease: 30 }),
    lathe([[0, 50], [0.8, 51.2], [0, 52.4]], 4, arcade.gold),
  ), [[0, 7, 0], [0, 19, 9], [0, 19, -9], [9, 19, 0], [-9, 19, 0]]);

const WATER = coat("#38c8e8", "gloss");
const FOAM = coat("#e4f8ff", "gloss");

export const fountain = landmark(
  (level) => {
    const sides = level === 0 ? 10 : 6;
    const jet = loft(
      [[2.1, 3.5, 0.1], [2.6, 3.2, 0.16], [2.95, 2.3, 0.2], [3.1, 0.9, 0.3]].map((
        [z, y, x],
      ): Vec3[] => [[-x, y, z], [x, y, z]]),
      (row) => row === 1 ? WATER : FOAM,
      { open: true },
    ).twoSided().softened(0.7).swaying(([, y]) => 0.04 * (3.5 - y));
    return join(
      turned(
        [
          [4.3, -0.6, brick, 2],
          [4.1, 1, limestone, 1],
          [4.4, 1.3, limestone, 2],
          [3.8, 1.3, sandstone, 1],
          [3.7, 1, WATER, 2],
          [0.9, 1, limestone, 2],
          [0.5, 2.6, limestone, 1],
          [2.2, 3.5, WATER, 2],
          [0.45, 3.45, limestone, 2],
          [0.3, 4.7, limestone, 0],
          [1.2, 5.2, WATER, 1],
          [0.2, 5.2, FOAM, 1],
          [0.45, 6.6, FOAM, 0],
          [0, 7.1, FOAM, 2],
        ],
        sides,
        level,
      ),
      jet.around(level === 0 ? 8 : 4),
    );
  },
  [[0, 3, 3.6], [0, 3, -3.6]],
  { colour: "#9ce0ff", metres: 13 },
);
