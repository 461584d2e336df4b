// Spectators, who face +Z and stand on the origin.

import {
  ball,
  type Coat,
  coat,
  jitter,
  join,
  lathe,
  type Level,
  type Mesh,
  panel,
  repeat,
  stripe,
  tube,
  type Vec2,
} from "../kit/mod.ts";
import { bright } from "../palette.ts";
import { FESTIVE, pennant } from "./flags.ts";

const SKINS = ["#f6c9a0", "#c98c5a", "#8a5634", "#eab088"].map((hex) => coat(hex));
const HAIRS = ["#3a2418", "#f0c050", "#1c1c26", "#b4481e", "#e8e4dc"].map((hex) => coat(hex));
const SHIRTS = [...FESTIVE, bright.orange, bright.blue, bright.green];
const TROUSERS = coat("#2c4478");
const HOP_METRES = 0.3;
/** Larger than life, so that they read from a passing boat. */
const STATURE = 1.25;

function figure(shirt: Coat, skin: Coat, seed: number): Mesh {
  const body: Vec2[] = [[0.17, -0.3], [0.25, 0.75], [0.3, 1.3], [0, 1.42]];
  const arm = (side: number, handY: number) =>
    tube([[0.24 * side, 1.2, 0], [0.58 * side, handY, 0.15]], [0.1, 0.06], 3, skin);
  const hair = stripe(seed, ...HAIRS);
  const isHair = (row: number, column: number) => row === 2 || (row === 1 && column > 1);
  return join(
    lathe(body, 4, (row) => row === 0 ? TROUSERS : shirt, { crease: 180 }).scale(1.15, 1, 0.85),
    ball(0.25, 5, 3, (row, column) => isHair(row, column) ? hair : skin).move(0, 1.6, 0),
    arm(1, 1.95),
    arm(-1, seed % 3 === 0 ? 0.75 : 1.9),
    seed % 3 === 0 && pennant(0.8, 0.55, stripe(seed + 2, ...FESTIVE), 1).move(0.58, 2.45, 0.15),
  );
}

function roughFigure(shirt: Coat, skin: Coat): Mesh {
  return join(
    lathe(
      [[0, -0.9], [0.33, 0.75], [0.42, 1.3], [0, 1.42]],
      3,
      (row) => row === 0 ? TROUSERS : shirt,
      { crease: 180 },
    ),
    ball(0.34, 3, 2, skin).move(0, 1.62, 0),
    panel([[0.15, 1.3], [0.36, 1.1], [0.62, 2]], skin).mirrored(),
  ).softened(0.3);
}

/** From afar a spectator is a shirt and a face. */
function cutOut(shirt: Coat, skin: Coat): Mesh {
  return join(
    panel([[-0.42, -0.2], [0.42, -0.2], [0, 2.1]], shirt),
    panel([[0, 1.2], [0.3, 1.85], [-0.3, 1.85]], skin).move(0, 0, 0.05),
  ).twoSided().softened(0.5);
}

function spectator(seed: number, level: Level): Mesh {
  const [shirt, skin] = [stripe(seed * 3, ...SHIRTS), stripe(seed, ...SKINS)];
  return [figure, roughFigure, cutOut][level](shirt, skin, seed)
    .swaying(([x, y]) => HOP_METRES * (y > 1.7 && Math.abs(x) > 0.4 ? 1.8 : 1))
    .finished("crowd")
    .scale(STATURE * (1 + 0.1 * jitter(seed)));
}

/** A ragged line of them along X. */
export function crowd(count: number, spacing: number, level: Level, seed = 0): Mesh {
  return join(
    repeat(count, (index) =>
      spectator(seed + index, level).turnY(25 * jitter(index, seed))
        .move((index - (count - 1) / 2) * spacing, 0, 0.5 * (index % 2) + 0.2 * jitter(index))),
  );
}
