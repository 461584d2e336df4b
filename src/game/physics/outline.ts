// Convex outlines on the map, and the separating-axis test between two of them.

import { length } from "../exact.ts";

/** x, z, x, z... of the corners, clockwise on a map with north up. */
export type Outline = Float64Array;

/** The least move that parts two shapes: `depth` metres along the unit vector (x, z). */
export class Push {
  x = 0;
  z = 0;
  depth = 0;
}

/** Whether the outlines overlap. If so, `push` is how to move `a` out of `b`. */
export function overlap(a: Outline, b: Outline, push: Push): boolean {
  push.depth = Infinity;
  return overlapsEveryEdge(b, a, 1, push) && overlapsEveryEdge(a, b, -1, push);
}

function overlapsEveryEdge(edges: Outline, other: Outline, sign: number, push: Push): boolean {
  for (let to = 0, from = edges.length - 2; to < edges.length; from = to, to += 2) {
    const outX = edges[to + 1] - edges[from + 1];
    const outZ = edges[from] - edges[to];
    let reach = -Infinity;
    for (let corner = 0; corner < other.length; corner += 2) {
      const inside = (edges[to] - other[corner]) * outX +
        (edges[to + 1] - other[corner + 1]) * outZ;
      if (inside > reach) reach = inside;
    }
    if (reach <= 0) return false;
    const edgeLength = length(outX, outZ);
    // A hull that stands on end has edges of no length on the map.
    if (edgeLength > 1e-6 && reach < push.depth * edgeLength) {
      push.depth = reach / edgeLength;
      push.x = sign * outX / edgeLength;
      push.z = sign * outZ / edgeLength;
    }
  }
  return true;
}

/** Whether the place is inside the outline with each edge moved out by `margin` metres. */
export function contains(outline: Outline, x: number, z: number, margin = 0): boolean {
  for (let to = 0, from = outline.length - 2; to < outline.length; from = to, to += 2) {
    const outX = outline[to + 1] - outline[from + 1];
    const outZ = outline[from] - outline[to];
    const outside = (x - outline[to]) * outX + (z - outline[to + 1]) * outZ;
    if (outside > 0 && outside > margin * length(outX, outZ)) return false;
  }
  return true;
}
