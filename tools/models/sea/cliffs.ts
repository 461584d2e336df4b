// Karst limestone in the sea: a stack, and an arch to race through.

import {
  blend,
  centreOf,
  jitter,
  join,
  keptAt,
  lerp,
  type Level,
  loft,
  type Mesh,
  type Model,
  panel,
  steps,
  stripe,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { nature } from "../palette.ts";
import { billow, greenery } from "../parts/foliage.ts";
import { cragRings } from "./rocks.ts";

const STRATA = [
  nature.stonePale,
  nature.stoneRusty,
  nature.stone,
  nature.stonePale,
  nature.stone,
  nature.stoneRusty,
];

/** A slice of a pillar, as fractions of its radius and height, and the last level that keeps it. */
type Course = readonly [radius: number, height: number, until: Level];

/** The waves have undercut the foot, and hard beds stand out as ledges. */
const COURSES: readonly Course[] = [
  [0.95, 0.07, 1],
  [0.86, 0.15, 0],
  [1.1, 0.27, 2],
  [1.06, 0.42, 0],
  [0.92, 0.46, 0],
  [0.92, 0.62, 1],
  [1.02, 0.67, 0],
  [0.9, 0.84, 0],
  [0.8, 0.95, 2],
];

function pillar(radius: number, height: number, sides: number, seed: number, level: Level): Mesh {
  const courses = keptAt(level, COURSES).map((
    [r, y],
  ): Vec2 => [r * radius, y * height]);
  const profile: Vec2[] = [[radius * 1.1, -4], ...courses, [0, height + 0.5]];
  const stratum = (row: number) => {
    if (row === courses.length) return nature.leaf;
    if (level === 2) return stripe(row, nature.stone, blend(nature.stone, nature.stonePale, 0.4));
    return row === 0 ? nature.stoneWet : stripe(row + 1, ...STRATA);
  };
  return faceted(loft(cragRings(profile, sides, seed), stratum, { crease: 20 }));
}

function faceted(stone: Mesh): Mesh {
  return stone.shaded((_, face) => 0.95 + 0.07 * jitter(...centreOf(face)));
}

/** Creepers that trail down from the origin, facing +Z. */
function creepers(drop: number): Mesh {
  return join(
    [-1, 0, 1].map((x) =>
      panel(
        [[x - 0.8, 0], [x * 1.1, -drop * (1 - 0.3 * Math.abs(x) + 0.15 * x)], [x + 0.8, 0]],
        nature.leaf,
      )
    ),
  )
    .recolour(({ position }) => greenery(-0.5 * position[1] / drop))
    .swaying(([, y]) => -0.04 * y)
    .twoSided();
}

const CLIFF = { shadeReachMetres: 3, grounded: true } as const;

export const rockStack: Model = {
  ...CLIFF,
  budgets: [380, 120, 40],
  build: (level) =>
    join(
      pillar(5, 17.5, [11, 7, 5][level], 5, level),
      level === 2 ? billow(5.2, 4.4, 5, 1).move(0, 15.6, 0) : [
        billow(3.6, 3.4, [8, 6][level], level).move(-1.3, 16.6, -0.9),
        billow(3.1, 2.6, [8, 6][level], level).move(2.3, 16.4, 0.3),
        billow(2.9, 2.4, [8, 6][level], level).move(-0.9, 15.7, 2.6),
      ],
      level === 0 && [
        billow(2, 1.8, 6, 0).move(3.9, 7.7, -2),
        billow(1.7, 1.5, 6, 0).move(-4.2, 11.6, -1.2),
        [20, 150, 260].map((degrees) => creepers(4.5).turnX(-16).move(0, 16.8, 4.4).turnY(degrees)),
      ],
    ).warp(([x, y, z]) => [x + 0.003 * Math.max(0, y) ** 2, y, z]),
};

const LEG_X = 21;
const CLEARANCE = 15.6;

const spanTop = (x: number) => 21.5 + 1.4 * Math.cos(x / 7 + 1) - 0.06 * x;

function span(level: Level): Mesh {
  // [depth, height] round the front half of a section, from the underside to the turf.
  const halves: Vec2[][] = [[[0.45, 0], [0.9, 0.22], [0.85, 0.5], [1.05, 0.6], [0.9, 0.93]], [
    [0.6, 0],
    [1, 0.55],
    [0.9, 0.93],
  ], [[0.7, 0], [0.9, 0.93]]];
  const half = halves[level];
  const section: Vec2[] = [...half, [0, 1.08], ...half.map(([z, y]): Vec2 => [-z, y]).reverse()];
  const rings = [steps(12, -19, 19), steps(6, -19, 19), [-19, -9, 9, 19]][level].map((x) => {
    const underside = CLEARANCE + 1.2 - 11 * Math.abs(x / 19) ** 3.5;
    const depth = 3.4 + 1.5 * (x / 19) ** 2;
    return section.map(([z, y]): Vec3 => [
      x + 0.7 * jitter(x, y, z),
      lerp(underside, spanTop(x), y) + 0.45 * jitter(y, x),
      z * depth * (1 + 0.13 * jitter(z, x)),
    ]);
  });
  const stratum = (_: number, column: number) => {
    const bed = Math.min(column, Math.abs(section.length - 2 - column));
    const isUnderside = column === section.length - 1;
    return bed === half.length - 1 && !isUnderside ? nature.leaf : stripe(bed + 2, ...STRATA);
  };
  return faceted(loft(rings, stratum, { crease: 20 }));
}

/** Where the arch's bushes stand along it, their size, and the last level that keeps each. */
const ARCH_BUSHES: readonly (readonly [x: number, z: number, radius: number, until: Level])[] = [
  [-21.5, 0, 6, 2],
  [21, 0, 5.8, 2],
  [-13.5, 1.4, 4, 1],
  [12.5, -1, 4.2, 1],
  [-6, -1, 3.2, 0],
  [3, 1.2, 3, 0],
];

export const rockArch: Model = {
  ...CLIFF,
  budgets: [800, 260, 90],
  build: (level) =>
    join(
      [-LEG_X, LEG_X].map((x) =>
        pillar(6, spanTop(x) + 0.5, [10, 6, 5][level], x, level).move(x, 0, 0)
      ),
      span(level),
      keptAt(level, ARCH_BUSHES).map(([x, z, radius]) =>
        billow(radius, radius * 0.9, [8, 6, 6][level], level).move(x, spanTop(x) - 1.2, z)
      ),
      level === 0 &&
        [-11, 4].map((x) => creepers(4.6).turnX(-8).move(x, spanTop(x) - 0.6, 3.5).backed()),
    ),
};
