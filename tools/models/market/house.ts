// The shell that every house in a row shares. Its parts are made facing +Z, on a wall at z = 0.

import {
  atHeight,
  type Coat,
  coat,
  DOWN,
  join,
  type Level,
  loft,
  type Mesh,
  type Model,
  type Part,
  polygon,
  progress,
  shade,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { masonry } from "../palette.ts";
import { patch } from "../parts/carpentry.ts";

export const WIDTH = 9;
export const DEPTH = 8;
export const SHOP_METRES = 4.2;
export const STOREY_METRES = 3.2;

/** The game paints it a different colour on each house. */
export const PLASTER = coat("#ffffff", "paint-plaster");
/** Nobody is at home behind it, so it stays dark at night. */
export const UNLIT: Coat = { ...masonry.window, finish: "gloss" };

/** Deep enough to stand on a slope. */
const FOOT_Y = -1.5;
const PLINTH_METRES = 0.8;
/** Wider at the back, so that no light shows between neighbours. */
const PLAN: Vec2[] = [[4.5, 0], [-4.5, 0], [-4.65, -DEPTH], [4.65, -DEPTH]];

/** The middle of an upper storey's windows, from 0. */
export const storeyY = (storey: number): number => SHOP_METRES + (storey + 0.5) * STOREY_METRES;

/** A box that stands out from the wall, between two heights. It has no back. */
export function jut(width: number, foot: number, head: number, reach: number, paint: Coat): Mesh {
  const x = width / 2;
  const plan: Vec2[] = [[-x, 0], [-x, reach], [x, reach], [x, 0]];
  return join(
    loft([atHeight(plan, foot), atHeight(plan, head)], paint, { open: true, facing: [0, 0, 1] }),
    polygon(atHeight(plan, head), paint, UP),
    foot > 0 && polygon(atHeight(plan, foot), shade(paint, 0.55), DOWN),
  );
}

/** The shade that something which juts out throws down the wall from y = 0. */
export function dropShadow(width: number, drop: number): Mesh {
  return patch(width, drop, 0.015, PLASTER).move(0, -drop / 2, 0)
    .shaded(({ position }) => 0.88 - 0.5 * progress(-drop, 0, position[1]));
}

function shell(eaves: number, level: Level): Mesh {
  const heights = level === 0 ? [FOOT_Y, PLINTH_METRES, SHOP_METRES, eaves] : [FOOT_Y, eaves];
  const rings = heights.map((y): Vec3[] => atHeight(PLAN, y));
  const pane = (x: number, turn: number, out: number) =>
    patch(1.1, 1.5, out + 0.05, masonry.window).move(x, eaves - 1.7, 0).turnY(turn);
  return join(
    level < 2 && join(pane(1, 90, 4.6), pane(-1, -90, 4.6), pane(2, 180, 4), pane(-2, 180, 4))
      .move(0, 0, -DEPTH / 2),
    loft(rings, (row) => level === 0 && row === 0 ? masonry.sandstone : PLASTER)
      .shaded(({ position }) => 0.72 + 0.28 * progress(FOOT_Y, eaves, position[1])),
  );
}

/** `dress` gives all that is on its walls and above them. The walls go last, and so cost least. */
export function house(eaves: number, dress: (level: Level) => Part): Model {
  return {
    budgets: [1100, 220, 60],
    shadeReachMetres: 0,
    grounded: true,
    build: (level) => join(dress(level), shell(eaves, level)).move(0, 0, DEPTH / 2).turnY(180),
  };
}
