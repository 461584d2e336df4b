// An outboard motor. The origin is its steering pivot, and it hangs astern of that.

import {
  AHEAD,
  box,
  circle,
  type Coat,
  DOWN,
  join,
  lathe,
  lerp,
  type Level,
  loft,
  type Mesh,
  type Model,
  panel,
  polygon,
  repeat,
  type Vec3,
} from "../kit/mod.ts";
import { livery } from "../palette.ts";

/** A slice of the cowling: height, half width, front, back, and the coat above it. */
type Slice = readonly [y: number, halfWidth: number, front: number, back: number, coat: Coat];

const { paint, white, navy, steel, chrome } = livery;

const COWLINGS: readonly (readonly Slice[])[] = [
  [
    [-0.08, 0.11, 0.1, 0.4, navy],
    [0.03, 0.21, 0, 0.58, navy],
    [0.12, 0.23, -0.03, 0.63, chrome],
    [0.16, 0.235, -0.03, 0.65, white],
    [0.28, 0.225, -0.01, 0.65, white],
    [0.38, 0.18, 0.05, 0.61, white],
    [0.43, 0.08, 0.17, 0.5, white],
  ],
  [[-0.05, 0.15, 0.04, 0.5, navy], [0.1, 0.27, -0.06, 0.66, white], [0.41, 0.2, 0, 0.64, white]],
  [[-0.4, 0, 0.3, 0.3, navy], [0.1, 0.28, -0.06, 0.68, white], [0.4, 0.23, 0, 0.64, white]],
];

/** The finest cowling's sides that face ahead and astern, which carry a stripe over its top. */
const STRIPE_COLUMNS = [2, 8];
const STRIPE_HALF_WIDTH = 0.065;

function cowling(level: Level): Mesh {
  const slices = COWLINGS[level];
  const squared = (value: number) => Math.sign(value) * Math.abs(value) ** 0.65;
  const rings = slices.map(([y, halfWidth, front, back]) =>
    circle([12, 6, 4][level]).map(([u, v]): Vec3 => {
      const x = Math.abs(u) < 0.3 ? Math.sign(u) * STRIPE_HALF_WIDTH : squared(u) * halfWidth;
      return [x, y, lerp(front, back, (squared(v) + 1) / 2)];
    })
  );
  const coatOf = (row: number, column: number) =>
    level === 0 && STRIPE_COLUMNS.includes(column) && slices[row][4] === white
      ? paint
      : slices[row][4];
  return loft(rings, coatOf, { caps: level === 0 ? paint : white });
}

function leg(level: Level): Mesh {
  const foil = (
    y: number,
    front: number,
    back: number,
    half: number,
  ): Vec3[] => [[0, y, front], [half, y, front + 0.12], [0, y, back], [-half, y, front + 0.12]];
  return loft(
    [
      foil(0, 0.08, 0.46, 0.1),
      level === 0 ? foil(-0.6, 0.16, 0.4, 0.04) : foil(-0.7, 0.2, 0.42, 0.04),
    ],
    navy,
    { crease: 100 },
  );
}

function lowerUnit(): Mesh {
  const blade = panel([[0, 0], [0.09, 0.13], [0, 0.2], [-0.07, 0.14]], chrome).turnY(25).twoSided();
  return join(
    lathe([[0, -0.2], [0.07, -0.08], [0.06, 0.18], [0, 0.32]], 5, steel).turnX(90).move(
      0,
      -0.62,
      0.3,
    ),
    join(repeat(3, (index) => blade.turnZ(120 * index))).move(0, -0.62, 0.5),
    polygon([[0, -0.38, 0.08], [0.15, -0.38, 0.36], [0.11, -0.38, 0.62], [-0.11, -0.38, 0.62], [
      -0.15,
      -0.38,
      0.36,
    ]], steel).twoSided(),
    polygon([[0, -0.66, 0.18], [0, -0.84, 0.42], [0, -0.66, 0.42]], steel).twoSided(),
    box(0.24, 0.3, 0.22, steel).move(0, -0.12, 0.02),
  );
}

function sternLight(): Mesh {
  return box(0.2, 0.045, 0.08, livery.tailLight).without(AHEAD).without(DOWN).move(0, 0.085, 0.6);
}

export const motor: Model = {
  budgets: [260, 60, 16],
  shadeReachMetres: 0.2,
  build: (level) =>
    join(cowling(level), level < 2 && leg(level), level === 0 && [lowerUnit(), sternLight()]),
};
