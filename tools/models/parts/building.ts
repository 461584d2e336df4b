// Walls, roofs and openings of buildings, and the girders of steelwork.

import {
  atHeight,
  between,
  chamfered,
  type Coat,
  join,
  type Level,
  loft,
  type Mesh,
  panel,
  polygon,
  repeat,
  shade,
  steps,
  tube,
  UP,
  type Vec2,
  type Vec3,
} from "../kit/mod.ts";
import { masonry } from "../palette.ts";

/** A box from `foot` to `head` with no underside. */
export function block(
  width: number,
  depth: number,
  foot: number,
  head: number,
  side: Coat,
  top = side,
): Mesh {
  const outline = chamfered(width, depth, 0);
  return join(walls(width, depth, [foot, head], [side]), polygon(atHeight(outline, head), top, UP));
}

/** Four walls, with a coat for each band between two heights. */
export function walls(
  width: number,
  depth: number,
  heights: readonly number[],
  coats: readonly Coat[],
): Mesh {
  const outline = chamfered(width, depth, 0);
  return loft(heights.map((y) => atHeight(outline, y)), (row) => coats[row % coats.length]);
}

/** Its eaves are at y = 0 and its ridge runs along Z. Without a ridge it is a pyramid. */
export function hippedRoof(
  width: number,
  depth: number,
  rise: number,
  ridge: number,
  tiles: Coat,
): Mesh {
  const rings = [atHeight(chamfered(width, depth, 0), 0), atHeight(chamfered(0, ridge, 0), rise)];
  return loft(rings, tiles, { crease: 10, facing: UP });
}

/** The same, with a gable of `wall` at each end. */
export function gabledRoof(
  width: number,
  depth: number,
  rise: number,
  tiles: Coat,
  wall: Coat,
): Mesh {
  const [x, z] = [width / 2, depth / 2];
  const eave = [1.12 * x, -0.12 * rise] as const;
  const slope = polygon(
    [[...eave, -z - 0.5], [...eave, z + 0.5], [0, rise, z + 0.5], [0, rise, -z - 0.5]],
    tiles,
    UP,
  );
  return join(
    join(slope, slope.insideOut().shaded(() => 0.4)).mirrored(),
    panel([[-x, 0], [x, 0], [0, rise]], wall).move(0, 0, z).backed(),
  );
}

/** A round-headed opening that stands on the origin and faces +Z. */
export function archway(width: number, height: number, paint: Coat, level: Level): Mesh {
  const radius = width / 2;
  const head = steps(level === 0 ? 4 : 2, 0, Math.PI).map((
    angle,
  ): Vec2 => [radius * Math.cos(angle), height - radius * (1 - Math.sin(angle))]);
  return panel([[-radius, 0], [radius, 0], ...head], paint);
}

/** An arched window in a stone surround. */
export function archedWindow(width: number, height: number, level: Level): Mesh {
  return join(
    level === 0 &&
      archway(width + 0.5, height + 0.5, shade(masonry.limestone, 1.1), 0).move(0, -0.25, 0.07),
    archway(width, height, masonry.window, level).move(0, 0, 0.14),
  );
}

export function girder(from: Vec3, to: Vec3, radius: number, paint: Coat): Mesh {
  return tube([from, to], radius, 3, paint);
}

type Chord = readonly [from: Vec3, to: Vec3];

/** Braces that zigzag between two chords. */
export function bracing(a: Chord, b: Chord, bays: number, radius: number, paint: Coat): Mesh {
  const joint = (index: number) => between(...(index % 2 ? b : a), index / bays);
  return join(repeat(bays, (bay) => girder(joint(bay), joint(bay + 1), radius, paint)));
}

/** A square lattice tower that tapers upwards from the origin. */
export function lattice(
  foot: number,
  head: number,
  height: number,
  bays: number,
  paint: Coat,
): Mesh {
  const leg = (
    side: number,
  ): Chord => [[side * foot / 2, 0, foot / 2], [side * head / 2, height, head / 2]];
  const radius = 0.12 + foot * 0.04;
  return join(girder(...leg(1), radius, paint), bracing(leg(1), leg(-1), bays, radius * 0.6, paint))
    .around(4);
}
