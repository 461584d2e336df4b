// Reads a model's glTF file into the one vertex layout that `placing.wgsl` takes.
// `docs/models.md` describes what the file may hold.

import { vec3 } from "gl-matrix";
import { type Lamp, lampAt, type Numbers } from "../../course/mod.ts";
import { Failure, type Quat, type Vec3 } from "../../scene/mod.ts";
import { type Node, type Primitive, readGltf } from "./gltf.ts";
import { MATERIAL_NAMES, MATERIALS, WIDEST_TILE_METRES } from "./materials.ts";
import { type Binding, bindingOf, readSkeleton, type Skeleton } from "./skeleton.ts";

export const VERTEX_FORMATS: GPUVertexFormat[] = [
  "float32x3",
  "snorm8x4",
  "unorm8x4",
  "unorm8x4",
  "unorm8x4",
];
export const VERTEX_BYTES = 28;

/** A mesh's triangles are in this order: those that hide all, are cut out by leaves, and are clear. */
export const LAYERS = ["solid", "cut", "glass"] as const;
export type Layer = typeof LAYERS[number];

const FLAT_METRES = 0.06;

/** From the middle of a cube to each of its faces, edges and corners. */
const DIRECTIONS = [-1, 0, 1]
  .flatMap((x, _, steps) => steps.flatMap((y) => steps.map((z): Vec3 => [x, y, z])))
  .filter((direction) => direction.some(Boolean));

export interface Mesh {
  vertices: Uint8Array;
  indices: Record<Layer, number[]>;
  binding?: Binding;
}

export interface Socket {
  name: string;
  position: Vec3;
  rotation: Quat;
  scale: number;
}

/** A socket that holds a lamp. */
export type Fitting = Pick<Socket, "position" | "rotation"> & Lamp;

export interface ModelFile {
  /** Finest first. */
  levels: Mesh[];
  sockets: Socket[];
  fittings: Fitting[];
  /** Of a sphere round the model, whose middle is `middleHeight` above its origin. */
  radius: number;
  middleHeight: number;
  /** Whether none of it stands up from the ground. */
  isFlat: boolean;
  /** Its furthest point in each of `DIRECTIONS`: enough of its outline to frame it by. */
  extremes: Vec3[];
  skeleton?: Skeleton;
}

/** `own` is the file, for a model that a course brings with it. */
export function readModel(name: string, own?: Uint8Array): ModelFile {
  const file = new URL(`../../../assets/models/${name}.glb`, import.meta.url);
  try {
    const gltf = readGltf(own ?? Deno.readFileSync(file));
    const nodes = gltf.nodes.filter((_, index) => !gltf.skin?.joints.includes(index));
    const levels = nodes.filter(({ mesh }) => mesh).sort((a, b) => a.name < b.name ? -1 : 1)
      .map(({ mesh }) => ({ ...pack(mesh!), binding: gltf.skin && bindingOf(mesh!) }));
    const empties = nodes.filter(({ mesh }) => !mesh), extremes = extremesOf(levels[0]);
    return {
      levels,
      sockets: empties.map(({ name, position, rotation, scale }) => (
        { name, position, rotation, scale }
      )),
      fittings: empties.flatMap(fittingOf),
      ...bound(extremes),
      extremes,
      ...gltf.skin && { skeleton: readSkeleton(gltf) },
    };
  } catch (cause) {
    const reason = (cause as Error).message;
    if (own) {
      throw new Failure(`The course's model ${name} cannot be read: ${reason}\nExport it again.`);
    }
    throw new Failure(`The model assets/models/${name}.glb cannot be read: ${reason}\nRestore it.`);
  }
}

function fittingOf(node: Node): Fitting[] {
  const lamp = lampAt(node), { position, rotation } = node;
  return lamp ? [{ position, rotation, ...lamp }] : [];
}

function layerOf({ material: { name }, attributes }: Primitive): Layer {
  if (name.startsWith("glass")) return "glass";
  return name.startsWith("foliage") && attributes.TEXCOORD_0 ? "cut" : "solid";
}

function bound(corners: Vec3[]): Pick<ModelFile, "radius" | "middleHeight" | "isFlat"> {
  const [x, z] = [0, 2].map((axis) => Math.max(...corners.map((corner) => Math.abs(corner[axis]))));
  const heights = corners.map(([, y]) => y);
  const [bottom, top] = [Math.min(...heights), Math.max(...heights)];
  return {
    radius: vec3.length([x, (top - bottom) / 2, z]),
    middleHeight: (top + bottom) / 2,
    isFlat: top < FLAT_METRES,
  };
}

function extremesOf({ vertices }: Mesh): Vec3[] {
  const floats = new Float32Array(vertices.buffer);
  const places = DIRECTIONS.map((direction) => furthestIn(floats, direction));
  return [...new Set(places)].map((at) => [floats[at], floats[at + 1], floats[at + 2]]);
}

function furthestIn(floats: Float32Array, direction: Vec3): number {
  const x = direction[0], y = direction[1], z = direction[2];
  let best = 0, furthest = -Infinity;
  for (let at = 0; at < floats.length; at += VERTEX_BYTES / 4) {
    const out = x * floats[at] + y * floats[at + 1] + z * floats[at + 2];
    if (out <= furthest) continue;
    best = at;
    furthest = out;
  }
  return best;
}

/** A two-sided primitive's triangles go in both ways round, so one pipeline can cull back faces. */
function pack(primitives: Primitive[]): Mesh {
  const countOf = ({ attributes }: Primitive) => attributes.POSITION!.count;
  const total = primitives.reduce((sum, primitive) => sum + countOf(primitive), 0);
  const vertices = new Uint8Array(total * VERTEX_BYTES);
  const indices: Mesh["indices"] = { solid: [], cut: [], glass: [] };
  let first = 0;
  for (const primitive of primitives) {
    packVertices(primitive, vertices.buffer, first * VERTEX_BYTES);
    const own = primitive.indices.values;
    const layer = indices[layerOf(primitive)];
    const { isTwoSided } = primitive.material;
    for (let at = 0; at < own.length; at += 3) {
      const a = first + own[at], b = first + own[at + 1], c = first + own[at + 2];
      layer.push(a, b, c);
      if (isTwoSided) layer.push(c, b, a);
    }
    first += countOf(primitive);
  }
  return { vertices, indices };
}

function packVertices(primitive: Primitive, buffer: ArrayBuffer, start: number): void {
  const { name, colour: tint, roughness, isTwoSided, isEmissive } = primitive.material;
  const paint = name.startsWith("paint") ? 255 : 0;
  const crowd = name.startsWith("crowd") ? 255 : 0;
  const relief = Math.max(
    0,
    MATERIAL_NAMES.findIndex((known) =>
      name.replace("paint-stone", "crag").replace("paint-", "").startsWith(known)
    ),
  );
  const tile = 255 * (Object.values(MATERIALS)[relief] ?? MATERIALS.plain).metres /
    WIDEST_TILE_METRES;
  const gloss = 255 * (1 - roughness);
  const twoSided = isTwoSided ? 127 : 0;
  const glow = isEmissive && !name.startsWith("window") ? 255 : 0;
  const { POSITION, NORMAL, COLOR_0, _SWAY, TEXCOORD_0 } = primitive.attributes;

  const floats = new Float32Array(buffer, start);
  const signed = new Int8Array(buffer, start);
  const bytes = new Uint8ClampedArray(buffer, start);
  for (let vertex = 0, at = 0; vertex < POSITION!.count; vertex++, at += VERTEX_BYTES) {
    for (let axis = 0; axis < 3; axis++) {
      floats[at / 4 + axis] = partOf(POSITION, vertex, axis);
      signed[at + 12 + axis] = Math.round(127 * partOf(NORMAL, vertex, axis, axis % 2));
      bytes[at + 16 + axis] = 255 * (partOf(COLOR_0, vertex, axis, 1) * tint[axis]) ** (1 / 2.2);
    }
    signed[at + 15] = twoSided;
    bytes[at + 19] = tile;
    bytes[at + 20] = paint;
    bytes[at + 21] = gloss;
    bytes[at + 22] = 255 * partOf(_SWAY, vertex, 0);
    bytes[at + 23] = glow;
    bytes[at + 24] = 255 * partOf(TEXCOORD_0, vertex, 0);
    bytes[at + 25] = 255 * partOf(TEXCOORD_0, vertex, 1);
    bytes[at + 26] = relief;
    bytes[at + 27] = crowd;
  }
}

function partOf(attribute: Numbers | undefined, vertex: number, part: number, usual = 0): number {
  return attribute ? attribute.values[vertex * attribute.width + part] : usual;
}
