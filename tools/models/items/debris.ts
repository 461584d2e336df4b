// What explosions throw. Each is about a metre in radius, unlit, and coloured by the game.

import {
  ball,
  coat,
  jitter,
  join,
  lathe,
  loft,
  type Model,
  repeat,
  times,
  type Vec3,
} from "../kit/mod.ts";
import { starOutline } from "../parts/stars.ts";

const tinted = coat("#e4e4e4", "paint-glow");

/** A lumpy ball of fire, smoke or froth, bright on top. */
export const puff: Model = {
  budgets: [100, 40, 16],
  shadeReachMetres: 0,
  build: (level) =>
    ball(1, [10, 7, 4][level], [6, 3, 3][level], tinted)
      .warp((position) => times(position, 1 + 0.09 * jitter(...position)))
      .turnX(25)
      .shaded(({ position: [, y] }) => 0.78 + 0.42 * y),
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

/** A crown of water round a tall jet, standing on its origin. */
export const plume: Model = {
  budgets: [240, 90],
  shadeReachMetres: 0,
  build(level) {
    const jet = (girth: number, height: number) =>
      lathe(
        level === 0
          ? [[0.8, -0.2], [0.7, 0.4], [1, 0.82], [0, 1]]
          : [[0.8, -0.2], [1, 0.8], [0, 1]],
        [4, 3][level],
        tinted,
      ).scale(girth, height, girth);
    const count = [10, 8][level];
    return join(
      jet(0.15, 2.1),
      repeat(count, (index) =>
        jet(0.09, index % 2 ? 0.75 : 1.3 + 0.25 * jitter(index))
          .turnZ(index % 2 ? -42 : -15).move(index % 2 ? 0.4 : 0.2, 0, 0)
          .turnY(360 * index / count)),
    ).edit(({ position: [, y], normal: [x] }) => {
      const white = Math.max(0, Math.min(1, 0.25 + 0.9 * y + 0.15 * x));
      return { colour: [0.15 + 0.65 * white, 0.55 + 0.25 * white, 0.72 + 0.08 * white] };
    });
  },
};
