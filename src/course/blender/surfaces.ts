// Turns a mesh into coloured triangles in a model's own metres.

import type { Mesh } from "@gltf-transform/core";
import { mat3, mat4, type ReadonlyMat4, vec2, vec3 } from "gl-matrix";
import { clamp } from "../../game/mod.ts";
import type { Vec3 } from "../../scene/mod.ts";
import type { Coat, Coats } from "./coats.ts";
import { isClosed, type Shape, trianglesOf } from "./geometry.ts";

/** Textured faces are cut up to hold more of their picture, but no finer than any of these. */
const FINEST = { metres: 0.25, pixels: 1, trianglesOfSurface: 4096 };
/** A vertex is sampled a little inside its face, so as not to take the colour beyond a seam. */
const INSET = 0.02;

export interface Vertex {
  position: Vec3;
  normal: Vec3;
  /** Linear. It multiplies the coat's. */
  colour: Vec3;
}

export interface Surface {
  coat: Coat;
  /** Three to a triangle. */
  vertices: Vertex[];
}

interface Corner extends Vertex {
  place: [number, number];
}

export function surfacesOf(mesh: Mesh, matrix: ReadonlyMat4, coats: Coats): Surface[] {
  const shapes = trianglesOf(mesh, matrix), isSealed = isClosed(shapes);
  return shapes.map((shape) => {
    const coat = coats.of(shape.primitive.getMaterial());
    const faces = facesOf(shape, matrix, coat), cuts = cutsFor(faces, coat);
    const vertices = coat.picture ? faces.flatMap((face) => paint(face, cuts, coat)) : faces.flat();
    // Blender's materials are two-sided unless told, which doubles what is drawn.
    return { coat: { ...coat, isTwoSided: coat.isTwoSided && !isSealed }, vertices };
  });
}

function facesOf(
  { primitive, points, indices }: Shape,
  matrix: ReadonlyMat4,
  coat: Coat,
): Corner[][] {
  const [normals, colours, places] = ["NORMAL", "COLOR_0", coat.picture?.places ?? ""]
    .map((name) => primitive.getAttribute(name));
  const turn = mat3.normalFromMat4(mat3.create(), matrix);
  const order = mat4.determinant(matrix) < 0 ? [2, 1, 0] : [0, 1, 2];
  return Array.from({ length: indices.length / 3 }, (_, face) => {
    const corners = order.map((corner) => indices[3 * face + corner]);
    const [a, b, c] = corners.map((index) => points[index]);
    const flat = vec3.cross([0, 0, 0], vec3.sub([0, 0, 0], b, a), vec3.sub([0, 0, 0], c, a));
    return corners.map((index): Corner => {
      const normal = normals && turn
        ? vec3.transformMat3([0, 0, 0], normals.getElement(index, [0, 0, 0]), turn)
        : flat;
      return {
        position: points[index],
        normal: vec3.normalize([0, 0, 0], normal) as Vec3,
        colour: (colours?.getElement(index, [1, 1, 1]).slice(0, 3) ?? [1, 1, 1]) as Vec3,
        place: places?.getElement(index, [0, 0]) ?? [0, 0],
      };
    });
  });
}

/** Every edge is cut into as many pieces, so that neighbouring faces still meet. */
function cutsFor(faces: Corner[][], { picture }: Coat): number {
  if (!picture) return 1;
  let cuts = 1;
  for (const face of faces) {
    face.forEach((from, corner) => {
      const to = face[(corner + 1) % 3];
      const pixels = vec2.distance(from.place, to.place) * picture.sidePixels;
      const metres = vec3.distance(from.position, to.position);
      cuts = Math.max(cuts, Math.min(metres / FINEST.metres, pixels / FINEST.pixels) || 1);
    });
  }
  const most = Math.sqrt(FINEST.trianglesOfSurface / faces.length);
  return Math.floor(clamp(cuts, 1, Math.max(1, most)));
}

function paint(face: Corner[], cuts: number, { picture }: Coat): Vertex[] {
  const mix = <Key extends keyof Corner>(key: Key, shares: number[]) =>
    face[0][key].map((_, axis) =>
      face.reduce((sum, corner, index) => sum + corner[key][axis] * shares[index], 0)
    ) as Corner[Key];
  const vertexAt = (b: number, c: number): Vertex => {
    const shares = [1 - (b + c) / cuts, b / cuts, c / cuts];
    const inside = shares.map((share) => share + (1 / 3 - share) * INSET);
    const sample = picture!.colourAt(...mix("place", inside));
    return {
      position: mix("position", shares),
      normal: vec3.normalize([0, 0, 0], mix("normal", shares)) as Vec3,
      colour: vec3.multiply(sample, sample, mix("colour", shares)) as Vec3,
    };
  };
  const vertices: Vertex[] = [];
  for (let b = 0; b < cuts; b++) {
    for (let c = 0; b + c < cuts; c++) {
      const [alongB, alongC] = [vertexAt(b + 1, c), vertexAt(b, c + 1)];
      vertices.push(vertexAt(b, c), alongB, alongC);
      if (b + c < cuts - 1) vertices.push(alongB, vertexAt(b + 1, c + 1), alongC);
    }
  }
  return vertices;
}
