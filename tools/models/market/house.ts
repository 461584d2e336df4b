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
  steps,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { masonry } from "../palette.ts";
import { patch } from "../parts/carpentry.ts";
import { fixture } from "./fixture.ts";

export const WIDTH = 9;
export const DEPTH = 8;
export const SHOP_METRES = 4.2;
export const STOREY_METRES = 3.2;

/** The game paints it a different colour on each house. */
export const PLASTER = coat("#ffffff", "paint-plaster");
/** Nobody is at home behind it, so it stays dark at night. */
export const UNLIT: Coat = { ...masonry.window, finish: "gloss" };

/** Walls lean their normals this far up, or the shady side of a street would be drab. */
const SKYWARD = 0.22;

/** Deep enough to stand on a slope. */
const FOOT_Y = -1.5;
const PLINTH_METRES = 0.8;
const PAVEMENT_METRES = { reach: 1.3, height: 0.13, kerb: 0.22 };
const [FLAGS, KERB] = [coat("#e4d0b0"), coat("#fff4e0")];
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
    .shaded(({ position }) => 0.92 - 0.5 * progress(-drop, 0, position[1])).softened(SKYWARD);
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
      .shaded(({ position }) => 0.8 + 0.2 * progress(FOOT_Y, eaves, position[1]))
      .softened(SKYWARD),
  );
}

/** It overlaps its neighbours', to close the gap at a corner, and so slopes a little along the street. */
function pavement(level: Level): Mesh {
  const { reach, height, kerb } = PAVEMENT_METRES;
  const section = level === 0
    ? [[0, height], [reach - kerb, height], [reach, height], [reach, -0.4]]
    : [[0, height], [reach, height], [reach, -0.4]];
  const rows = section.map(([z, y]) =>
    steps(level === 0 ? 4 : 1, -1, 1).map((
      t,
    ): Vec3 => [t * (WIDTH / 2 + 0.45 * z), y + 0.012 * t, z])
  );
  const coats = level === 0 ? [FLAGS, KERB, shade(KERB, 0.6)] : [FLAGS, shade(KERB, 0.6)];
  return loft(rows, (row, column) => shade(coats[row], 1 - 0.1 * ((row + column) % 2)), {
    open: true,
    facing: UP,
  })
    .shaded(({ position }) => position[2] === 0 ? 0.6 : 1);
}

/** `dress` gives all that is on its walls and above them. The walls go last, and so cost least. */
export function house(eaves: number, dress: (level: Level) => Part): Model {
  return fixture(
    [1100, 220, 64],
    (level) =>
      join(dress(level), level < 2 && pavement(level), shell(eaves, level)).move(0, 0, DEPTH / 2)
        .turnY(180),
  );
}
