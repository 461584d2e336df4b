// What explosions throw. Each is about a metre in radius, unlit, and coloured by the game.

import {
  ball,
  coat,
  jitter,
  join,
  keptAt,
  lathe,
  loft,
  type Model,
  repeat,
  tube,
  type Vec3,
} from "../kit/mod.ts";
import { starOutline } from "../parts/stars.ts";

const tinted = coat("#e4e4e4", "paint-glow");

/** Where each lobe of a puff is, and its radius. */
const LOBES = [
  [0, 0.3, 0, 0.68],
  [0.58, -0.12, 0.15, 0.5],
  [-0.48, -0.1, 0.38, 0.46],
  [-0.12, -0.2, -0.56, 0.52],
] as const;

/** A billow of fire, smoke or froth, bright on top. */
export const puff: Model = {
  budgets: [190, 80, 20],
  shadeReachMetres: 0,
  build: (level) =>
    join(
      level === 2
        ? ball(0.95, 5, 3, tinted)
        : LOBES.map(([x, y, z, radius], index) =>
          ball(radius, [8, 5][level], [4, 3][level], tinted).turnX(40 * index).move(x, y, z)
        ),
    ).shaded(({ position: [, y], normal: [, up] }) => 0.8 + 0.15 * y + 0.25 * up),
};

export const spangle: Model = {
  budgets: [20],
  shadeReachMetres: 0,
  build() {
    const rim = starOutline(1).map(([x, y]): Vec3 => [x, y, 0]);
    const tip = (z: number) => rim.map((): Vec3 => [0, 0, z]);
    return loft([tip(-0.35), rim, tip(0.35)], tinted, { crease: 0 })
      .shaded(({ normal: [x, y] }) => 0.95 + 0.3 * (x + y));
  },
};

export const splinter: Model = {
  budgets: [8],
  shadeReachMetres: 0,
  build: () =>
    lathe([[0, -1], [0.4, 0.55], [0, 1]], 4, tinted, { crease: 0 }).scale(1, 1, 0.35)
      .shaded(({ normal: [x] }) => 0.85 + 0.6 * x),
};

/** A crown of curling jets round a tall one, standing on its origin. */
export const plume: Model = {
  budgets: [390, 160],
  shadeReachMetres: 0,
  build(level) {
    const swell = keptAt(
      level,
      [[0, 1.5, 1], [0.45, 0.6, 1], [0.84, 1, 1], [0.95, 0.8, 0], [1, 0, 1]] as const,
    );
    const jet = (foot: number, reach: number, height: number, girth: number) =>
      tube(
        swell.map(([t]): Vec3 => [foot + reach * t ** 2.5, height * t * (1.4 - 0.4 * t) - 0.2, 0]),
        swell.map(([, width]) => girth * width),
        [5, 4][level],
        tinted,
        { crease: 180 },
      );
    const count = [10, 7][level];
    return join(
      jet(0, 0, 2, 0.24),
      repeat(
        count,
        (index) =>
          (index % 2
            ? jet(0.35, 0.8, 0.8, 0.12)
            : jet(0.2, 0.55, 1.35 + 0.25 * jitter(index), 0.14))
            .turnY(360 * index / count),
      ),
    ).edit(({ position: [, y], normal: [x] }) => {
      const white = Math.max(0, Math.min(1, 0.1 + 0.65 * y + 0.3 * x));
      return { colour: [0.04 + 0.6 * white, 0.3 + 0.4 * white, 0.6 + 0.2 * white] };
    });
  },
};
