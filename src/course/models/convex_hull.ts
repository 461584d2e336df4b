// Convex hulls, on the map and in space.

import { vec3 } from "gl-matrix";
import type { Point, Vec3 } from "../../scene/mod.ts";

/** A point must stand this far out of a hull to become one of its corners. */
const PROUD_METRES = 0.002;

export interface Face {
  /** Anticlockwise from outside. */
  corners: Vec3[];
  /** Outwards. */
  normal: Vec3;
  area: number;
}

/** Clockwise on the map. Fewer than three if the places are all in line. */
export function outlineOf(places: Point[]): Point[] {
  const sorted = places.toSorted((a, b) => a[0] - b[0] || a[1] - b[1]);
  const chain = (along: Point[]) => {
    const kept: Point[] = [];
    for (const place of along) {
      while (kept.length > 1 && !turnsRight(kept.at(-2)!, kept.at(-1)!, place)) kept.pop();
      kept.push(place);
    }
    return kept.slice(0, -1);
  };
  return [...chain(sorted), ...chain(sorted.toReversed())];
}

function turnsRight([ax, az]: Point, [bx, bz]: Point, [cx, cz]: Point): boolean {
  return (bx - ax) * (cz - az) - (bz - az) * (cx - ax) > PROUD_METRES * PROUD_METRES;
}

/**
 * Takes in the point that stands furthest out until none does, so a hull that runs out of corners
 * lacks only those that matter least. Points in one plane give that plane's two sides, and points
 * in line give no faces.
 */
export function convexHull(points: Vec3[], mostCorners = Infinity): Face[] {
  const a = furthest(points, (point) => vec3.squaredDistance(point, points[0]));
  const b = furthest(points, (point) => vec3.squaredDistance(point, a));
  const c = furthest(points, (point) => faceOf(a, b, point).area);
  let faces = [faceOf(a, b, c), faceOf(c, b, a)];
  if (faces[0].area < PROUD_METRES * PROUD_METRES) return [];
  const proudness = (point: Vec3) =>
    faces.reduce((most, face) => Math.max(most, heightOver(face, point)), 0);
  for (let corners = 3, outside = points; corners < mostCorners; corners++) {
    const point = furthest(outside, proudness);
    if (proudness(point) < PROUD_METRES) break;
    faces = reachOutTo(point, faces);
    outside = outside.filter((other) => other === point || proudness(other) >= PROUD_METRES);
  }
  return faces;
}

/** The faces that the point looks down on make way for a fan from their rim. */
function reachOutTo(point: Vec3, faces: Face[]): Face[] {
  const isHidden = (face: Face) => heightOver(face, point) < PROUD_METRES / 1000;
  const edges = faces.filter((face) => !isHidden(face))
    .flatMap(({ corners }) => corners.map((from, at) => [from, corners[(at + 1) % 3]]));
  const rim = edges.filter(([from, to]) => !edges.some(([a, b]) => a === to && b === from));
  return [...faces.filter(isHidden), ...rim.map(([from, to]) => faceOf(from, to, point))];
}

function faceOf(a: Vec3, b: Vec3, c: Vec3): Face {
  const normal: Vec3 = [0, 0, 0];
  vec3.cross(normal, vec3.subtract([0, 0, 0], b, a), vec3.subtract([0, 0, 0], c, a));
  const area = vec3.length(normal) / 2;
  return { corners: [a, b, c], normal: vec3.normalize(normal, normal) as Vec3, area };
}

function heightOver({ corners, normal }: Face, point: Vec3): number {
  return vec3.dot(normal, point) - vec3.dot(normal, corners[0]);
}

export function furthest<Item>(items: Item[], measure: (item: Item) => number): Item {
  let best = items[0], most = -Infinity;
  for (const item of items) {
    const size = measure(item);
    if (size > most) [best, most] = [item, size];
  }
  return best;
}
