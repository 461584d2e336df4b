// The prize crate, and the mine that poses as one. Their origins are at their middles.

import {
  blend,
  box,
  chamfered,
  circle,
  type Coat,
  join,
  lathe,
  type Level,
  type Mesh,
  type Model,
  panel,
  tube,
} from "../kit/mod.ts";
import { arcade } from "../palette.ts";
import { lettering } from "../parts/lettering.ts";
import { star } from "../parts/stars.ts";

const SIDE = 1.8;
const HALF = SIDE / 2;

/** Each layer stands this proud of the last, so that they do not flicker from far away. */
const LAYER = 0.02;

function crateOf(window: Coat, markDegrees: number, lid: (level: Level) => Mesh): Model {
  return {
    budgets: [250, 100, 28],
    shadeReachMetres: 0,
    build(level) {
      const pane = panel(chamfered(1.36, 1.36, level === 0 ? 0.16 : 0), window);
      const mark = level < 2
        ? lettering("?", arcade.whiteLight).scale(1.35, 1.16, 1).turnZ(markDegrees)
        : panel([[0, -0.55], [0.4, 0.4], [-0.4, 0.4]], arcade.whiteLight).turnZ(markDegrees);
      const frame = box(SIDE, SIDE, SIDE, arcade.goldLight, level === 0 ? 0.11 : 0)
        .shaded(({ position: [, y], normal: [x] }) => 0.86 + 0.22 * y - 0.1 * Math.abs(x));
      return join(
        frame,
        join(pane, mark.move(0, 0, LAYER)).move(0, 0, HALF + LAYER).around(4),
        level < 2 && join(pane.turnX(-90), lid(level).move(0, LAYER, 0)).move(0, HALF + LAYER, 0),
      );
    },
  };
}

export const crate = crateOf(arcade.pinkLight, 0, () => star(0.58, arcade.whiteLight).turnX(-90));

/** Its marks are upside down, its panes are redder, and a lit fuse sticks out of its lid. */
export const fakeCrate = crateOf(
  blend(arcade.pinkLight, arcade.redLight, 0.7),
  180,
  (level) =>
    join(
      tube([[0, 0, 0], [0.04, 0.3, 0], [0.24, 0.5, 0]], [0.14, 0.06, 0.05], 3, arcade.iron),
      lathe([[0, -0.16], [0.16, 0], [0, 0.16]], 3, arcade.whiteLight).move(0.28, 0.55, 0),
      level === 0 && panel(circle(8, 0.42), arcade.iron).turnX(-90),
    ),
);
