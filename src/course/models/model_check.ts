// A course's own models may come from a stranger, so each must be plain triangles of a sane size
// before the renderer sees it.

import { Failure } from "../../scene/mod.ts";
import type { Part } from "../parts.ts";
import { COMPONENT, Glb, type Gltf } from "./glb.ts";
import { lampAt } from "./lamp.ts";

const MOST_MODEL_METRES = 4096;
const MOST_JSON_BYTES = 500_000;
const MOST_LEVELS = 3;
const TRIANGLES = 4;
/** It lets normals be bytes, as they are in the kit. */
const ALLOWED_EXTENSION = "KHR_mesh_quantization";
const UNUSABLE = ["images", "textures", "skins", "animations"];

/** What a model costs to hold and to draw, over all its levels of detail. */
export interface Cost {
  triangles: number;
  vertices: number;
  sockets: number;
  entries: number;
}

/**
 * The cost is known before any vertex is read, and `afford` may throw. The lamps of a model that is
 * never placed are never read.
 */
export function checkModel(
  { path, bytes }: Part,
  isPlaced: boolean,
  afford: (cost: Cost) => void,
): Cost {
  try {
    const glb = new Glb(bytes, MOST_JSON_BYTES), { nodes, meshes, accessors } = glb.json;
    checkPlain(glb.json);
    glb.checkData();
    const levels = nodes.flatMap(({ mesh }) => mesh === undefined ? [] : [meshes[mesh]]);
    if (levels.length < 1 || levels.length > MOST_LEVELS || levels.some((l) => !l?.primitives[0])) {
      throw new Error(`it needs 1 to ${MOST_LEVELS} meshes, one for each level of detail`);
    }
    const primitives = levels.flatMap(({ primitives }) => primitives);
    const total = (accessorOf: (primitive: Primitive) => number | undefined) =>
      primitives.reduce((sum, each) => sum + (accessors[accessorOf(each) ?? -1]?.count ?? 0), 0);
    const cost = {
      triangles: total(({ indices }) => indices) / 3,
      vertices: total(({ attributes }) => attributes.POSITION),
      sockets: nodes.length - levels.length,
      entries: glb.entries,
    };
    afford(cost);
    for (const primitive of primitives) checkPrimitive(primitive, glb);
    if (isPlaced) nodes.filter(({ mesh }) => mesh === undefined).forEach(lampAt);
    return cost;
  } catch (error) {
    if (error instanceof Failure) throw error;
    throw new Failure(
      `${path} cannot be used: ${(error as Error).message}.\n` +
        "`spindrift course import` makes suitable models from a Blender scene.",
    );
  }
}

type Primitive = Gltf["meshes"][number]["primitives"][number];

function checkPlain(json: Gltf): void {
  const extension = [...json.extensionsUsed, ...json.extensionsRequired]
    .find((name) => name !== ALLOWED_EXTENSION);
  if (extension !== undefined) throw new Error("it uses an extension of glTF");
  const unusable = UNUSABLE.find((list) => String(json[list] ?? "") !== "");
  if (unusable) throw new Error(`it has ${unusable}`);
  if (json.accessors.some(({ sparse, bufferView }) => sparse || bufferView === undefined)) {
    throw new Error("it has sparse data");
  }
  if (json.meshes.some(({ primitives }) => primitives.some(({ targets }) => targets))) {
    throw new Error("it has shape keys");
  }
  if (json.nodes.some(({ children }) => children.length > 0)) throw new Error("it nests nodes");
  const numbers = json.nodes.flatMap((
    { translation = [], scale = [], matrix = [] },
  ) => [...translation, ...scale, ...matrix]);
  if (!numbers.every(isWithinReach)) throw new Error("one of its nodes is too large or far away");
}

function checkPrimitive({ attributes, indices = -1, mode }: Primitive, glb: Glb): void {
  const { accessors } = glb.json;
  const [corners, positions] = [accessors[indices], accessors[attributes.POSITION]];
  const isPlain = mode === TRIANGLES && corners?.type === "SCALAR" && corners.count % 3 === 0 &&
    !corners.normalized &&
    [COMPONENT.byte, COMPONENT.short, COMPONENT.integer].includes(corners.componentType) &&
    positions?.type === "VEC3" && positions.componentType === COMPONENT.float &&
    corners.count > 0 && "NORMAL" in attributes &&
    Object.values(attributes).every((index) => accessors[index]?.count === positions.count);
  if (!isPlain) throw new Error("it must be indexed triangles with POSITION and NORMAL");
  if (glb.read(corners).values.some((corner) => corner >= positions.count)) {
    throw new Error("its triangles use vertices that it lacks");
  }
  if (!glb.read(positions).values.every(isWithinReach)) {
    throw new Error(`it reaches more than ${MOST_MODEL_METRES} m from its origin`);
  }
}

function isWithinReach(metres: number): boolean {
  return Math.abs(metres) <= MOST_MODEL_METRES;
}
