// Light things that a car sends flying. They are seen from every side.

import {
  box,
  type Coat,
  coat,
  join,
  lathe,
  type Level,
  type Mesh,
  type Model,
  panel,
  repeat,
  shade,
  steps,
  stripe,
  tube,
  type Vec2,
} from "../kit/mod.ts";
import { bright, masonry, timber } from "../palette.ts";
import { board, patch, post } from "../parts/carpentry.ts";
import { FRUITS, roundFruit } from "./fruit.ts";

const WICKER = coat("#e0b060");
const ENAMEL = coat("#1f9a78");

const loose = (build: (level: Level) => Mesh): Model => (
  { budgets: [130, 40], shadeReachMetres: 0, build }
);

function filling(peel: Coat, y: number, level: Level): Mesh {
  return level === 0
    ? join(repeat(4, (index) => roundFruit(0.2, peel).move(0.15, y, 0.15).turnY(90 * index)))
    : lathe([[0.42, y], [0, y + 0.25]], 4, peel);
}

export const fruitCrate = loose((level) =>
  join(
    filling(FRUITS.oranges.peel, 0.62, level),
    level === 0 &&
      join([0.1, 0.32, 0.54].map((y, slat) =>
        patch(0.84, 0.16, 0.42, board(timber.plank, slat)).move(0, y, 0)
      ))
        .around(4),
    box(0.8, 0.6, 0.8, level === 0 ? timber.dark : timber.plank).move(0, 0.3, 0),
  )
);

export const basket = loose((level) =>
  join(
    filling(FRUITS.plums.peel, 0.55, level),
    lathe(
      steps(level === 0 ? 3 : 1).map((t): Vec2 => [0.32 + 0.16 * Math.sqrt(t), 0.55 * t]),
      level === 0 ? 8 : 5,
      (row, column) => shade(WICKER, (row + column) % 2 ? 0.7 : 1),
      { caps: shade(WICKER, 0.4) },
    ),
  )
);

const POT: Vec2[] = [[0, 0], [0.24, 0], [0.44, 0.5], [0.42, 0.7], [0.18, 0.98], [0.27, 1.15], [
  0,
  1,
]];

export const clayPot = loose((level) =>
  lathe(
    POT.filter((_, index) => level === 0 || index % 2 === 0),
    level === 0 ? 7 : 5,
    (row) => level === 0 && row === 2 ? bright.turquoise : coat("#d8703c"),
  )
);

export const cafeChair = loose((level) =>
  join(
    box(0.55, 0.07, 0.55, ENAMEL).move(0, 0.52, 0),
    patch(0.55, 0.32, 0.27, ENAMEL).move(0, 0.95, 0).twoSided(),
    post(0.24, 0.26, 0, 1, 0.04, 3, masonry.iron).mirrored(),
    level === 0 && post(0.24, -0.24, 0, 0.5, 0.04, 3, masonry.iron).mirrored(),
  )
);

export const cafeTable = loose((level) =>
  join(
    lathe(
      level === 0 ? [[0.62, 0.62], [0.58, 0.88], [0, 0.88]] : [[0.62, 0.75], [0, 0.9]],
      level === 0 ? 10 : 6,
      (_, column) => stripe(column, bright.red, bright.white),
    ).twoSided(),
    lathe([[0.35, 0], [0.05, 0.15], [0.05, 0.86]], 3, masonry.iron),
    level === 0 &&
      tube([[0, 0.88, 0], [0, 1.1, 0], [0, 1.3, 0]], [0.08, 0.07, 0.02], 3, bright.green),
  )
);

const PICKET: Vec2[] = [[-0.1, 0], [0.1, 0], [0.1, 0.95], [0, 1.12], [-0.1, 0.95]];

export const streetFence = loose((level) =>
  join(
    steps(level === 0 ? 7 : 4, -1.3, 1.3).map((x) =>
      panel(PICKET.filter((_, corner) => level === 0 || corner !== 3), bright.white).move(
        x,
        0,
        0.02,
      )
    ),
    [0.3, 0.75].map((y) => patch(3, 0.12, 0, shade(bright.white, 0.8)).move(0, y, 0)),
  ).twoSided().softened(0.4)
);
