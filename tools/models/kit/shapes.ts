// The shapes that models are built from. Each finds its own outside, so winding never matters.

import type { Coat } from "./coat.ts";
import {
  add,
  ASTERN,
  circle,
  cross,
  crossAxes,
  dot,
  length,
  mean,
  repeat,
  steps,
  subtract,
  sum,
  times,
  unit,
  type Vec2,
  type Vec3,
} from "./maths.ts";
import { areaOf, centreOf, join, Mesh } from "./mesh.ts";
import { keptAt, type Level } from "./model.ts";

/** One coat, or a coat for each cell of a grid; a cell without one is a hole. */
export type Pattern = Coat | ((row: number, column: number) => Coat | undefined);

export interface LoftOptions {
  /** Rows are lines, not rings. */
  readonly open?: boolean;
  /** Edges sharper than this many degrees stay sharp. */
  readonly crease?: number;
  /** Closes the first and last rings. */
  readonly caps?: Coat;
  /** Which way a sheet looks. Without it, a surface looks away from its own middle. */
  readonly facing?: Vec3;
}

const DEFAULT_CREASE_DEGREES = 62;
const SMALLEST_AREA = 1e-7;

/** A flat polygon whose first corner can see all the others. */
export function polygon(corners: readonly Vec3[], coat: Coat, facing?: Vec3): Mesh {
  const faces = repeat(corners.length - 2, (index) => {
    const [a, b, c] = [corners[0], corners[index + 1], corners[index + 2]];
    const normal = unit(cross(subtract(b, a), subtract(c, a)));
    const vertices = [a, b, c].map((position) => ({
      position,
      normal,
      colour: coat.colour,
      sway: 0,
    }));
    return { vertices, finish: coat.finish };
  });
  const mesh = new Mesh(faces).keep((face) => length(areaOf(face)) > SMALLEST_AREA);
  return facing ? orient(mesh, () => facing) : mesh;
}

function orient(mesh: Mesh, outward: (point: Vec3) => Vec3): Mesh {
  const flux = mesh.faces.reduce(
    (all, face) => all + dot(areaOf(face), outward(centreOf(face))),
    0,
  );
  return flux < 0 ? mesh.insideOut() : mesh;
}

/** Skins rows of points. A row may shrink to a single place to make a tip. */
export function loft(
  rows: readonly (readonly Vec3[])[],
  pattern: Pattern,
  options: LoftOptions = {},
): Mesh {
  const { open, caps, facing, crease = DEFAULT_CREASE_DEGREES } = options;
  const width = rows[0].length;
  const cells = repeat(rows.length - 1, (row) =>
    repeat(open ? width - 1 : width, (column) => {
      const coat = typeof pattern === "function" ? pattern(row, column) : pattern;
      const [near, far, next] = [rows[row], rows[row + 1], (column + 1) % width];
      return coat !== undefined &&
        polygon([near[column], near[next], far[next], far[column]], coat);
    }));
  const ends = caps ? [polygon(rows[0].toReversed(), caps), polygon(rows.at(-1)!, caps)] : [];
  const middle = mean(rows.flat());
  return orient(join(cells, ends), (point) => facing ?? subtract(point, middle)).smooth(crease);
}

/** Spins a profile of [radius, height] pairs about Y. */
export function lathe(
  profile: readonly Vec2[],
  sides: number,
  pattern: Pattern,
  options?: LoftOptions,
): Mesh {
  const rings = profile.map(([radius, y]) =>
    circle(sides, radius).map(([x, z]): Vec3 => [x, y, z])
  );
  return loft(rings, pattern, options);
}

/** A point of a profile, the coat from there to the next, and the last level that keeps it. */
export type Turning = readonly [radius: number, y: number, coat: Coat, until: Level];

/** A banded lathe that sheds points at the coarser levels. */
export function turned(profile: readonly Turning[], sides: number, level: Level): Mesh {
  const kept = keptAt(level, profile);
  return lathe(kept.map(([radius, y]) => [radius, y]), sides, (row) => kept[row][2]);
}

export function ball(radius: number, sides: number, bands: number, pattern: Pattern): Mesh {
  const profile = steps(bands, 0, Math.PI).map((
    angle,
  ): Vec2 => [Math.sin(angle) * radius, -Math.cos(angle) * radius]);
  return lathe(profile, sides, pattern, { crease: 180 });
}

/** A pipe along a path, with one radius or one for each point. A path may end where it began. */
export function tube(
  path: readonly Vec3[],
  radius: number | readonly number[],
  sides: number,
  pattern: Pattern,
  options?: LoftOptions,
): Mesh {
  const last = path.length - 1;
  const loops = length(subtract(path[0], path[last])) < 1e-6;
  let side: Vec3 | undefined;
  const rings = path.map((point, index) => {
    const before = path[index - 1] ?? path[loops ? last - 1 : 0];
    const after = path[index + 1] ?? path[loops ? 1 : last];
    const heading = unit(add(unit(subtract(point, before)), unit(subtract(after, point))));
    // Carrying the last ring's axis forward keeps the pipe from twisting.
    const across = side = side ? unit(cross(cross(heading, side), heading)) : crossAxes(heading)[0];
    const above = cross(heading, across);
    return circle(sides, typeof radius === "number" ? radius : radius[index])
      .map(([x, y]) => sum([point, times(across, x), times(above, y)]));
  });
  return loft(rings, pattern, { crease: Math.max(70, 400 / sides), ...options });
}

/** The outline of a rectangle about the origin with its corners cut off. */
export function chamfered(width: number, height: number, cut: number): Vec2[] {
  const [x, y] = [width / 2, height / 2];
  if (cut <= 0) return [[x, -y], [x, y], [-x, y], [-x, -y]];
  const right: Vec2[] = [[x - cut, -y], [x, cut - y], [x, y - cut], [x - cut, y]];
  return [...right, ...right.map(([u, v]): Vec2 => [-u, -v])];
}

export const atDepth = (outline: readonly Vec2[], z: number): Vec3[] =>
  outline.map(([x, y]) => [x, y, z]);
export const atHeight = (outline: readonly Vec2[], y: number): Vec3[] =>
  outline.map(([x, z]) => [x, y, z]);

/** An outline in the XY plane, facing +Z. */
export function panel(outline: readonly Vec2[], coat: Coat): Mesh {
  return polygon(atDepth(outline, 0), coat, ASTERN);
}

/** Gives an outline in the XY plane a thickness, centred on that plane. */
export function extrude(
  outline: readonly Vec2[],
  thickness: number,
  face: Coat,
  edge: Pattern = face,
): Mesh {
  const rings = [atDepth(outline, -thickness / 2), atDepth(outline, thickness / 2)];
  return loft(rings, edge, { caps: face, crease: 40 });
}

/** A box about the origin: 12 triangles, or 60 when a bevel rounds its edges. */
export function box(width: number, height: number, depth: number, coat: Coat, bevel = 0): Mesh {
  if (bevel === 0) return extrude(chamfered(width, height, 0), depth, coat);
  const full = chamfered(width, depth, bevel * 1.5);
  const inset = chamfered(width - 2 * bevel, depth - 2 * bevel, bevel);
  const top = height / 2;
  const rings = [
    atHeight(inset, -top),
    atHeight(full, bevel - top),
    atHeight(full, top - bevel),
    atHeight(inset, top),
  ];
  return loft(rings, coat, { caps: coat });
}
