// What is left of a temple to the volcano: its gate, and pillars of fire.

import {
  box,
  circle,
  coat,
  extrude,
  join,
  type Level,
  lights,
  type Mesh,
  type Model,
  panel,
  repeat,
  turned,
  type Turning,
  type Vec3,
} from "../kit/mod.ts";
import { arcade } from "../palette.ts";
import { block } from "../parts/building.ts";
import { patch } from "../parts/carpentry.ts";
import { billow } from "../parts/foliage.ts";
import { brazier, FIRELIGHT } from "./fire.ts";

export const tuff = {
  warm: coat("#d9a070", "stone"),
  pale: coat("#f0cc9c", "stone"),
  dark: coat("#8a5c48", "stone"),
  wet: coat("#3e4838", "stone"),
  jade: coat("#1cb8a0", "gloss"),
};

const RUIN = { shadeReachMetres: 2.5, grounded: true } as const;

/** A slice of a square tower: its side, its height, the coat above it and the last level for it. */
const PYLON: Turning[] = [
  [13, -4, tuff.wet, 2],
  [13, 1.2, tuff.dark, 0],
  [13, 3, tuff.pale, 1],
  [10.4, 3, tuff.warm, 1],
  [9.7, 9, tuff.dark, 0],
  [9.5, 9.5, tuff.warm, 0],
  [9, 14, tuff.jade, 1],
  [8.8, 15.4, tuff.dark, 2],
  [11, 16.8, tuff.pale, 1],
  [11, 18, tuff.pale, 2],
  [0, 18, tuff.pale, 2],
];

function tower(slices: Turning[], level: Level): Mesh {
  return turned(slices, 4, level).scale(Math.SQRT1_2, 1, Math.SQRT1_2).smooth(20);
}

/** A stepped zigzag, carved on a wall that faces +Z. */
function fret(count: number): Mesh {
  const step = join(patch(1.5, 0.45, 0, tuff.dark), patch(0.6, 0.5, 0, tuff.dark).move(0, 0.47, 0));
  return join(
    repeat(
      count,
      (index) =>
        step.turnZ(180 * index).move(1.5 * (index - (count - 1) / 2), 0.5 * (index % 2), 0),
    ),
  );
}

const PYLON_X = 21;

export const templeGate: Model = {
  ...RUIN,
  budgets: [1000, 480, 140],
  sockets: lights(
    { ...FIRELIGHT, metres: 30 },
    [-1, 1].flatMap((x) => [-1, 1].map((z): Vec3 => [x * 17.5, 6.5, z * 8])),
  ),
  build(level) {
    const sun = join(
      extrude(circle([12, 8, 5][level], 3.6), 7.6, tuff.jade, tuff.dark),
      join(
        panel(circle([10, 6, 4][level], 1.7), arcade.goldLight),
        level < 2 &&
          repeat(
            8,
            (index) =>
              panel([[-0.6, 1.9], [0.6, 1.9], [0, 3.3]], arcade.goldLight).turnZ(45 * index),
          ),
      ).move(0, 0, 3.9).backed(),
    );
    const side = join(
      tower(PYLON, level).move(PYLON_X, 0, 0),
      level < 2 && [
        box(5, 1.8, 6, tuff.dark).move(15.2, 13.6, 0),
        box(8, 1.8, 6.4, tuff.warm).move(13.6, 15.4, 0),
        join(block(3, 3, -4, 3.4, tuff.dark), brazier(tuff.pale, level).move(0, 3.4, 0)).move(
          17.5,
          0,
          7.6,
        ).backed(),
      ],
      level === 0 &&
        [fret(5).move(PYLON_X, 11.4, 4.8).backed(), fret(7).move(9.6, 17.6, 3.56).backed()],
    );
    return join(
      side.mirrored(),
      box(34, 3.2, 7, tuff.pale).move(0, 17.9, 0),
      sun.move(0, 20, 0),
      // One pylon keeps its crown. The other's has fallen into the sea, and a bush has moved in.
      block(7.5, 7.5, 18, 21, tuff.warm).move(-PYLON_X, 0, 0),
      brazier(tuff.pale, level).scale(1.6).move(-PYLON_X, 21, 0),
      billow(4.4, 3.4, 7 - level, level).move(PYLON_X + 1.5, 18.2, 0),
      level < 2 && [
        box(12, 1.8, 6, tuff.warm).move(-9.5, 20.4, 0),
        box(4.5, 1.8, 5.6, tuff.warm).turnZ(-14).move(9, 20.8, 0),
        box(6, 3.4, 6, tuff.warm).turnZ(28).turnY(30).move(29, 0.8, 5),
        billow(2.6, 2, 6, level).move(-26, 3, 4.5),
      ],
    );
  },
};

export const firePillar: Model = {
  ...RUIN,
  budgets: [170, 50, 26],
  sockets: [...lights(FIRELIGHT, [[0, 8.5, 0]]), {
    name: "fire",
    position: [0, 7.6, 0],
    scale: 1.4,
  }],
  build: (level) =>
    join(
      tower([
        [3.4, -4, tuff.wet, 2],
        [3.4, 1, tuff.pale, 0],
        [2.3, 1.2, tuff.warm, 1],
        [2, 4.2, tuff.jade, 0],
        [2, 4.8, tuff.pale, 0],
        [2.8, 5.5, tuff.pale, 2],
        [0, 5.5, tuff.pale, 0],
      ], level),
      brazier(tuff.dark, level).move(0, 5.5, 0),
    ),
};
