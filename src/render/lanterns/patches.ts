// What a level's solids do to the floor: a wall shades it, and a roof keeps it dry.

import type { Course } from "../../course/mod.ts";
import type { Point } from "../../scene/mod.ts";
import type { Bounds } from "./beam_map.ts";

type Solid = Course["track"]["data"]["solids"][number];

/** For each metre of a wall's height: how far its shade spreads, and leans east and south. */
const SHADE = { spread: 0.2, lean: [0.26, 0.16], leastMetres: 0.3 };
const TALLEST_METRES = 4;
const HOLLOW_METRES = 2;
const LOWEST_METRES = 0.5;

/** Shade that is whole within the inner outline, and gone at the outer. */
export interface Patch {
  bounds: Bounds;
  inner: Point[];
  outer: Point[];
  /** Whether its solid hides all within the inner outline, which then need not be painted. */
  isHollow: boolean;
}

export function patchesOf(solids: readonly Solid[], floor: number): Patch[] {
  const walls = solids.filter(({ top, bottom = floor }) =>
    top > floor + LOWEST_METRES && bottom <= floor
  );
  return walls.map(({ corners, top }) => {
    const height = Math.min(TALLEST_METRES, top - floor);
    const metres = SHADE.leastMetres + SHADE.spread * height;
    const [east, south] = SHADE.lean.map((share) => share * height);
    const outer = corners.map(([x, z], at): Point => {
      const [outX, outZ] = mitreOf(corners, at);
      return [x + outX * metres + east, z + outZ * metres + south];
    });
    return { bounds: boundsOf(outer), inner: corners, outer, isHollow: height > HOLLOW_METRES };
  });
}

/** What is over the floor and keeps the rain off it. */
export function roofsOf(solids: readonly Solid[], floor: number): Bounds[] {
  return solids.filter(({ bottom = floor }) => bottom > floor).map(({ corners }) =>
    boundsOf(corners)
  );
}

function boundsOf(corners: Point[]): Bounds {
  const xs = corners.map(([x]) => x), zs = corners.map(([, z]) => z);
  return [Math.min(...xs), Math.min(...zs), Math.max(...xs), Math.max(...zs)];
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
