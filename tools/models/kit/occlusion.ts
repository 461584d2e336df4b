// Ray tracing that finishes a mesh: it drops buried faces and bakes ambient occlusion.

import {
  add,
  between,
  cross,
  crossAxes,
  dot,
  keyOf,
  length,
  mean,
  multiply,
  repeat,
  subtract,
  sum,
  times,
  unit,
  type Vec3,
} from "./maths.ts";
import { areaOf, centreOf, type Face, type Mesh, type Vertex } from "./mesh.ts";

const RAY_COUNT = 48;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
const LIFT_METRES = 0.002;
/** What is left of a colour in the deepest corner: cool, and never black. */
const DEEPEST_SHADE: Vec3 = [0.26, 0.28, 0.38];
/** A grounded model is not seen along rays that fall more steeply than this. */
const STEEPEST_VIEW = -0.45;

interface Target {
  readonly corner: Vec3;
  readonly edges: readonly [Vec3, Vec3];
  readonly normal: Vec3;
  readonly centre: Vec3;
  readonly radius: number;
}

function isOpaque({ finish, vertices }: Face): boolean {
  return finish !== "glass" && vertices[0].leaf === undefined;
}

function targetOf(face: Face): Target {
  const [a, b, c] = face.vertices.map((vertex) => vertex.position);
  const edges = [subtract(b, a), subtract(c, a)] as const;
  const centre = centreOf(face);
  const radius = Math.max(...[a, b, c].map((corner) => length(subtract(corner, centre))));
  return { corner: a, edges, normal: cross(...edges), centre, radius };
}

/** Directions over the hemisphere about `normal`, cosine-weighted and the same every time. */
function raysAbout(normal: Vec3): Vec3[] {
  const [u, v] = crossAxes(normal);
  return repeat(RAY_COUNT, (index) => {
    const spread = Math.sqrt((index + 0.5) / RAY_COUNT);
    const angle = index * GOLDEN_ANGLE;
    return sum([
      times(u, Math.cos(angle) * spread),
      times(v, Math.sin(angle) * spread),
      times(normal, Math.sqrt(1 - spread * spread)),
    ]);
  });
}

/** Casts rays from a point on a face, and gives the distance that each travels. */
function look(
  from: Vec3,
  face: Face,
  targets: readonly Target[],
  reach: number,
): { ray: Vec3; distance: number }[] {
  const normal = unit(areaOf(face));
  const origin = add(from, times(normal, LIFT_METRES));
  const results = raysAbout(normal).map((ray) => ({ ray, distance: reach }));
  for (const target of targets) {
    const offset = subtract(target.centre, origin);
    if (dot(offset, normal) < -target.radius || length(offset) > reach + target.radius) continue;
    // Moller-Trumbore, arranged so that the rays share all three cross products.
    const start = subtract(origin, target.corner);
    const [forU, forV] = [cross(target.edges[1], start), cross(start, target.edges[0])];
    const height = dot(start, target.normal);
    for (const result of results) {
      const inverse = -1 / dot(result.ray, target.normal);
      const distance = height * inverse;
      if (!(distance > 0 && distance < result.distance)) continue;
      const [u, v] = [dot(result.ray, forU) * inverse, dot(result.ray, forV) * inverse];
      if (u >= 0 && v >= 0 && u + v <= 1) result.distance = distance;
    }
  }
  return results;
}

/** Drops the faces that no ray can leave, which are those inside other parts. */
export function withoutBuriedFaces(mesh: Mesh, grounded: boolean): Mesh {
  const targets = mesh.faces.filter(isOpaque).map(targetOf);
  return mesh.keep((face) => {
    if (face.vertices[0].leaf) return true;
    const corners = face.vertices.map((vertex) => vertex.position);
    const edges = corners.map((corner, index) => between(corner, corners[(index + 1) % 3], 0.5));
    const centre = centreOf(face);
    return [centre, ...corners, ...edges].some((point) =>
      look(between(point, centre, 0.05), face, targets, Infinity).some(({ ray, distance }) =>
        distance === Infinity && !(grounded && ray[1] < STEEPEST_VIEW)
      )
    );
  });
}

/** Darkens each vertex by how much of its sky the rest of the mesh hides. */
export function withOcclusion(mesh: Mesh, reach: number): Mesh {
  if (reach === 0) return mesh;
  const targets = mesh.faces.filter(isOpaque).map(targetOf);
  const weld = ({ position, normal }: Vertex) => keyOf([...position, ...normal]);
  const samples = mesh.faces.flatMap((face) =>
    face.vertices.map((vertex) => {
      // Sampled in from the corner, which is often sunk in a neighbouring part.
      const rays = look(between(vertex.position, centreOf(face), 0.4), face, targets, reach);
      const openness = rays.reduce((all, { distance }) => all + (distance / reach) ** 2, 0) /
        RAY_COUNT;
      return { key: weld(vertex), light: between(DEEPEST_SHADE, [1, 1, 1], openness) };
    })
  );
  const welded = Map.groupBy(samples, (sample) => sample.key);
  return mesh.edit((vertex, face) => {
    if (face.finish === "glow" || face.finish === "window" || vertex.leaf) return {};
    const light = mean(welded.get(weld(vertex))!.map((sample) => sample.light));
    return { colour: multiply(vertex.colour, light) };
  });
}
