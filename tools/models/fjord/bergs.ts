// Ice in the sea: bergs, floes, and the glacier that they fall from.

import {
  areaOf,
  atHeight,
  centreOf,
  chamfered,
  circle,
  jitter,
  join,
  keptAt,
  type Level,
  loft,
  type Mesh,
  type Model,
  panel,
  polygon,
  repeat,
  unit,
  UP,
  type Vec2,
} from "../kit/mod.ts";
import { cragRings } from "../sea/rocks.ts";
import { frost, frosted, iceOf } from "./frost.ts";
import { huddle, seal } from "./wildlife.ts";

const ICE = { shadeReachMetres: 0, grounded: true } as const;

/** A slice, as fractions of the radius and height, and the last level that keeps it. */
type Slice = readonly [radius: number, height: number, until: Level];

/** The waves have cut a notch round the foot of each. */
const SPIRE: Slice[] = [[0.9, 0.05, 0], [1, 0.13, 1], [0.74, 0.46, 2], [0.5, 0.56, 0], [
  0.3,
  0.88,
  1,
], [0, 1, 2]];
const TABLE: Slice[] = [[0.8, 0.1, 0], [1.02, 0.26, 1], [0.86, 0.55, 0], [1, 0.8, 2], [0.8, 1, 1], [
  0,
  1.04,
  2,
]];

function mass(slices: Slice[], radius: number, height: number, sides: number, level: Level): Mesh {
  const above = keptAt(level, slices).map(([r, y]): Vec2 => [r * radius, y * height]);
  const rings = cragRings([[radius * 1.12, -4], ...above], sides, height);
  return loft(rings, frost.ice, { crease: 12 });
}

function leaning(ice: Mesh, slope: number): Mesh {
  return ice.warp(([x, y, z]) => [x + slope * Math.max(0, y), y, z]).smooth(12);
}

export const iceberg: Model = {
  ...ICE,
  budgets: [260, 120, 36],
  build: (level) =>
    frosted(
      join(
        leaning(mass(SPIRE, 7.5, 23, [8, 6, 4][level], level), 0.12).move(-2, 0, -1),
        leaning(mass(SPIRE, 5.2, 13, [6, 5, 3][level], level), 0.2).move(4.6, 0, 2),
        level < 2 && mass(TABLE, 5.4, 4, [7, 5][level], level).move(-3.4, 0, 4.4),
        level === 0 && mass(TABLE, 4, 6.5, 5, 1).move(3, 0, -5),
      ),
      17,
    ),
};

export const tableBerg: Model = {
  ...ICE,
  budgets: [460, 120, 36],
  build: (level) =>
    join(
      frosted(
        join(
          mass(TABLE, 10, 11, [10, 7, 5][level], level).move(0, 0, 2),
          level < 2 &&
            mass(TABLE, 7.5, 2.4, [8, 6][level], level).scale(1.15, 1, 0.8).move(0, 0, -7.5),
        ),
        11,
      ),
      level < 2 && huddle(5, level).move(0, 2.3, -10),
    ),
};

/** A slab with a flat top at `FLOE_METRES`, for animals to stand on. */
function slab(radius: number, sides: number, level: Level): Mesh {
  const edge = circle(sides).map(([x, z], corner): Vec2 => {
    const reach = radius * (1 + 0.22 * jitter(corner, radius));
    return [x * reach, z * reach];
  });
  const inset = edge.map(([x, z]): Vec2 => [0.92 * x, 0.92 * z]);
  const rings = [
    atHeight(edge, -1),
    ...level === 0 ? [atHeight(edge, 0.45)] : [],
    atHeight(inset, FLOE_METRES),
  ];
  return join(
    loft(rings, (row) => row === 0 ? frost.ice : frost.snow, { crease: 20 }).softened(0.4),
    polygon(rings.at(-1)!, frost.snow, UP),
  );
}

const FLOE_METRES = 0.7;

const floeWith = (budgets: number[], riders: (level: Level) => Mesh): Model => ({
  ...ICE,
  budgets,
  build: (level) =>
    join(slab(4.4, [9, 6, 5][level], level), level < 2 && riders(level).move(0, FLOE_METRES, 0)),
});

export const floe = floeWith(
  [90, 30, 13],
  (level) => frosted(mass(SPIRE, 1.7, 1.6, 4, level === 0 ? 1 : 2), 1.6).move(1, 0, 0.6),
);
export const penguinFloe = floeWith([330, 70, 13], (level) => huddle(5, level));
export const sealFloe = floeWith(
  [290, 70, 13],
  (level) =>
    join(
      seal(level).turnY(60).move(-0.6, 0, -1),
      seal(level).scale(0.65).turnY(-40).move(1.2, 0, 1.5),
    ),
);

/** Small enough for a boat to shove aside. */
export const brashIce: Model = {
  ...ICE,
  budgets: [20, 10],
  build: (level) => slab(1.3, 6 - 2 * level, 1).scale(1, 0.45, 1),
};

const GLACIER = { widthMetres: 64, heightMetres: 30, depthMetres: 26 };

/** A tower of ice that is about to fall, split from its neighbours by blue crevasses. */
function serac(width: number, height: number, seed: number, level: Level): Mesh {
  const slices = keptAt<Slice>(level, [
    [1.1, -0.15, 2],
    [0.92, 0.08, 0],
    [1.06, 0.4, 1],
    [0.94, 0.66, 0],
    [0.96, 0.86, 2],
    [0.55, 0.98, 1],
    [0, 1.04, 2],
  ]);
  const rings = cragRings(slices.map(([r, y]) => [r * width * 0.56, y * height]), 5, seed);
  return leaning(loft(rings, frost.ice).turnY(70 * seed), 0.07 * jitter(seed));
}

/** A length of its face, which looks towards -Z. */
export const glacier: Model = {
  ...ICE,
  shadeReachMetres: 7,
  budgets: [560, 390, 140],
  build(level) {
    const { widthMetres, heightMetres, depthMetres } = GLACIER;
    const rank = (count: number, z: number, tallness: number) =>
      repeat(count, (index) => {
        const height = heightMetres * tallness * (1 + 0.22 * jitter(index, z));
        return serac(widthMetres / count, height, index + z, level)
          .move(widthMetres * ((index + 0.5) / count - 0.5), 0, z + 2.2 * jitter(z, index));
      });
    const heart = panel(chamfered(widthMetres, heightMetres * 0.7, 0), frost.deepGleam).turnY(180);
    const towers = join(rank(7, 5, 0.8), rank(5, depthMetres * 0.6, 1.15)).keep((face) =>
      unit(areaOf(face))[2] < 0.6
    );
    const fallen = repeat(
      3,
      (index) =>
        leaning(mass(TABLE, 3.4, 2 + 1.5 * index, 4, 2), 0.5 * jitter(index)).turnY(50 * index)
          .move(21 * index - 24, 0, -1),
    );
    return join(
      frosted(towers, heightMetres * 1.15),
      heart.move(0, heightMetres * 0.3, 7),
      level < 2 && join(fallen).recolour((_, face) => iceOf(0.8 + 0.2 * jitter(...centreOf(face)))),
    );
  },
};
