// Reads the shapes of meshes.

import { type Mesh, Primitive } from "@gltf-transform/core";
import { type ReadonlyMat4, vec3 } from "gl-matrix";
import type { Vec3 } from "../../scene/mod.ts";

/** A primitive's vertices, moved by a matrix, and the order in which they are joined. */
export interface Shape {
  primitive: Primitive;
  points: Vec3[];
  indices: number[];
}

export function trianglesOf(mesh: Mesh | null, matrix: ReadonlyMat4): Shape[] {
  return shapesOf(mesh, matrix, Primitive.Mode.TRIANGLES, 3);
}

/** Those that belong to no face. Blender exports a curve as these too. */
export function looseEdgesOf(mesh: Mesh | null, matrix: ReadonlyMat4): [Vec3, Vec3][] {
  return shapesOf(mesh, matrix, Primitive.Mode.LINES, 2).flatMap(({ points, indices }) =>
    indices.flatMap((from, at): [Vec3, Vec3][] => (
      at % 2 ? [] : [[points[from], points[indices[at + 1]]]]
    ))
  );
}

export function countTriangles(mesh: Mesh | null): number {
  const counts = (mesh?.listPrimitives() ?? [])
    .map((each) => (each.getIndices() ?? each.getAttribute("POSITION"))?.getCount() ?? 0);
  return counts.reduce((sum, count) => sum + count, 0) / 3;
}

/** The same for vertices that the exporter has split at a sharp edge or a seam. */
export function weldKey(point: Vec3): string {
  return point.map((metres) => Math.round(metres * 1000)).join();
}

/** The vertices of each part that touches no other. */
export function islandsOf(shapes: Shape[]): Vec3[][] {
  const vertices = new Map<string, { point: Vec3; neighbours: string[] }>();
  for (const { points, indices } of shapes) {
    const keys = points.map(weldKey);
    indices.forEach((index, at) => {
      const next = indices[at % 3 === 2 ? at - 2 : at + 1];
      vertices.getOrInsert(keys[index], { point: points[index], neighbours: [] })
        .neighbours.push(keys[next]);
    });
  }
  const islands: Vec3[][] = [];
  for (const first of vertices.keys()) {
    const reached = new Set([first]), island: Vec3[] = [];
    for (const key of reached) {
      const { point, neighbours } = vertices.get(key)!;
      island.push(point);
      for (const next of neighbours) reached.add(next);
      vertices.delete(key);
    }
    islands.push(island);
  }
  return islands;
}

/** Whether every edge has a face on each side, so that no face can be seen from behind. */
export function isClosed(shapes: Shape[]): boolean {
  const edges = shapes.flatMap(({ points, indices }) => {
    const keys = points.map(weldKey);
    return indices.map((index, at) => [keys[index], keys[indices[at % 3 === 2 ? at - 2 : at + 1]]]);
  });
  const known = new Set(edges.map((edge) => edge.join(" ")));
  return edges.every((edge) => known.has(edge.toReversed().join(" ")));
}

/** A face or an edge that names a vertex which is missing, or is nowhere, is left out. */
function shapesOf(mesh: Mesh | null, matrix: ReadonlyMat4, mode: number, corners: number): Shape[] {
  const primitives = mesh?.listPrimitives().filter((each) => each.getMode() === mode) ?? [];
  return primitives.map((primitive) => {
    const positions = primitive.getAttribute("POSITION");
    const points = Array.from({ length: positions?.getCount() ?? 0 }, (_, index) => (
      vec3.transformMat4([0, 0, 0], positions!.getElement(index, [0, 0, 0]), matrix) as Vec3
    ));
    const given = Array.from<number>(primitive.getIndices()?.getArray() ?? points.keys());
    const isSound = given.map((index) => points[index]?.every(Number.isFinite));
    const indices = given.filter((_, at) => {
      const first = at - at % corners;
      return isSound[first] && isSound[first + 1] && isSound[first + corners - 1];
    });
    return { primitive, points, indices };
  }).filter(({ indices }) => indices.length > 0);
}
