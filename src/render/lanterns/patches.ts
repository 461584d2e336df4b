// What a level's solids do to the floor: a wall shades it, and a roof keeps it dry.

import type { Course } from "../../course/mod.ts";
import type { Point } from "../../scene/mod.ts";

type Solid = Course["track"]["data"]["solids"][number];

/** For each metre of a wall's height: how far its shade spreads, and leans east and south. */
const SHADE = { spread: 0.2, lean: [0.26, 0.16], leastMetres: 0.3, deepest: 0.9 };
const TALLEST_METRES = 4;
const LOWEST_METRES = 0.5;
const EAVES_METRES = 0.3;

/** It is whole within the inner outline, and gone at the outer. */
export interface Patch {
  x: number;
  z: number;
  radius: number;
  inner: Point[];
  outer: Point[];
  shade: number;
  shelter: number;
}

export function patchesOf(solids: readonly Solid[], floor: number): Patch[] {
  return solids.filter(({ top }) => top > floor + LOWEST_METRES).map(({ corners, top, bottom }) => {
    const isRoof = bottom !== undefined && bottom > floor;
    const height = isRoof ? 0 : Math.min(TALLEST_METRES, top - floor);
    const metres = isRoof ? EAVES_METRES : SHADE.leastMetres + SHADE.spread * height;
    const outer = corners.map(([x, z], at): Point => {
      const [outX, outZ] = mitreOf(corners, at);
      const [east, south] = SHADE.lean.map((share) => share * height);
      return [x + outX * metres + east, z + outZ * metres + south];
    });
    const [x, z] = [0, 1].map((axis) =>
      outer.reduce((sum, at) => sum + at[axis], 0) / outer.length
    );
    const radius = Math.max(...outer.map((corner) => Math.hypot(corner[0] - x, corner[1] - z)));
    const [shade, shelter] = isRoof ? [0, 1] : [SHADE.deepest, 0];
    return { x, z, radius, inner: corners, outer, shade, shelter };
  });
}

/** Where a corner of a clockwise outline goes when every side moves out by a metre. */
function mitreOf(corners: Point[], at: number): Point {
  const [before, after] = [at - 1, at].map((from) => {
    const [a, b] = [corners.at(from)!, corners[(from + 1) % corners.length]];
    const metres = Math.hypot(b[0] - a[0], b[1] - a[1]);
    return [(b[1] - a[1]) / metres, (a[0] - b[0]) / metres];
  });
  const share = 1 / Math.max(0.5, 1 + before[0] * after[0] + before[1] * after[1]);
  return [(before[0] + after[0]) * share, (before[1] + after[1]) * share];
}
