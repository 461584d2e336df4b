// The jump ramp. Its deck is the very plane that boats ride, so the chevrons are cut into it.

import {
  AHEAD,
  blend,
  join,
  lathe,
  lerp,
  type Level,
  loft,
  type Mesh,
  type Model,
  polygon,
  progress,
  RIGHT,
  steps,
  stripe,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright } from "../palette.ts";
import { flagpole } from "../parts/flags.ts";
import { chevron } from "../parts/lettering.ts";

const HALF_WIDTH = 5;
const HALF_LENGTH = 7;
const FOOT_Y = -1.2;
const LIP_Y = 2.6;
const BORDER = 0.45;
const CHEVRON_DEPTH = 2.6;

function onDeck(x: number, z: number): Vec3 {
  const held = Math.max(-HALF_LENGTH, Math.min(HALF_LENGTH, z));
  return [x, lerp(FOOT_Y, LIP_Y, progress(HALF_LENGTH, -HALF_LENGTH, held)), held];
}

/** The right half. */
function deck(level: Level): Mesh {
  const inner = level === 2 ? HALF_WIDTH : HALF_WIDTH - BORDER;
  const tips = level === 2
    ? [HALF_LENGTH, -1.5, -4.2]
    : [HALF_LENGTH, ...steps(5, 1.4, -HALF_LENGTH)];
  const rows = [...tips, -Infinity].map((z) => [onDeck(0, z), onDeck(inner, z + CHEVRON_DEPTH)]);
  const border = [
    onDeck(inner, HALF_LENGTH),
    onDeck(HALF_WIDTH, HALF_LENGTH),
    onDeck(HALF_WIDTH, -HALF_LENGTH),
    onDeck(inner, -HALF_LENGTH),
  ];
  return join(
    loft(rows, (row) => stripe(row, bright.yellow, blend(bright.orange, bright.red, 0.5)), {
      open: true,
      facing: UP,
    }),
    polygon(border, bright.white, UP),
  );
}

/** The right half of the side and back walls. */
function body(): Mesh {
  const [foot, lip] = [onDeck(HALF_WIDTH, HALF_LENGTH), onDeck(HALF_WIDTH, -HALF_LENGTH)];
  const heel: Vec3 = [HALF_WIDTH, -4, -HALF_LENGTH];
  return join(
    polygon([foot, lip, heel, [HALF_WIDTH, -4, HALF_LENGTH]], bright.blue, RIGHT),
    polygon([lip, heel, [0, -4, -HALF_LENGTH], onDeck(0, -HALF_LENGTH)], bright.blue, AHEAD),
  );
}

function float(level: Level): Mesh {
  const slices: Vec2[] = level === 0
    ? [[0, -7.4], [0.7, -6.7], [0.7, -4.4], [0.7, -2.1], [0.7, 0.2], [0.7, 2.5], [0, 3.4]]
    : [[0, -7.4], [0.75, -6.4], [0.75, 2.3], [0, 3.4]];
  return lathe(slices, [7, 4][level], (row) => stripe(row, bright.white, bright.red)).turnX(90)
    .move(HALF_WIDTH + 0.3, 0.2, 0);
}

export const ramp: Model = {
  budgets: [300, 90, 24],
  shadeReachMetres: 0,
  grounded: true,
  build: (level) =>
    join(
      deck(level),
      body(),
      level < 2 &&
        [float(level), flagpole(2.8, 1.7, bright.red, level).move(...onDeck(HALF_WIDTH, -6.8))],
      level === 0 && [
        flagpole(2.4, 1.3, bright.turquoise, level).move(...onDeck(HALF_WIDTH, -2.6)),
        flagpole(2.2, 1.2, bright.yellow, level).move(...onDeck(HALF_WIDTH, 1.6)),
        [1.2, 3.6].map((x) =>
          chevron(bright.white).scale(1.5).turnY(180).turnZ(180).move(x, 1.5, -HALF_LENGTH - 0.05)
        ),
      ],
    ).mirrored(),
};
