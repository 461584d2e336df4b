// The edges of canals. A quay's wall is at z = 0 and faces -Z.

import {
  add,
  AHEAD,
  type Coat,
  jitter,
  join,
  lathe,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  repeat,
  shade,
  steps,
  stripe,
  tube,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { bright, masonry, timber } from "../palette.ts";
import { block, girder } from "../parts/building.ts";
import { flagpole } from "../parts/flags.ts";
import { LAMPLIGHT, streetLamp } from "../parts/lamps.ts";
import { crowd } from "../parts/people.ts";

const TOP_Y = 1.6;
const LAMP_METRES = 4.4;

/** From the sea bed, up the wall and back across the pavement. */
const SECTION: readonly (readonly [y: number, z: number, coat: Coat, until: Level])[] = [
  [-4.5, 0, masonry.weed, 1],
  [0.45, 0, masonry.brick, 1],
  [1.15, 0, masonry.limestone, 0],
  [TOP_Y, 0, masonry.limestone, 0],
  [TOP_Y, 0.9, masonry.paving, 0],
];

function wall(length: number, level: Level): Mesh {
  const face = level === 2
    ? [[-2, 0, masonry.brick] as const]
    : SECTION.filter((row) => level <= row[3]);
  const section = [
    ...face,
    ...(level > 0 ? [[TOP_Y, 0, masonry.paving] as const] : []),
    [TOP_Y, 7, masonry.paving] as const,
  ];
  const stones = level === 0 ? Math.round(length / 4) : 1;
  const rows = section.map(([y, z]) =>
    steps(stones, -length / 2, length / 2).map((x): Vec3 => [x, y, z])
  );
  const stone = (row: number, column: number) =>
    shade(section[row][2], 0.92 + 0.1 * jitter(row, column));
  return loft(rows, stone, { open: true, facing: add(UP, AHEAD), crease: 20 });
}

function mooringPole(paint: Coat, level: Level): Mesh {
  const path = steps(level === 0 ? 5 : 1, -1, 4.2).map((y): Vec3 => [0.03 * y, y, 0]);
  return join(
    tube(path, 0.2, level === 0 ? 4 : 3, (row) => stripe(row, paint, bright.white)),
    level === 0 && lathe([[0.3, 4.2], [0, 4.7]], 4, bright.yellow).move(0.13, 0, 0),
  );
}

const bollard = () => lathe([[0.2, 0], [0.18, 0.5], [0.34, 0.62], [0, 0.8]], 4, masonry.iron);

export const quay: Model = {
  budgets: [90, 16, 4],
  shadeReachMetres: 0,
  grounded: true,
  sockets: lights(LAMPLIGHT, [[0, TOP_Y + LAMP_METRES, 0.8]]),
  build: (level) =>
    join(
      wall(16, level),
      level < 2 && streetLamp(LAMP_METRES, level).move(0, TOP_Y, 0.8),
      level === 0 && bollard().move(5, TOP_Y, 0.6),
    ),
};

/** Short enough for a corner, which its striped poles mark. */
export const quayCorner: Model = {
  budgets: [110, 20, 4],
  shadeReachMetres: 0,
  grounded: true,
  build: (level) =>
    join(wall(6, level), level < 2 && mooringPole(bright.red, level).move(0, 0, -0.15)),
};

/** It stands on a quay, where the ground is still out of sight below. */
export const quayCrowd: Model = {
  budgets: [400, 170, 12],
  shadeReachMetres: 0,
  grounded: true,
  build: (level) =>
    join(
      level < 2 ? crowd(7, 1.1, level, 4) : crowd(3, 2.2, level),
      level < 2 && flagpole(6, 2.6, bright.yellow, level).move(-4.4, 0, -0.5),
    ).move(0, TOP_Y + 0.3, 0).turnY(180),
};

/** A stone sill across a narrow canal, behind a striped boom. */
export const weir: Model = {
  budgets: [180, 40],
  shadeReachMetres: 0,
  grounded: true,
  sockets: lights({ colour: "#ff5038", metres: 12 }, [[-7, 3, 0], [7, 3, 0]]),
  build(level) {
    const sill = [[-1.5, -6], [0.35, -3.6], [0.85, -2.2], [0.85, 2.2], [0.35, 3.6], [-1.5, 6]]
      .map(([y, z]): Vec3[] => steps(level === 0 ? 6 : 1, -8.5, 8.5).map((x) => [x, y, z]));
    const boom = steps(level === 0 ? 9 : 3, -7.5, 7.5).map((x): Vec3 => [x, 0.95, 0]);
    return join(
      loft(
        sill,
        (row, column) =>
          shade(
            row % 4 === 0 ? masonry.weed : masonry.sandstone,
            0.85 + 0.15 * jitter(row, column),
          ),
        {
          open: true,
          facing: UP,
          crease: 10,
        },
      ),
      tube(boom, 0.35, 3, (row) => stripe(row, bright.red, bright.white)),
      level === 0 && join(
        block(1.2, 1.2, 0, 2.8, timber.beam),
        repeat(
          3,
          (spoke) =>
            girder([0, -0.9, 0], [0, 0.9, 0], 0.08, bright.red).turnX(60 * spoke).move(
              -0.7,
              2.4,
              0,
            ),
        ),
      ).move(7.8, 0, 0).mirrored(),
    );
  },
};
