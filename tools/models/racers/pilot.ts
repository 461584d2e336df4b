// The pilot: seated, big-helmeted and life-jacketed, with the origin at the hips.

import {
  add,
  atHeight,
  ball,
  blend,
  chamfered,
  circle,
  join,
  type Level,
  loft,
  type Mesh,
  type Model,
  progress,
  radians,
  steps,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";
import { WHEEL, WHEEL_RADIUS } from "./fittings.ts";

const HELMET_RADIUS = 0.29;
const HEAD: Vec3 = [0, 0.87, -0.04];

/** Built on its side, so that the ball's bands are stripes from brow to nape. */
function helmet(level: Level): Mesh {
  const bands =
    [[-90, -66, -40, -13, 13, 40, 66, 90], [-90, -50, -13, 13, 50, 90], [-90, -25, 25, 90]][level];
  const rings = bands.map(radians).map((latitude) =>
    circle([14, 8, 5][level], Math.cos(latitude)).map((
      [y, z],
    ): Vec3 => [Math.sin(latitude), y, z * 1.06])
  );
  return loft(rings, (band) => bands[band] === -13 ? livery.white : livery.paint, { crease: 180 })
    .scale(HELMET_RADIUS * [1, 1.03, 1.12][level]);
}

function visor(level: Level): Mesh {
  const row = (y: number, radius: number, sweep: number) =>
    steps(level === 0 ? 6 : 3, -sweep, sweep).map(radians).map((
      angle,
    ): Vec3 => [Math.sin(angle) * radius, y, -Math.cos(angle) * radius * 1.08]);
  const glass = loft(
    level === 0
      ? [row(-0.11, 0.285, 62), row(0, 0.315, 78), row(0.12, 0.285, 74)]
      : [row(-0.11, 0.33, 70), row(0.12, 0.32, 70)],
    livery.navy,
    { open: true },
  )
    .recolour(({ position }) =>
      blend(livery.navy, livery.glass, progress(-0.05, 0.12, position[1]))
    );
  const peak = loft([row(0.16, 0.24, 66), row(0.13, 0.37, 42)], livery.white, { open: true })
    .twoSided();
  return join(glass, level === 0 && peak);
}

function lifeJacket(level: Level): Mesh {
  const { lifeJacket: orange, navy, white } = livery;
  const slices = [
    [[-0.06, 0.44, navy], [0.14, 0.5, orange], [0.3, 0.58, white], [0.36, 0.6, orange], [
      0.54,
      0.6,
      orange,
    ], [0.63, 0.36, navy]],
    [[0, 0.44, orange], [0.5, 0.58, orange], [0.64, 0.3, orange]],
    [[0, 0.46, orange], [0.64, 0.54, orange]],
  ] as const;
  const rings = slices[level].map(([y, width]) =>
    atHeight(chamfered(width, width * 0.7, level === 0 ? width * 0.2 : 0), y).map((
      [x, , z],
    ): Vec3 => [x, y, z + 0.04 - y * 0.1])
  );
  return loft(rings, (row) => slices[level][row][2], {
    crease: 100,
  });
}

function limbs(level: Level): Mesh {
  const hand = add(WHEEL, [WHEEL_RADIUS, 0.02, 0.02]);
  const arm: Vec3[] = [[0.14, 0.52, 0], [0.37, 0.5, -0.03], [0.47, 0.36, -0.25], hand];
  if (level > 0) return tube([arm[0], arm[2], hand], [0.13, 0.1, 0.07], 3, livery.paint).mirrored();
  return join(
    tube(arm, [0.1, 0.125, 0.1, 0.07], 6, livery.paint),
    ball(0.09, 5, 3, livery.white).move(...hand),
    tube(
      [[0.12, 0, 0], [0.18, 0.12, -0.4], [0.16, -0.22, -0.62]],
      [0.13, 0.11, 0.08],
      5,
      livery.navy,
    ),
  ).mirrored();
}

function collar(): Mesh {
  const path = steps(4, -125, 125).map(radians).map((
    angle,
  ): Vec3 => [Math.sin(angle) * 0.21, 0.6, Math.cos(angle) * 0.2 - 0.02]);
  return tube(path, 0.075, 5, livery.navy);
}

export const pilot: Model = {
  budgets: [520, 130, 30],
  shadeReachMetres: 0.2,
  build: (level) =>
    join(
      join(helmet(level), level < 2 && visor(level)).move(...HEAD),
      lifeJacket(level),
      level < 2 && limbs(level),
      level === 0 && collar(),
    ),
};
