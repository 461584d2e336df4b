// What race day brings to any shore: spectators, flags, torches and lit buoys.

import {
  ASTERN,
  coat,
  join,
  lathe,
  lights,
  loft,
  type Model,
  steps,
  stripe,
  tube,
  turned,
  type Vec3,
} from "../kit/mod.ts";
import { arcade, bright, masonry, timber } from "../palette.ts";
import { girder } from "../parts/building.ts";
import { LAMPLIGHT, lantern } from "../parts/lamps.ts";
import { crowd } from "../parts/people.ts";

export const spectators: Model = {
  budgets: [380, 170, 16],
  shadeReachMetres: 0,
  grounded: true,
  build: (level) => (level < 2 ? crowd(7, 0.95, level) : crowd(4, 1.6, level)).turnY(180),
};

const FLAG = { poleMetres: 9, flyMetres: 3.6, hoistMetres: 2.3 };

export const flagpole: Model = {
  budgets: [70, 20, 8],
  shadeReachMetres: 0,
  grounded: true,
  build(level) {
    const { poleMetres, flyMetres, hoistMetres } = FLAG;
    const rows = steps(level < 2 ? 3 : 1).map((drop) =>
      steps(level === 0 ? 3 : 1).map((fly): Vec3 => [
        fly * flyMetres * (drop % 1 === 0 ? 1 : 0.82),
        poleMetres - drop * hoistMetres - 0.4 * fly,
        0.35 * Math.sin(fly * 5),
      ])
    );
    const cloth = (row: number) => stripe(row, bright.turquoise, bright.yellow, bright.coral);
    return join(
      lathe([[0.17, -1], [0, poleMetres + 1.5]], 3, bright.white),
      loft(rows, cloth, { open: true, facing: ASTERN }).swaying(([x]) => 0.15 * x).twoSided()
        .softened(0.6),
      level === 0 &&
        lathe([[0, 0], [0.22, 0.25], [0, 0.6]], 4, arcade.gold).move(0, poleMetres + 0.2, 0),
    );
  },
};

const FLAME = coat("#ffb030", "glow");

export const torch: Model = {
  budgets: [44, 10],
  shadeReachMetres: 0,
  grounded: true,
  sockets: [...lights({ colour: "#ffa850", metres: 16 }, [[0, 3.9, 0]]), {
    name: "fire",
    position: [0, 3.5, 0],
    scale: 0.4,
  }],
  build: (level) =>
    join(
      turned(
        [[0.12, -0.5, timber.beam, 1], [0.09, 2.6, timber.thatch, 0], [0.34, 3.2, timber.dark, 0], [
          0.1,
          3.3,
          timber.dark,
          1,
        ]],
        4 - level,
        level,
      ),
      turned(
        [[0.1, 3.2, bright.lamp, 0], [0.3, 3.5, FLAME, 1], [0, 4.3, FLAME, 1]],
        4 - level,
        level,
      )
        .swaying(([, y]) => Math.max(0, 0.25 * (y - 3.5))),
    ),
};

export const lanternBuoy: Model = {
  budgets: [100, 24],
  shadeReachMetres: 0,
  sockets: lights(LAMPLIGHT, [[0, 3.3, 0]]),
  build: (level) =>
    join(
      lantern(level).move(0, 3.3, 0),
      level > 0 ? lathe([[1.1, -0.4], [0.45, 0.7], [0.1, 2.9]], 3, bright.yellow) : [
        lathe([[0.8, -0.6], [1.05, 0.1], [0.95, 0.5], [0, 0.65]], 7, (row) =>
          row === 0 ? masonry.iron : bright.yellow),
        girder([0.7, 0.5, 0], [0.12, 3, 0], 0.08, bright.yellow).around(3),
        tube([[0, 1.6, 0], [0, 2.1, 0]], [0.52, 0.4], 6, masonry.iron),
      ],
    ),
};
