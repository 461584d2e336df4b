// Reads a model's glTF file into the one vertex layout that `model.wgsl` takes.
// `docs/courses.md` describes what the file may hold.

import { type Primitive, WebIO } from "@gltf-transform/core";
import { vec3 } from "gl-matrix";
import { Failure, type Quat, type Vec3 } from "../../scene/mod.ts";

export const VERTEX_FORMATS: GPUVertexFormat[] = ["float32x3", "snorm8x4", "unorm8x4", "unorm8x4"];
export const VERTEX_BYTES = 24;

/** From the middle of a cube to each of its faces, edges and corners. */
const DIRECTIONS = [-1, 0, 1]
  .flatMap((x, _, steps) => steps.flatMap((y) => steps.map((z): Vec3 => [x, y, z])))
  .filter((direction) => direction.some(Boolean));

export interface Mesh {
  vertices: Uint8Array;
  indices: number[];
}

export interface Socket {
  name: string;
  position: Vec3;
  rotation: Quat;
  scale: number;
}

export interface ModelFile {
  /** Finest first. */
  levels: Mesh[];
  sockets: Socket[];
  /** Of a sphere round the model, whose middle is `middleHeight` above its origin. */
  radius: number;
  middleHeight: number;
  /** Its furthest point in each of `DIRECTIONS`: enough of its outline to frame it by. */
  extremes: Vec3[];
}

export async function readModel(name: string): Promise<ModelFile> {
  const file = new URL(`../../../assets/models/${name}.glb`, import.meta.url);
  try {
    const nodes = (await new WebIO().readBinary(Deno.readFileSync(file))).getRoot().listNodes();
    const levels = nodes.filter((node) => node.getMesh())
      .sort((a, b) => a.getName().localeCompare(b.getName()))
      .map((node) => node.getMesh()!.listPrimitives());
    const sockets = nodes.filter((node) => !node.getMesh()).map((node) => ({
      name: node.getName(),
      position: node.getTranslation(),
      rotation: node.getRotation(),
      scale: node.getScale()[0],
    }));
    const meshes = levels.map(pack);
    return { levels: meshes, sockets, ...bound(levels[0]), extremes: extremesOf(meshes[0]) };
  } catch (cause) {
    const reason = (cause as Error).message;
    throw new Failure(`The model assets/models/${name}.glb cannot be read: ${reason}\nRestore it.`);
  }
}

function bound(primitives: Primitive[]): Pick<ModelFile, "radius" | "middleHeight"> {
  const corners = primitives.flatMap((primitive) => {
    const positions = primitive.getAttribute("POSITION")!;
    return [positions.getMin([]), positions.getMax([])];
  });
  const [x, z] = [0, 2].map((axis) => Math.max(...corners.map((corner) => Math.abs(corner[axis]))));
  const heights = corners.map(([, y]) => y);
  const [bottom, top] = [Math.min(...heights), Math.max(...heights)];
  return { radius: vec3.length([x, (top - bottom) / 2, z]), middleHeight: (top + bottom) / 2 };
}

function extremesOf({ vertices }: Mesh): Vec3[] {
  const floats = new Float32Array(vertices.buffer);
  const places = DIRECTIONS.map(([x, y, z]) => {
    let best = 0, furthest = -Infinity;
    for (let at = 0; at < floats.length; at += VERTEX_BYTES / 4) {
      const out = x * floats[at] + y * floats[at + 1] + z * floats[at + 2];
      if (out > furthest) [best, furthest] = [at, out];
    }
    return best;
  });
  return [...new Set(places)].map((at) => [floats[at], floats[at + 1], floats[at + 2]]);
}

/** A two-sided primitive's triangles go in both ways round, so one pipeline can cull back faces. */
function pack(primitives: Primitive[]): Mesh {
  const countOf = (primitive: Primitive) => primitive.getAttribute("POSITION")!.getCount();
  const total = primitives.reduce((sum, primitive) => sum + countOf(primitive), 0);
  const vertices = new Uint8Array(total * VERTEX_BYTES);
  const indices: number[] = [];
  let first = 0;
  for (const primitive of primitives) {
    packVertices(primitive, vertices.buffer, first * VERTEX_BYTES);
    const own = primitive.getIndices()!.getArray()!;
    const isTwoSided = primitive.getMaterial()?.getDoubleSided();
    for (let at = 0; at < own.length; at += 3) {
      const a = first + own[at], b = first + own[at + 1], c = first + own[at + 2];
      indices.push(a, b, c);
      if (isTwoSided) indices.push(c, b, a);
    }
    first += countOf(primitive);
  }
  return { vertices, indices };
}

function packVertices(primitive: Primitive, buffer: ArrayBuffer, start: number): void {
  const material = primitive.getMaterial();
  const tint = material?.getBaseColorFactor() ?? [1, 1, 1];
  const paint = material?.getName().startsWith("paint") ? 255 : 0;
  const gloss = 255 * (1 - (material?.getRoughnessFactor() ?? 1));
  const twoSided = material?.getDoubleSided() ? 127 : 0;
  const glow = material?.getEmissiveFactor().some((part) => part > 0) ? 255 : 0;
  const [positions, normals, colours, sways] = ["POSITION", "NORMAL", "COLOR_0", "_SWAY"].map((
    name,
  ) => primitive.getAttribute(name));

  const floats = new Float32Array(buffer, start);
  const signed = new Int8Array(buffer, start);
  const bytes = new Uint8ClampedArray(buffer, start);
  const position = [0, 0, 0], normal = [0, 1, 0], colour = [1, 1, 1, 1];
  for (let vertex = 0, at = 0; vertex < positions!.getCount(); vertex++, at += VERTEX_BYTES) {
    floats.set(positions!.getElement(vertex, position), at / 4);
    normals?.getElement(vertex, normal);
    colours?.getElement(vertex, colour);
    for (let axis = 0; axis < 3; axis++) {
      signed[at + 12 + axis] = Math.round(127 * normal[axis]);
      bytes[at + 16 + axis] = 255 * (colour[axis] * tint[axis]) ** (1 / 2.2);
    }
    signed[at + 15] = twoSided;
    bytes[at + 20] = paint;
    bytes[at + 21] = gloss;
    bytes[at + 22] = 255 * (sways?.getScalar(vertex) ?? 0);
    bytes[at + 23] = glow;
  }
}
