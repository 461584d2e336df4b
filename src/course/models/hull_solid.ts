// Makes a solid of the convex hull of some points: their outline, under their upper faces.

import { length, type SolidData, STEEPEST_SLOPE } from "../../game/mod.ts";
import type { Point, Vec3 } from "../../scene/mod.ts";
import { middleOf } from "../footprint.ts";
import { convexHull, outlineOf } from "./convex_hull.ts";

const MOST_FACETS = 7;
/** Anything steeper is taken as upright, and slopes that differ by less are taken as one. */
const SLOPE = { steepest: 4, finest: 0.02 };
/** A ramp comes down this near to its own foot. */
const LIP_METRES = 1.5;

type Plane = Pick<SolidData, "top" | "slope">;

/** Undefined if it would have no width. */
export function solidOfHull(points: Vec3[]): SolidData | undefined {
  const corners = outlineOf(points.map(([x, , z]) => [x, z]));
  if (corners.length < 3) return undefined;
  const heights = points.map(([, y]) => y);
  const bottom = Math.min(...heights), lid: Plane = { top: Math.max(...heights), slope: [0, 0] };
  const middle = middleOf(corners);
  // On a plinth, the hull has no undersides, and has depth even if the points have none.
  const plinth = corners.map(([x, z]): Vec3 => [x, bottom - 1, z]);
  const planes = upperPlanes([...points, ...plinth], middle);

  const comesDown = ({ top, slope: [east, south] }: Plane) =>
    corners.some(([x, z]) =>
      top + (x - middle[0]) * east + (z - middle[1]) * south < bottom + LIP_METRES
    );
  const facets = planes.filter((plane) => !isAlike(plane, lid));
  const isRamp = planes.length === 1 && facets.some(comesDown) &&
    length(...facets[0].slope) < STEEPEST_SLOPE;
  return { corners, bottom, ...isRamp ? facets[0] : { ...lid, facets } };
}

/** The widest first. Leaving one out can only make the solid higher. */
function upperPlanes(points: Vec3[], [middleX, middleZ]: Point): Plane[] {
  const planes: { plane: Plane; area: number }[] = [];
  for (const { corners: [[x, y, z]], normal: [east, up, south], area } of convexHull(points)) {
    if (length(east, south) >= up * SLOPE.steepest) continue;
    const slope: Point = [-east / up, -south / up];
    const plane = { top: y + (middleX - x) * slope[0] + (middleZ - z) * slope[1], slope };
    const alike = planes.find((other) => isAlike(other.plane, plane));
    if (alike) alike.area += area * up;
    else planes.push({ plane, area: area * up });
  }
  return planes.sort((a, b) => b.area - a.area).slice(0, MOST_FACETS).map(({ plane }) => plane);
}

function isAlike({ slope: a }: Plane, { slope: b }: Plane): boolean {
  return length(a[0] - b[0], a[1] - b[1]) < SLOPE.finest;
}
