// Windows, doors, shop fronts and balconies. They face +Z, on a wall at z = 0.

import {
  ASTERN,
  type Coat,
  coat,
  jitter,
  join,
  lathe,
  type Level,
  loft,
  type Mesh,
  panel,
  polygon,
  progress,
  repeat,
  shade,
  steps,
  stripe,
  type Vec3,
} from "../kit/mod.ts";
import { bright, masonry, nature, timber } from "../palette.ts";
import { archway } from "../parts/building.ts";
import { patch } from "../parts/carpentry.ts";
import { lettering } from "../parts/lettering.ts";
import { dropShadow, jut, UNLIT } from "./house.ts";

export const TRIM = coat("#fff8ea");
const SKY_IN_GLASS = 2.2;

export function pane(width: number, height: number, proud: number, isLit = true): Mesh {
  return patch(width, height, proud, isLit ? masonry.window : UNLIT).shaded(({ position }) =>
    0.6 + SKY_IN_GLASS * progress(height, -height, position[1] - 0.4 * position[0]) ** 2
  );
}

/** A low mound of leaves along X, dotted with blossom. */
export function flowers(width: number, blossom: Coat): Mesh {
  const count = Math.round(width / 0.5);
  return join(
    repeat(
      count,
      (index) =>
        lathe([[0.16, -0.22], [0.36, 0.08], [0, 0.42]], 3, nature.leaf, { crease: 180 })
          .recolour(({ position: [x, y] }) =>
            y > 0.3 || (y > 0 && jitter(x, index) > 0.2) ? blossom : nature.leaf
          )
          .turnY(70 * index).move((index + 0.5 - count / 2) * 0.5, 0.06 * jitter(index), 0),
    ),
  ).softened(0.4);
}

/** About the origin. Without `shutters` it has a wider frame. */
export function casement(shutters: Coat | undefined, seed: number, level: Level): Mesh {
  const isLit = jitter(seed) > -0.5;
  if (level === 2) return pane(1.3, 1.9, 0.1, isLit);
  const glass = pane(1.1, 1.8, 0.08, isLit);
  if (level === 1) return join(glass, patch(shutters ? 2.4 : 1.5, 2, 0.04, shutters ?? TRIM));
  const leaf = shutters !== undefined && join(
    [-0.44, 0.44].map((y) => patch(0.36, 0.68, 0.02, shade(shutters, 0.6)).move(0, y, 0)),
    patch(0.58, 1.9, 0, shutters),
  ).move(0.29, 0, 0).turnY(-14).move(0.64, 0, 0.06);
  return join(
    patch(0.07, 1.8, 0.1, TRIM),
    patch(1.1, 0.07, 0.1, TRIM).move(0, 0.3, 0),
    glass,
    leaf && leaf.mirrored(),
    patch(shutters ? 1.3 : 1.5, shutters ? 2.05 : 2.2, 0.04, TRIM),
    dropShadow(1.6, 0.6).move(0, -1.1, 0),
    jitter(seed, 3) > -0.1
      ? join(
        flowers(1.5, stripe(seed, bright.red, bright.pink, bright.yellow)).move(0, 0.5, 0.25),
        jut(1.5, 0.05, 0.36, 0.36, masonry.brick).finished("matte"),
      ).move(0, -1.3, 0)
      : jut(1.6, 0.1, 0.25, 0.25, TRIM).move(0, -1.25, 0),
  );
}

/** It stands on the origin. */
export function doorway(paint: Coat, level: Level): Mesh {
  return join(
    level === 0 && [
      archway(1.1, 0.62, masonry.window, 0).move(0, 2.4, 0.1),
      [0.7, 1.7].map((y) => patch(0.42, 0.75, 0.1, shade(paint, 0.6)).move(0.32, y, 0).mirrored()),
    ],
    archway(1.5, 3.7, paint, level).move(0, -0.5, 0.07),
    level === 0 && archway(2.1, 4, masonry.limestone, 0).move(0, -0.5, 0.04),
  );
}

/** Striped cloth that slopes down from the origin to a scalloped hem, and shows from below too. */
export function canopy(width: number, reach: number, cloths: Coat[], level: Level): Mesh {
  const count = level === 2 ? 1 : 2 * Math.round(width / 1.3) + 1;
  const edges = steps(count, -width / 2, width / 2), drop = 0.45 * reach;
  const rows = [[0, 0], [-drop, reach]].map(([y, z]) => edges.map((x): Vec3 => [x, y, z]));
  const sheet = loft(rows, (_, column) => stripe(column, ...cloths), {
    open: true,
    facing: [0, 1, 1],
  });
  const scallops = level === 0 && repeat(count, (index) => {
    const [left, right] = [edges[index], edges[index + 1]], cut = 0.25 * (right - left);
    return panel(
      [[left, 0], [left, -0.22], [left + cut, -0.38], [right - cut, -0.38], [right, -0.22], [
        right,
        0,
      ]],
      stripe(index, ...cloths),
    ).move(0, -drop, reach);
  });
  return join(
    scallops,
    sheet,
    level === 0 && sheet.insideOut().shaded(() => 0.7),
    level === 0 &&
      polygon([[0, 0, 0], [0, -drop, reach], [0, -drop, 0]], shade(cloths[0], 0.8)).twoSided()
        .move(width / 2, 0, 0).mirrored(),
  ).softened(0.45);
}

/** A painted frame round lit windows, with `goods` in rows behind them. */
export function shopFront(width: number, paint: Coat, goods: Coat[], level: Level): Mesh {
  const bays = Math.round(width / 1.7), bay = (width - 0.3) / bays;
  if (level > 0) {
    return join(
      pane(width - 0.6, 1.9, 0.1).move(0, 2, 0),
      patch(width, 4, 0.05, paint).move(0, 1.5, 0),
    );
  }
  return join(
    repeat(bays, (index) =>
      join(
        goods.length > 0 && repeat(6, (item) =>
          panel([[-0.2, 0], [0.2, 0], [0.12, 0.3], [-0.12, 0.3]], stripe(item + index, ...goods))
            .move(0.45 * (item % 3 - 1), 1.1 + 0.6 * Math.floor(item / 3), 0.17)),
        pane(bay - 0.25, 1.9, 0.15).move(0, 2, 0),
        patch(bay - 0.4, 0.5, 0.15, shade(paint, 0.6)).move(0, 0.55, 0),
      ).move((index + 0.5 - bays / 2) * bay, 0, 0)),
    jut(width, -0.5, 3.5, 0.12, paint),
  );
}

export function signboard(text: string, board: Coat, level: Level): Mesh {
  const width = 0.62 * text.length + 0.7;
  return join(
    level === 0 && lettering(text, bright.white).scale(0.55).move(0, 0, 0.2),
    level < 2 && patch(width, 0.85, 0.17, board),
  );
}

/** Its floor is at y = 0. */
export function balcony(width: number, rail: Coat, level: Level): Mesh {
  if (level === 2) return join();
  const bars = steps(level === 0 ? Math.round(width / 0.35) : 5, -width / 2, width / 2);
  const side = polygon([[0, 0.95, 0], [0, 0.95, 1], [0, 1.05, 1], [0, 1.05, 0]], rail).twoSided();
  return join(
    bars.map((x) => patch(level === 0 ? 0.07 : 0.14, 1, 1, rail).move(x, 0.5, 0)),
    patch(width, 0.1, 1.01, rail).move(0, 1, 0),
    jut(width + 0.2, 0.01, 0.22, 1.1, masonry.limestone).move(0, -0.22, 0),
    level === 0 && [
      side.move(width / 2, 0, 0).mirrored(),
      bracket(0.9, masonry.sandstone).move(width / 2 - 0.4, -0.2, 0).mirrored(),
      dropShadow(width, 1).move(0, -0.2, 0),
    ],
  );
}

/** It holds up what lies on y = 0. */
export function bracket(reach: number, paint: Coat = timber.beam): Mesh {
  const rings = [-0.12, 0.12].map((x): Vec3[] => [[x, 0, 0], [x, 0, reach], [x, -0.8 * reach, 0]]);
  return loft(rings, (_, column) => column === 1 ? paint : undefined, {
    caps: paint,
    facing: ASTERN,
  });
}
