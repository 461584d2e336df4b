// What is left of a temple to the volcano: its gate, guardians, fire pillars and a ramp.

import {
  box,
  circle,
  type Coat,
  coat,
  extrude,
  jitter,
  join,
  lerp,
  type Level,
  lights,
  loft,
  type Mesh,
  type Model,
  panel,
  polygon,
  progress,
  radians,
  repeat,
  steps,
  stripe,
  tube,
  turned,
  type Turning,
  UP,
  type Vec3,
} from "../kit/mod.ts";
import { arcade } from "../palette.ts";
import { block } from "../parts/building.ts";
import { patch } from "../parts/carpentry.ts";
import { billow } from "../parts/foliage.ts";
import { brazier, fire, FIRELIGHT, heat } from "./fire.ts";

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
    const slab = (width: number, height: number, depth: number, stone: Coat) =>
      box(width, height, depth, stone);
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
        slab(5, 1.8, 6, tuff.dark).move(15.2, 13.6, 0),
        slab(8, 1.8, 6.4, tuff.warm).move(13.6, 15.4, 0),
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
      slab(34, 3.2, 7, tuff.pale).move(0, 17.9, 0),
      sun.move(0, 20, 0),
      // One pylon keeps its crown. The other's has fallen into the sea, and a bush has moved in.
      block(7.5, 7.5, 18, 21, tuff.warm).move(-PYLON_X, 0, 0),
      brazier(tuff.pale, level).scale(1.6).move(-PYLON_X, 21, 0),
      billow(4.4, 3.4, 7 - level, level).move(PYLON_X + 1.5, 18.2, 0),
      level < 2 && [
        slab(12, 1.8, 6, tuff.warm).move(-9.5, 20.4, 0),
        slab(4.5, 1.8, 5.6, tuff.warm).turnZ(-14).move(9, 20.8, 0),
        slab(6, 3.4, 6, tuff.warm).turnZ(28).turnY(30).move(29, 0.8, 5),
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

const RAMP = { halfWidth: 6, halfLength: 7, footY: -1.3, lipY: 3.5 };

function onRamp(x: number, z: number, proud = 0): Vec3 {
  const { halfLength, footY, lipY } = RAMP;
  return [x, proud + lerp(footY, lipY, progress(halfLength, -halfLength, z)), z];
}

export const templeRamp: Model = {
  ...RUIN,
  shadeReachMetres: 0,
  budgets: [300, 120, 50],
  sockets: lights({ ...FIRELIGHT, metres: 16 }, [[-5.7, 5.3, -6.4], [5.7, 5.3, -6.4]]),
  build(level) {
    const { halfWidth, halfLength } = RAMP;
    const rows = steps(level < 2 ? 9 : 1, halfLength, -halfLength).map((
      z,
    ) => [onRamp(0, z), onRamp(halfWidth, z)]);
    const rim = [
      onRamp(halfWidth, halfLength),
      onRamp(halfWidth, -halfLength),
      onRamp(0, -halfLength),
    ];
    const arrow = (z: number) =>
      polygon(
        [
          onRamp(0, z, 0.06),
          onRamp(4, z + 1.8, 0.06),
          onRamp(4, z + 2.9, 0.06),
          onRamp(0, z + 1.1, 0.06),
        ],
        arcade.goldLight,
        UP,
      );
    const kerb = [halfLength, -halfLength].map((z) => onRamp(halfWidth - 0.3, z, 0.15));
    return join(
      loft(rows, (row) => stripe(row, tuff.warm, tuff.dark), { open: true, facing: UP }),
      loft([rim, rim.map(([x, , z]): Vec3 => [x, -4, z])], tuff.dark, { open: true, crease: 20 }),
      [-6.5, -3.8, -1.1].map(arrow),
      level < 2 &&
        [
          tube(kerb, 0.5, 4, tuff.jade, { crease: 20 }),
          brazier(tuff.pale, level).scale(0.6).move(...onRamp(halfWidth - 0.3, -6.4, 0.4)),
        ],
    ).mirrored();
  },
};

const HOOP = { radius: 13, middleY: 9 };

/** It stands where a boat is highest after the temple's ramp. */
export const fireHoop: Model = {
  ...RUIN,
  shadeReachMetres: 0,
  budgets: [440, 300, 120],
  sockets: lights({ ...FIRELIGHT, metres: 32 }, [[0, 24, 0]]),
  build(level) {
    const onHoop = (degrees: number, out = 0): Vec3 => [
      (HOOP.radius + out) * Math.sin(radians(degrees)),
      HOOP.middleY + (HOOP.radius + out) * Math.cos(radians(degrees)),
      0,
    ];
    const angles = steps([20, 12, 8][level], -140, 140);
    return join(
      tube(
        angles.map((angle) => onHoop(angle)),
        1.5,
        level === 0 ? 4 : 3,
        (row) => stripe(row, tuff.warm, tuff.pale, tuff.warm, tuff.jade),
        { crease: 10 },
      ),
      level < 2 && tube(angles.map((angle) => onHoop(angle, -1.2)), 0.4, 3, heat.flame),
      steps(level === 0 ? 14 : 12, -105, 105).map((angle) =>
        fire(6 + 1.5 * jitter(angle), level === 2 ? 2 : 1).turnY(7 * angle).turnZ(-0.3 * angle)
          .move(...onHoop(angle, 0.7))
      ),
      block(4.4, 5, -4, 2, tuff.dark, tuff.pale).move(11, 0, 0).mirrored(),
    );
  },
};
