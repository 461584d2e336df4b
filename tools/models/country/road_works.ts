// What is built for the road: a bridge, a ramp, and the walls and boards round its bends.

import {
  atDepth,
  chamfered,
  coat,
  join,
  lathe,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  polygon,
  repeat,
  shade,
  steps,
  stripe,
  tube,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { bright, livery, masonry, steel, timber } from "../palette.ts";
import { block, bracing, girder } from "../parts/building.ts";
import { board, patch, post } from "../parts/carpentry.ts";
import { bunting, flagpole } from "../parts/flags.ts";
import { LAMPLIGHT, lantern } from "../parts/lamps.ts";
import { chevron } from "../parts/lettering.ts";

const TARMAC = coat("#565a66");
/** The origin is on the deck, at its middle. */
const BRIDGE = { halfWidth: 8, halfLength: 24, halfSpan: 13, footY: -14, bowMetres: 7 };

/** The bowstring girder on the right. */
function bow(level: Level): Mesh {
  const { halfWidth, halfSpan, bowMetres } = BRIDGE;
  const reach = halfSpan + 4;
  const arc = steps([10, 6, 4][level], -1, 1).map((
    t,
  ): Vec3 => [halfWidth + 0.4, 0.6 + bowMetres * (1 - t * t), t * reach]);
  const hangers = arc.slice(1, -1).map(([x, y, z]) =>
    girder([x, 0, z], [x, y, z], 0.16, steel.white)
  );
  return join(
    tube(arc, 0.62, level === 2 ? 3 : 4, steel.red),
    level < 2 && hangers,
    level === 0 &&
      bunting([halfWidth + 0.9, 0.2, -halfSpan], [halfWidth + 0.9, 0.2, halfSpan], 0.7, 18),
  );
}

/** At the +Z end: coursed stone, and a lamp on a pillar at each side. */
function abutment(level: Level): Mesh {
  const { halfWidth, halfLength, halfSpan, footY } = BRIDGE;
  const courses = steps([7, 2, 1][level], footY, -0.3);
  const depth = halfLength - halfSpan;
  const stone = loft(
    courses.map((y) =>
      chamfered(2 * halfWidth + 2.4 - 0.14 * y, depth, 0).map(([x, z]): Vec3 => [x, y, z])
    ),
    (row) => board(masonry.limestone, row),
    { caps: masonry.limestone },
  );
  const pillar = join(
    block(1.8, 1.8, -3, 2.6, masonry.limestone),
    level < 2 && lantern(level).scale(1.5).move(0, 3.2, 0),
  );
  return join(
    stone.move(0, 0, halfSpan + depth / 2),
    pillar.move(halfWidth + 0.8, 0, halfLength - 0.9).mirrored(),
  );
}

function deck(level: Level): Mesh {
  const { halfWidth, halfLength } = BRIDGE;
  const lines = [-halfWidth, 0.7 - halfWidth, halfWidth - 0.7, halfWidth];
  const rows = steps([16, 8, 1][level], -halfLength, halfLength).map((z) =>
    lines.map((x): Vec3 => [x, 0.08, z])
  );
  const side = atDepth(chamfered(0.7, 2.1, 0), 0);
  return join(
    loft(rows, (row, column) => column === 1 ? TARMAC : stripe(row, bright.red, bright.white), {
      open: true,
      facing: UP,
    }),
    polygon(chamfered(2 * halfWidth, 2 * halfLength, 0).map(([x, z]) => [x, -0.9, z]), steel.dark, [
      0,
      -1,
      0,
    ]),
    loft([-halfLength, halfLength].map((z) => side.map(([x, y]): Vec3 => [x, y, z])), steel.red)
      .move(halfWidth + 0.35, 0.05, 0).mirrored(),
    level === 0 &&
      bracing(
        [[-8.4, 7.3, -3.4], [8.4, 7.3, -3.4]],
        [[-8.4, 7.3, 3.4], [8.4, 7.3, 3.4]],
        4,
        0.22,
        steel.red,
      ),
  );
}

export const roadBridge: Model = {
  budgets: [900, 420, 200],
  shadeReachMetres: 1.5,
  sockets: lights(LAMPLIGHT, [[-8.8, 3.2, 23], [8.8, 3.2, -23]]),
  build: (level) => join(deck(level), bow(level).mirrored(), abutment(level).backed()),
};

const RAMP = { halfWidth: 4, halfLength: 5, lipMetres: 1.6 };

export const landRamp: Model = {
  budgets: [240, 70, 20],
  shadeReachMetres: 0.5,
  grounded: true,
  build(level) {
    const { halfWidth, halfLength, lipMetres } = RAMP;
    const rows = steps([12, 4, 1][level]).map((t) =>
      [-halfWidth, 0.6 - halfWidth, halfWidth - 0.6, halfWidth].map((
        x,
      ): Vec3 => [x, 0.03 + t * lipMetres, halfLength * (1 - 2 * t)])
    );
    const planks = (row: number, column: number) =>
      column === 1 ? board(timber.plank, row) : stripe(row, bright.yellow, bright.ink);
    const pitch = Math.atan2(lipMetres, 2 * halfLength) * 180 / Math.PI;
    const arrow = chevron(bright.coral).turnZ(90).scale(5, 2.6, 1).turnX(-90);
    const cheek = polygon(
      [[0, -1, halfLength], [0, 0.03, halfLength], [0, lipMetres, -halfLength], [
        0,
        -1,
        -halfLength,
      ]],
      bright.blue,
      [1, 0, 0],
    );
    return join(
      loft(rows, planks, { open: true, facing: UP }),
      cheek.move(halfWidth, 0, 0).mirrored(),
      patch(2 * halfWidth, lipMetres + 1, 0, timber.beam).turnY(180).move(
        0,
        (lipMetres - 1) / 2,
        -halfLength,
      ),
      level < 2 &&
        join([-2.6, 0, 2.6].map((z) => arrow.move(0, 0, z))).turnX(pitch).move(
          0,
          lipMetres / 2 + 0.08,
          0,
        ),
      level === 0 &&
        flagpole(4.2, 1.7, bright.yellow, level).move(halfWidth, 0, -halfLength).mirrored(),
    );
  },
};

/** Six stacks of tyres along X, painted by turns. */
export const tyreWall: Model = {
  budgets: [330, 72, 20],
  shadeReachMetres: 0,
  grounded: true,
  build(level) {
    const paint = (index: number) => stripe(index, bright.red, bright.white);
    if (level === 2) {
      return join(
        [-1, 1].map((side) =>
          block(3.6, 1.1, -0.6, 1.3, paint(side + 1 >> 1)).move(1.8 * side, 0, 0)
        ),
      );
    }
    const stack = (index: number) =>
      level === 1
        ? lathe([[0.8, -0.6], [0.8, 1.3], [0, 1.2]], 4, (row) => row ? livery.rubber : paint(index))
        : lathe(
          [[0.66, -0.6], [0.68, 0.42], [0.58, 0.48], [0.68, 0.9], [0.6, 1.34], [0, 1.1]],
          6,
          (row) =>
            row === 0 || row === 4 ? livery.rubber : shade(paint(index), row === 1 ? 0.7 : 1),
        );
    return join(repeat(6, (index) => stack(index).move(1.2 * (index - 2.5), 0, 0)));
  },
};

/** Its arrows point to +X, from both sides. */
export const chevronBoard: Model = {
  budgets: [60, 30, 12],
  shadeReachMetres: 0,
  grounded: true,
  build: (level) =>
    join(
      join(
        patch(5.4, 1.9, 0.08, bright.yellow),
        [[-1.6, 0, 1.6], [-1.6, 0, 1.6], [0]][level].map((x) =>
          chevron(bright.ink).scale(level === 2 ? 3.4 : 1.7, 1.5, 1).move(x, 0, 0.16)
        ),
      ).backed().softened(0.6).move(0, 2.2, 0),
      level === 0 && [-2.75, 2.75].map((x) => post(x, 0, -1, 3.3, 0.15, 4, bright.white)),
    ),
};
