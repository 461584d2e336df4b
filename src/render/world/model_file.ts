// Reads a model's glTF file into the one vertex layout that `placing.wgsl` takes.
// `docs/models.md` describes what the file may hold.

import { type Node, type Primitive, type Root, WebIO } from "@gltf-transform/core";
import { vec3 } from "gl-matrix";
import { type Colour, colourFromHex, Failure, type Quat, type Vec3 } from "../../scene/mod.ts";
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
export interface Fitting extends Pick<Socket, "position" | "rotation"> {
  colour: Colour;
  metres: number;
  coneDegrees?: number;
  turnsPerSecond?: number;
  always?: boolean;
}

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
export async function readModel(name: string, own?: Uint8Array): Promise<ModelFile> {
  const file = new URL(`../../../assets/models/${name}.glb`, import.meta.url);
  try {
    const root = await rootOf(own ?? Deno.readFileSync(file));
    const [skin] = root.listSkins(), joints = skin?.listJoints() ?? [];
    const nodes = root.listNodes().filter((node) => !joints.includes(node));
    const levels = nodes.filter((node) => node.getMesh())
      .sort((a, b) => a.getName() < b.getName() ? -1 : 1)
      .map((node) => node.getMesh()!.listPrimitives());
    const sockets = nodes.filter((node) => !node.getMesh()).map((node) => ({
      name: node.getName(),
      position: node.getTranslation(),
      rotation: node.getRotation(),
      scale: node.getScale()[0],
    }));
    const fittings = nodes.filter((node) => !node.getMesh() && node.getName().startsWith("light"))
      .map(fittingOf);
    const meshes = levels.map(pack);
    return {
      levels: meshes,
      sockets,
      fittings,
      ...bound(levels[0]),
      extremes: extremesOf(meshes[0]),
      ...skin && { skeleton: readSkeleton(skin, root.listAnimations()) },
    };
  } catch (cause) {
    const reason = (cause as Error).message;
    if (own) {
      throw new Failure(`The course's model ${name} cannot be read: ${reason}\nExport it again.`);
    }
    throw new Failure(`The model assets/models/${name}.glb cannot be read: ${reason}\nRestore it.`);
  }
}

async function rootOf(bytes: Uint8Array): Promise<Root> {
  const io = new WebIO(), { json, resources } = await io.binaryToJSON(bytes);
  // Quantised attributes are read like any others, so the library need not know of them.
  for (const list of ["extensionsRequired", "extensionsUsed"] as const) {
    json[list] = json[list]?.filter((name) => name !== "KHR_mesh_quantization");
  }
  return (await io.readJSON({ json, resources })).getRoot();
}

function fittingOf(node: Node): Fitting {
  const { colour = "#ffe0a0", metres = 12, coneDegrees, turnsPerSecond, always } = node.getExtras();
  const isWithin = (value: unknown, least: number, most: number) =>
    typeof value === "number" && value >= least && value <= most;
  if (
    !/^#[\da-f]{6}$/i.test(`${colour}`) || !isWithin(metres, 0.1, 1000) ||
    !isWithin(coneDegrees ?? 1, 1, 180) || !isWithin(turnsPerSecond ?? 0, -10, 10)
  ) {
    throw new Error(
      `${node.getName()} needs a colour such as "#ffe0a0", metres from 0.1 to 1000, ` +
        "and if it has them, coneDegrees from 1 to 180 and turnsPerSecond from -10 to 10",
    );
  }
  const place = { position: node.getTranslation(), rotation: node.getRotation() };
  const shape = { metres, coneDegrees, turnsPerSecond, always: always === true };
  return { ...place, ...shape, colour: colourFromHex(`${colour}`) } as Fitting;
}

function layerOf(primitive: Primitive): Layer {
  const name = primitive.getMaterial()?.getName() ?? "";
  if (name.startsWith("glass")) return "glass";
  return name.startsWith("foliage") && primitive.getAttribute("TEXCOORD_0") ? "cut" : "solid";
}

function bound(primitives: Primitive[]): Pick<ModelFile, "radius" | "middleHeight" | "isFlat"> {
  const corners = primitives.flatMap((primitive) => {
    const positions = primitive.getAttribute("POSITION")!;
    return [positions.getMin([]), positions.getMax([])];
  });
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
  const indices: Mesh["indices"] = { solid: [], cut: [], glass: [] };
  let first = 0;
  for (const primitive of primitives) {
    packVertices(primitive, vertices.buffer, first * VERTEX_BYTES);
    const own = primitive.getIndices()!.getArray()!;
    const layer = indices[layerOf(primitive)];
    const isTwoSided = primitive.getMaterial()?.getDoubleSided();
    for (let at = 0; at < own.length; at += 3) {
      const a = first + own[at], b = first + own[at + 1], c = first + own[at + 2];
      layer.push(a, b, c);
      if (isTwoSided) layer.push(c, b, a);
    }
    first += countOf(primitive);
  }
  return { vertices, indices, binding: bindingOf(primitives) };
}

function packVertices(primitive: Primitive, buffer: ArrayBuffer, start: number): void {
  const material = primitive.getMaterial();
  const tint = material?.getBaseColorFactor() ?? [1, 1, 1];
  const name = material?.getName() ?? "";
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
  const gloss = 255 * (1 - (material?.getRoughnessFactor() ?? 1));
  const twoSided = material?.getDoubleSided() ? 127 : 0;
  const glow = !name.startsWith("window") && material?.getEmissiveFactor().some((part) => part > 0)
    ? 255
    : 0;
  const [positions, normals, colours, sways, places] = [
    "POSITION",
    "NORMAL",
    "COLOR_0",
    "_SWAY",
    "TEXCOORD_0",
  ].map((
    name,
  ) => primitive.getAttribute(name));

  const floats = new Float32Array(buffer, start);
  const signed = new Int8Array(buffer, start);
  const bytes = new Uint8ClampedArray(buffer, start);
  const position = [0, 0, 0], normal = [0, 1, 0], colour = [1, 1, 1, 1], place = [0, 0];
  for (let vertex = 0, at = 0; vertex < positions!.getCount(); vertex++, at += VERTEX_BYTES) {
    floats.set(positions!.getElement(vertex, position), at / 4);
    normals?.getElement(vertex, normal);
    colours?.getElement(vertex, colour);
    places?.getElement(vertex, place);
    for (let axis = 0; axis < 3; axis++) {
      signed[at + 12 + axis] = Math.round(127 * normal[axis]);
      bytes[at + 16 + axis] = 255 * (colour[axis] * tint[axis]) ** (1 / 2.2);
    }
    signed[at + 15] = twoSided;
    bytes[at + 19] = tile;
    bytes[at + 20] = paint;
    bytes[at + 21] = gloss;
    bytes[at + 22] = 255 * (sways?.getScalar(vertex) ?? 0);
    bytes[at + 23] = glow;
    bytes[at + 24] = 255 * place[0];
    bytes[at + 25] = 255 * place[1];
    bytes[at + 26] = relief;
    bytes[at + 27] = crowd;
  }
}
