// Columns of basalt: a sea stack white with nesting birds, an arch, and a low skerry where seals haul out.

import {
  blend,
  circle,
  coat,
  jitter,
  join,
  lerp,
  type Level,
  loft,
  type Mesh,
  type Model,
  polygon,
  progress,
  shade,
  spline,
  steps,
  tube,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, nature } from "../palette.ts";

const GUANO = coat("#eef2f0", "stone");
const TURF = coat("#6f9c48");
const SEAL = coat("#9a8f86", "gloss");
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Below the trough of a storm wave. */
const FOOT_Y = -6;

function column(radius: number, height: number, seed: number, level: Level, footY = FOOT_Y): Mesh {
  const sides = [6, 5, 4][level];
  const isPerch = height > 9;
  const heights = [
    footY,
    ...(level < 2 && footY < 0 && height > 4 ? [2.5] : []),
    ...(isPerch ? [height - 2.5] : []),
    height,
  ];
  const rings = heights.map((y, row) =>
    circle(sides, radius).map((
      [x, z],
      corner,
    ): Vec3 =>
      y === height
        ? [0.7 * x, y + 0.45 * x, 0.7 * z]
        : [x, y + (row > 0 ? 1.4 * jitter(seed, corner) : 0), z]
    )
  );
  const stone = shade(
    blend(nature.stonePale, nature.stoneRusty, 0.5 + 0.5 * jitter(seed, 3)),
    0.85 + 0.15 * jitter(seed),
  );
  const cap = height > 4.5 ? TURF : nature.stonePale;
  const coatOf = (row: number, corner: number) =>
    heights[row] === height - 2.5
      ? (jitter(seed, 1) > -0.1 ? GUANO : TURF)
      : shade(stone, 1 + 0.12 * jitter(corner, seed));
  return loft(rings, coatOf, { caps: footY < 0 ? cap : stone, crease: 20 })
    .shaded(({ position }) => lerp(0.3, 1, progress(-1, 7, position[1])))
    .softened(0.25).turnY(60 * jitter(seed, 2));
}

/** Columns packed in a spiral, whose heights fall away from the middle. */
export function columns(
  radius: number,
  count: number,
  heightAt: (outward: number) => number,
  level: Level,
): Mesh {
  return join(
    steps(count - 1, 0, count - 1).map((index) => {
      const outward = Math.sqrt(index / count);
      const [x, z] = [Math.cos, Math.sin].map((part) =>
        0.86 * radius * outward * part(index * GOLDEN_ANGLE)
      );
      const height = heightAt(outward) * (1 + 0.16 * jitter(index, count));
      return column(1.22 * radius / Math.sqrt(count), height, index, level).move(x, 0, z);
    }),
  );
}

export const basaltStack: Model = {
  budgets: [440, 240, 96],
  shadeReachMetres: 0,
  grounded: true,
  build: (level) =>
    columns(
      7.4,
      [16, 9, 5][level],
      (outward) => lerp(24, 3, progress(0.1, 1, outward) ** 1.15),
      level,
    )
      .warp(([x, y, z]) => [x * (1 - 0.008 * y) + 0.16 * y, y, z * (1 - 0.008 * y)]),
};

const ARCH = { legX: 30, crownY: 27, topY: 33 };

/** Columns that hang from the turf, shorter towards the crown. */
function vault(level: Level): Mesh {
  const count = [13, 9, 6][level], reach = ARCH.legX - 1;
  const rows = level < 2 ? [-2.2, 2.2] : [0];
  return join(
    steps(count, -reach, reach).flatMap((x) =>
      rows.map((z) => {
        const outward = (x / reach) ** 2;
        const underY = ARCH.crownY - 5 - 17 * outward + 1.2 * jitter(x, z);
        const height = ARCH.topY - 4 * outward + 1.5 * jitter(z, x);
        return column(1.5 * reach / count, height, x + z, level, underY).move(x + 0.4 * z, 0, z);
      })
    ),
  );
}

export const basaltArch: Model = {
  budgets: [1400, 820, 300],
  shadeReachMetres: 0,
  build: (level) =>
    join(
      columns(8.5, [11, 7, 4][level], (outward) => lerp(31, 6, outward ** 2), level).move(
        ARCH.legX,
        0,
        0,
      ).around(2),
      vault(level),
    ),
};

/** It lies along X, with its head and tail lifted. */
function seal(): Mesh {
  const spine = spline([-1.3, 0.55, 0], [-0.7, 0.25, 0], [0.3, 0.35, 0], [0.95, 0.95, 0], [
    1.45,
    1.05,
    0,
  ]);
  const girths = [0.06, 0.24, 0.48, 0.42, 0.3, 0.08];
  return join(
    tube(steps(5).map(spine), girths, 5, (row) => blend(SEAL, bright.ink, row === 4 ? 0.5 : 0)),
    polygon([[-1.2, 0.5, 0], [-1.7, 0.9, -0.35], [-1.7, 0.9, 0.35]], SEAL).twoSided(),
  );
}

const HAUL_OUTS: Vec2[] = [[0, 20], [2.6, 160]];

export const skerry: Model = {
  budgets: [380, 110, 36],
  shadeReachMetres: 0,
  grounded: true,
  build: (level) =>
    join(
      columns(7, [11, 6, 3][level], (outward) => lerp(4.4, 1, outward ** 2), level).warp((
        [x, y, z],
      ) => [x, y, z + 0.3 * y]),
      level === 0 && HAUL_OUTS.map(([reach, degrees]) =>
        seal().scale(1.2).turnY(90).move(reach, 4.1, 0).turnY(degrees).move(0, 0, 1.2)
      ),
    ),
};
