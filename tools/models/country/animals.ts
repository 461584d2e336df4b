// Livestock and wading birds, which face -Z. All are larger than life, to read from a passing car.

import {
  ball,
  centreOf,
  coat,
  jitter,
  join,
  type Level,
  type Mesh,
  type Model,
  polygon,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { bright } from "../palette.ts";

const MUZZLE = coat("#ffb0a8");
const WOOL = coat("#fff6e0");
const PLUMES = coat("#ff7f9c");
const ANIMAL = { shadeReachMetres: 0, grounded: true } as const;

const legs = (x: number, z: number, hip: number, radius: number, level: Level) =>
  tube([[x, -0.4, z], [x, hip, z]], [level ? 0 : 0.7 * radius, (1 + level) * radius], 3, bright.ink)
    .mirrored().backed();

export const cow: Model = {
  ...ANIMAL,
  budgets: [230, 50],
  build(level) {
    const back = level ? [1.5, 1.1, -1, -1.4] : [1.45, 1.25, 0.6, 0, -0.6, -1.1, -1.35];
    const girths = level ? [0, 0.85, 0.85, 0] : [0, 0.62, 0.8, 0.84, 0.78, 0.62, 0];
    const body = tube(back.map((z): Vec3 => [0, 1.45, z]), girths, [8, 4][level], bright.white)
      .recolour((_, face) => {
        const [x, y, z] = centreOf(face);
        return Math.sin(3.4 * z + 2 * x) + Math.sin(3 * y + x) > 0.1 ? bright.ink : bright.white;
      });
    const head = level
      ? tube([[0, 2, -0.9], [0, 1.9, -1.6], [0, 1.5, -2.4]], [0, 0.6, 0], 3, bright.ink)
      : join(
        tube(
          [[0, 1.8, -0.9], [0, 2.05, -1.55], [0, 1.8, -2.05], [0, 1.65, -2.35]],
          [0.4, 0.46, 0.34, 0.34],
          6,
          (row) => [bright.ink, bright.white, MUZZLE][row],
          { caps: MUZZLE },
        ),
        join(
          tube(
            [[0.2, 2.35, -1.55], [0.55, 2.55, -1.55], [0.55, 2.9, -1.6]],
            [0.1, 0.08, 0],
            3,
            WOOL,
          ),
          polygon([[0.35, 2.2, -1.5], [0.95, 2.15, -1.4], [0.45, 1.9, -1.5]], bright.ink)
            .twoSided(),
        ).mirrored(),
        ball(0.2, 4, 2, bright.yellow).move(0, 1.25, -1.45),
        tube([[0, 1.9, 1.3], [0, 1.5, 1.65], [0, 0.7, 1.6]], [0.05, 0.05, 0.12], 3, bright.ink)
          .swaying(([, y]) => 0.2 * (1.9 - y)),
      );
    return join(body, head, legs(0.42, 0.85, 1.2, 0.24, level));
  },
};

export const sheep: Model = {
  ...ANIMAL,
  budgets: [130, 34],
  build: (level) =>
    join(
      ball(0.8, [8, 4][level], [5, 3][level], WOOL)
        .warp((at) => at.map((metres) => metres * (1 + 0.13 * jitter(...at))) as unknown as Vec3)
        .scale(1, 0.9, 1.35).softened(0.3).move(0, 1.1, 0),
      ball(0.32, [5, 3][level], [3, 2][level], bright.ink).scale(1, 1, 1.5).turnX(-25).move(
        0,
        1.4,
        -1.2,
      ),
      level === 0 && [
        polygon([[0.2, 1.6, -1.05], [0.7, 1.45, -1], [0.25, 1.35, -1.05]], bright.ink).twoSided()
          .mirrored(),
        ball(0.28, 4, 2, WOOL).move(0, 1.7, -1),
      ],
      legs(0.32, 0.5, 0.8, 0.13, level),
    ),
};

function flamingo(isFeeding: boolean, level: Level): Mesh {
  const neck: Vec3[] = isFeeding
    ? [[0, 2.1, -0.4], [0, 2.4, -0.95], [0, 1.7, -1.3], [0, 0.9, -1.2]]
    : [[0, 2.1, -0.4], [0, 2.5, -0.85], [0, 3.2, -0.5], [0, 3.65, -0.8]];
  const [, y, z] = neck[3];
  const body = tube(
    [[0, 2.1, -0.7], [0, 2.1, -0.2], [0, 1.9, 1.1]],
    [0, 0.52, 0],
    [6, 3][level],
    PLUMES,
  );
  if (level > 0) {
    const stalk = (from: Vec3, [, y, z]: Vec3) =>
      polygon([from, [0, from[1], from[2] + 0.3], [0, y, z]], PLUMES).twoSided();
    return join(body, stalk(neck[0], neck[3]), stalk([0, 2, 0], [0, -1, 0])).softened(0.5);
  }
  return join(
    body,
    tube(neck, [0.17, 0.1, 0.09, 0.17], 3, PLUMES),
    tube(
      [[0, y + 0.05, z + 0.1], [0, y - 0.05, z - 0.3], [0, y - 0.45, z - 0.4]],
      [0.17, 0.12, 0],
      3,
      (row) => row ? bright.ink : bright.white,
    ),
    tube([[0.1, 1.8, 0], [0.1, -1, 0]], [0.08, 0], 3, bright.coral),
    tube([[-0.1, 1.8, 0], [-0.1, 1.2, 0.55], [0, 1.05, 0]], [0.06, 0.05, 0], 3, bright.coral),
  ).softened(0.3);
}

/** Four of them. */
export const flamingos: Model = {
  ...ANIMAL,
  budgets: [280, 40],
  build: (level) =>
    join(
      [[0, 0], [2.4, 1.2], [-2, 1.8], [0.8, -2.4]].map(([x, z], index) =>
        flamingo(index % 3 === 1, level).turnY(70 + 80 * jitter(index)).move(x, 0, z)
      ),
    ),
};
