// A galleon that has settled by the head, with a broken mast and a torn sail.

import {
  AHEAD,
  ASTERN,
  type Coat,
  curve,
  join,
  lathe,
  lerp,
  type Level,
  loft,
  type Mesh,
  type Model,
  progress,
  RIGHT,
  shade,
  steps,
  stripe,
  tube,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { bright, timber } from "../palette.ts";
import { board, patch, railing } from "../parts/carpentry.ts";
import { pennant } from "../parts/flags.ts";

const STERN_Z = 10;
const CASTLE_Z = 4.6;
const BOW_Z = -10.4;

const along = (z: number) => progress(STERN_Z, BOW_Z, z);
const halfBeam = curve(2.5, 3.3, 3.5, 3.4, 2.7, 0.1);
const sheer = curve(3.6, 2.7, 2.2, 2.2, 2.8, 4.2);

/** A wall of planks with a deck across it, through sections given by `side`. */
function planked(
  stations: readonly number[],
  side: (z: number) => Vec3[],
  strake: (row: number, column: number) => Coat | undefined,
  level: Level,
): Mesh {
  const rows = stations.map(side);
  const wall = loft(rows, strake, { open: true, facing: RIGHT });
  const deckDrop = level === 2 ? 0 : 0.7;
  const deckRows = rows.map((row) => {
    const [x, y, z] = row.at(-1)!;
    return steps([3, 1, 1][level], 0, x).map((across): Vec3 => [across, y - deckDrop, z]);
  });
  const bulwark = loft(
    rows.map((row, index) => [row.at(-1)!, deckRows[index].at(-1)!]),
    timber.beam,
    { open: true, facing: [-1, 0, 0] },
  );
  const end = (row: Vec3[], facing: Vec3) =>
    loft([row, row.map(([, y, z]): Vec3 => [0, y, z])], strake, { open: true, facing });
  return join(
    wall,
    bulwark,
    loft(deckRows, (_, column) => board(timber.plank, column), { open: true, facing: UP }),
    end(rows[0], ASTERN),
    rows.at(-1)![0][0] > 1 && end(rows.at(-1)!, AHEAD),
  ).mirrored();
}

function hull(level: Level): Mesh {
  const rises = [[0, 0.62, 0.72, 0.81, 0.9, 1], [0, 0.66, 0.86, 1], [0, 1]][level];
  const side = (z: number) =>
    rises.map((rise): Vec3 => [
      halfBeam(along(z)) * curve(0.5, 0.85, 1, 0.93)(rise),
      lerp(-5.5, sheer(along(z)), rise),
      z + (1 - rise) * 5 * along(z) ** 4,
    ]);
  const strake = (_: number, column: number) => {
    if (level === 2) return timber.beam;
    if (column === 0) return timber.weedy;
    return column === rises.length - 2
      ? shade(bright.turquoise, 0.5)
      : stripe(column, timber.dark, timber.beam);
  };
  return planked(steps([9, 5, 3][level], STERN_Z, BOW_Z), side, strake, level);
}

function castle(level: Level): Mesh {
  const rises = [[0, 0.12, 0.7, 0.8, 1], [0, 0.75, 1], [0, 1]][level];
  const side = (z: number) =>
    rises.map((rise): Vec3 => [
      halfBeam(along(z)) * (0.93 - 0.12 * rise),
      sheer(along(z)) + lerp(z === CASTLE_Z ? -0.7 : 0, 3, rise),
      z + 0.7 * rise * progress(CASTLE_Z, STERN_Z, z),
    ]);
  const [gilt, red] = [timber.thatch, shade(bright.red, 0.55)];
  const strake = (_: number, column: number) =>
    level === 0 ? [gilt, red, gilt, timber.beam][column] : [red, timber.beam][column];
  const pane = join(level === 0 && patch(1.1, 1.4, 0.05, gilt), patch(0.8, 1.1, 0.1, bright.ink));
  return join(
    planked(steps([2, 1, 1][level], STERN_Z, CASTLE_Z), side, strake, level),
    level < 2 && [
      [-1.3, 0, 1.3].map((x) => pane.turnX(13).move(x, 5, STERN_Z + 0.33)),
      pane.scale(1.4).turnY(180).move(0, 3.1, CASTLE_Z),
    ],
    level === 0 &&
      [6.2, 8.2].map((z) =>
        pane.scale(0.8).turnX(-7).turnY(81).move(
          halfBeam(along(z)) * 0.88,
          sheer(along(z)) + 1.2,
          z,
        ).mirrored()
      ),
  );
}

function tornSail(level: Level): Mesh {
  const drops = [[6.2, 4.4, 5.8, 2.6, 4.8, 3, 3.8], [6, 3.2, 4.8, 3.2], [5.5, 3]][level];
  const rows = steps([3, 2, 1][level]).map((t) =>
    drops.map((drop, index): Vec3 => {
      const fall = Math.min(drop, t * 6.2);
      return [
        lerp(-4, 4, index / (drops.length - 1)),
        -(level === 0 ? fall : t * drop),
        -1.2 * Math.sin(fall * 0.42),
      ];
    })
  );
  const cloth = (row: number, column: number) =>
    level === 0 && row === 1 && column === 4
      ? undefined
      : shade(timber.canvas, column % 2 ? 0.85 : 1);
  return loft(rows, cloth, { open: true }).swaying(([, y]) => -0.09 * y).twoSided().softened(0.6);
}

function rigging(level: Level): Mesh {
  const sides = [6, 3, 3][level];
  const spar = (from: Vec3, to: Vec3, radius: number) =>
    tube([from, to], [radius, level === 2 ? 0 : radius * 0.6], sides, timber.beam);
  const yard = join(level < 2 && spar([-4.6, 0, 0], [4.6, 0, 0], 0.24), tornSail(level)).turnZ(-14)
    .turnY(32).move(0, 11.6, 0.5);
  return join(
    spar([0, 1, 1], [0, 16, 1], 0.5),
    yard,
    level < 2 && [
      spar([0, 3, -9], [0, 6, -12], 0.3),
      tube(
        [[0, 1, -5.5], [0, 5.4, -5.5], [-0.25, 6.8, -5.5]],
        [0.5, 0.42, 0],
        sides,
        (row) => stripe(row, timber.beam, timber.plank),
      ),
      spar([0.1, 5.5, -5.5], [4.2, -0.6, -3], 0.36),
      lathe([[0.3, 12.6], [1, 13], [1.15, 14]], [8, 4][level], timber.dark, { caps: timber.dark })
        .move(0, 0, 1),
      pennant(2.8, 1.5, bright.ink, level).move(0, 16, 1),
    ],
    level === 0 && [
      [0, 1.2, 2.4].map((z) =>
        tube([[3.2, 2.2, z + 0.6], [0.3, 12.7, 1]], 0.06, 3, timber.dark).mirrored()
      ),
      [-4.5, -2, 0.5, 3].map((z) =>
        patch(0.8, 0.7, 0.12, bright.ink).turnY(90).move(
          halfBeam(along(z)) * 0.98,
          sheer(along(z)) - 1.2,
          z,
        ).mirrored()
      ),
      railing([[-2, 5.5, CASTLE_Z], [0, 5.5, CASTLE_Z], [2, 5.5, CASTLE_Z]], 0.8, timber.thatch),
      lathe([[0, 0], [0.4, 0.8], [0, 1.3]], 5, (row) => row === 0 ? bright.lamp : timber.dark).move(
        0,
        sheer(0) + 2.8,
        STERN_Z + 0.65,
      ),
    ],
  );
}

export const wreck: Model = {
  budgets: [800, 240, 70],
  shadeReachMetres: 1.2,
  grounded: true,
  build: (level) =>
    join(hull(level), castle(level), rigging(level)).turnZ(11).turnX(-8).move(0, -0.6, 0),
};
