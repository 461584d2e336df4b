// Woodwork that huts and piers share: posts, decks, rails, thatch and barrels.

import {
  add,
  atDepth,
  atHeight,
  blend,
  chamfered,
  circle,
  type Coat,
  DOWN,
  jitter,
  join,
  lathe,
  lerp,
  type Level,
  loft,
  type Mesh,
  panel,
  progress,
  repeat,
  shade,
  steps,
  stripe,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { bright, livery, masonry, timber } from "../palette.ts";

export function post(
  x: number,
  z: number,
  foot: number,
  head: number,
  radius: number,
  sides: number,
  wood: Coat = timber.beam,
): Mesh {
  return tube([[x, foot, z], [x, head, z]], radius, sides, wood);
}

/** A post driven into the sea bed, weedy where the tide reaches. */
export function pile(x: number, z: number, head: number, level: Level): Mesh {
  if (level > 0) {
    return tube([[x, -4, z], [x, head, z]], level === 1 ? 0.3 : [0, 0.5], 3, timber.beam);
  }
  const path: Vec3[] = [[x, -4, z], [x, 0.7, z], [x + 0.07 * jitter(x, z), head, z]];
  return tube(path, 0.25, 4, (row) => row === 0 ? timber.weedy : timber.beam, {
    caps: timber.plank,
  });
}

/** No two boards have weathered alike. */
export const board = (wood: Coat, index: number): Coat =>
  shade(wood, 0.78 + 0.17 * (index % 2) + 0.07 * jitter(index));

/** Boards laid across X with their tops at y = 0. */
export function decking(width: number, depth: number, boards: number): Mesh {
  const rows = steps(boards, -depth / 2, depth / 2).map((
    z,
  ): Vec3[] => [[-width / 2, 0, z], [width / 2, 0, z]]);
  const edge = chamfered(width, depth, 0);
  return join(
    loft(rows, (row) => board(timber.plank, row), { open: true, facing: UP }),
    loft([atHeight(edge, -0.4), atHeight(edge, 0)], shade(timber.plank, 0.7)),
  );
}

/** A handrail with a post under each of its points. */
export function railing(path: readonly Vec3[], height: number, wood: Coat): Mesh {
  return join(
    tube(path.map((point) => add(point, [0, height, 0])), 0.09, 3, wood),
    path.map(([x, y, z]) => post(x, z, y, y + height, 0.08, 3, wood)),
  );
}

/** Shaggy tiers of straw, from eaves at y = 0 up to a ridge along X or, without one, a point. */
export function thatch(eaves: readonly Vec2[], height: number, ridge: number, level: Level): Mesh {
  const ring = (t: number, y: number, ragged: number) =>
    eaves.map(([x, z], index): Vec3 => [
      lerp(x, Math.max(-ridge / 2, Math.min(ridge / 2, x)), t),
      y - ragged * (index % 2 + 0.5 * jitter(index, t)),
      z * (1 - t),
    ]);
  const tiers = [3, 2, 1][level];
  const slope = (t: number) => height * (0.65 * t + 0.35 * t * t);
  const layers = repeat(tiers, (tier) => {
    const [low, high] = [tier / tiers, (tier + 1) / tiers];
    const hem = ring(Math.max(0, low - 0.09), slope(low), level === 0 ? 0.3 : 0);
    return loft([hem, ring(high, slope(high), 0)], timber.thatch, { facing: UP, crease: 35 })
      .recolour(({ position }) =>
        blend(timber.thatch, timber.thatchOld, 0.8 * progress(slope(low), slope(high), position[1]))
      );
  });
  const ceiling = loft([ring(0.03, 0.02, 0), ring(1, height * 0.2, 0)], timber.thatchOld, {
    facing: DOWN,
  });
  return join(layers, level < 2 && ceiling);
}

/** A hooped cask one metre tall, standing on the origin. */
export function cask(sides: number, hooped: boolean): Mesh {
  const heights = hooped ? [0, 0.16, 0.27, 0.5, 0.73, 0.84, 1] : [0, 0.3, 0.7, 1];
  const profile = heights.map((y): Vec2 => [0.31 + 0.44 * y * (1 - y), y]);
  const staves = (row: number, column: number) =>
    hooped && row % 3 === 1 ? livery.rubber : board(timber.plank, column);
  return lathe(profile, sides, staves, { caps: timber.beam });
}

/** A red and white lifebuoy one metre across, facing +Z. */
export function lifebuoy(segments: number, sides: number): Mesh {
  const ring = atDepth(circle(segments, 0.4), 0);
  return tube(
    [...ring, ring[0]],
    0.12,
    sides,
    (row) => stripe(Math.floor(row * 8 / segments), bright.red, bright.white),
  );
}

/** A rectangle facing +Z, standing `proud` of the wall behind it. */
export function patch(width: number, height: number, proud: number, paint: Coat): Mesh {
  return panel(chamfered(width, height, 0), paint).move(0, 0, proud);
}

export function shutteredWindow(size: number, shutters: Coat, level: Level): Mesh {
  if (level > 0) {
    return join(
      patch(size * 2.1, size * 1.1, 0.05, shutters),
      patch(size, size, 0.1, masonry.window),
    );
  }
  const leaf = patch(size * 0.5, size * 1.1, 0, shutters).move(size * 0.25, 0, 0).turnY(-18).move(
    size * 0.55,
    0,
    0.08,
  );
  return join(
    patch(size * 1.2, size * 1.2, 0.04, bright.white),
    patch(size * 0.9, size * 0.9, 0.08, masonry.window),
    leaf.mirrored(),
  );
}

/** Stands on the origin. */
export function door(paint: Coat, level: Level): Mesh {
  return join(level === 0 && patch(1.3, 2.25, 0.04, bright.white), patch(1, 2, 0.08, paint)).move(
    0,
    1,
    0,
  );
}
