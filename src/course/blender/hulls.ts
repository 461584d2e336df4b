// What an object collides as: the convex hull of each of its loose parts.

import { type ReadonlyMat4, vec3 } from "gl-matrix";
import type { Vec3 } from "../../scene/mod.ts";
import { convexHull } from "../models/convex_hull.ts";
import { MOST_HULL_POINTS, MOST_HULLS_OF_MODEL } from "../schema.ts";
import { islandsOf, trianglesOf } from "./geometry.ts";
import { roundTo, type SceneObject } from "./scene_object.ts";

/** A flat part is made this thick, and one that is smaller than this is too small to hit. */
const THINNEST_METRES = 0.2;

const CUBE = [-1, 1].flatMap((x, _, sides) =>
  sides.flatMap((y) => sides.map((z): Vec3 => [x, y, z]))
);

/** An empty collides as the cube that Blender can show it as. */
export function hullsOf(object: SceneObject, matrix: ReadonlyMat4): Vec3[][] {
  const parts = object.mesh
    ? islandsOf(trianglesOf(object.mesh, matrix))
    : [CUBE.map((corner) => vec3.transformMat4([0, 0, 0], corner, matrix) as Vec3)];
  const large = parts.filter((part) =>
    part.some((at) => vec3.distance(at, part[0]) > THINNEST_METRES)
  );
  if (large.length > MOST_HULLS_OF_MODEL) {
    throw object.failure(
      `has more than ${MOST_HULLS_OF_MODEL} loose parts to collide as. ` +
        'Give it a few simple children marked "collider" instead',
    );
  }
  return large.map(cornersOf).filter((corners) => corners.length > 0);
}

function cornersOf(points: Vec3[]): Vec3[] {
  let faces = convexHull(points, MOST_HULL_POINTS);
  if (faces.length === 2) {
    const { normal } = faces[0], metres = normal[1] > 0 ? -THINNEST_METRES : THINNEST_METRES;
    const beneath = points.map((at) => vec3.scaleAndAdd([0, 0, 0], at, normal, metres) as Vec3);
    faces = convexHull([...points, ...beneath], MOST_HULL_POINTS);
  }
  const corners = new Set(faces.flatMap(({ corners }) => corners));
  return [...corners].map((corner) => corner.map((metres) => roundTo(3, metres)) as Vec3)
    .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
}
