// The pilot: seated, big-helmeted and life-jacketed, with the origin at the hips.

import {
  add,
  ASTERN,
  atHeight,
  ball,
  chamfered,
  join,
  lathe,
  type Level,
  loft,
  type Mesh,
  type Model,
  progress,
  spline,
  steps,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";
import { head } from "./head.ts";
import { WHEEL, WHEEL_RADIUS } from "./helm.ts";

/** Coarser helmets are larger, to make up for their corners. */
const HELMET_RADII = [0.3, 0.31, 0.325];
const HEAD: Vec3 = [0, 0.89, -0.04];
const KNOT: Vec3 = [0.05, 0.62, 0.16];
const FLUTTER_METRES = 0.15;

const { lifeJacket: orange, navy, white, paint } = livery;

function lifeJacket(level: Level): Mesh {
  const slices = [
    [[-0.04, 0.42, navy], [0.17, 0.46, orange], [0.42, 0.6, orange], [0.55, 0.58, orange], [
      0.62,
      0.3,
      orange,
    ]],
    [[0, 0.44, orange], [0.5, 0.58, orange], [0.64, 0.3, orange]],
    [[0, 0.46, orange], [0.64, 0.54, orange]],
  ] as const;
  const rings = slices[level].map(([y, width]) =>
    atHeight(chamfered(width, width * 0.7, level === 0 ? width * 0.2 : 0), y).map((
      [x, , z],
    ): Vec3 => [x, y, z + 0.04 - y * 0.1])
  );
  const vest = loft(rings, (row) => slices[level][row][2], { crease: 100 });
  if (level > 0) return vest;
  const downTheBack = (x: number) =>
    rings.slice(1, 4).map((ring): Vec3 => [x, ring[3][1], ring[3][2] + 0.012]);
  const strap = loft([0.075, 0.135].map(downTheBack), white, { open: true, facing: ASTERN });
  return join(vest, strap.mirrored());
}

function limbs(level: Level): Mesh {
  const hand = add(WHEEL, [WHEEL_RADIUS * 0.95, 0.06, -0.01]);
  const arm: Vec3[] = [[0.16, 0.52, -0.02], [0.35, 0.49, -0.03], [0.45, 0.35, -0.24], hand];
  if (level > 0) return tube([arm[0], arm[2], hand], [0.13, 0.1, 0.07], 3, paint).mirrored();
  const leg: Vec3[] = [[0.11, 0, 0], [0.18, 0.12, -0.4], [0.16, -0.22, -0.62]];
  return join(
    tube(arm, [0.09, 0.125, 0.095, 0.06], 6, paint, { crease: 120 }),
    ball(0.092, 5, 3, white).move(...hand),
    tube(leg, [0.14, 0.12, 0.09], 4, navy),
  ).mirrored();
}

/** One end of the scarf. It streams aside, where it shows from astern and hides no number. */
function streamer(lengths: number, ...bends: Vec3[]): Mesh {
  const line = spline(KNOT, ...bends);
  const rows = steps(lengths).map((t) =>
    [-1, 1].map((side) => add(line(t), [0, side * (0.04 + 0.045 * t), -side * 0.04 * t]))
  );
  return loft(rows, (row) => row === lengths - 1 ? paint : white, { open: true, crease: 180 })
    .swaying(([, , z]) => FLUTTER_METRES * progress(KNOT[2] + 0.1, 0.9, z))
    .twoSided()
    .softened(0.6);
}

function scarf(level: Level): Mesh {
  const long = streamer(level === 0 ? 4 : 2, [0.2, 0.7, 0.42], [0.44, 0.68, 0.64], [
    0.66,
    0.8,
    0.9,
  ]);
  if (level > 0) return long;
  return join(
    lathe([[0.19, 0.55], [0.25, 0.63], [0.17, 0.71]], 7, white, { crease: 180 }).move(0, 0, -0.02),
    long,
    streamer(4, [0.17, 0.58, 0.38], [0.33, 0.55, 0.56], [0.54, 0.5, 0.72]),
  );
}

export const pilot: Model = {
  budgets: [520, 130, 30],
  shadeReachMetres: 0.1,
  build: (level) =>
    join(
      head(level).scale(HELMET_RADII[level]).move(...HEAD),
      lifeJacket(level),
      level < 2 && limbs(level),
      level < 2 && scarf(level),
    ),
};
