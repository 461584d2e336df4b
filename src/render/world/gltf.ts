// What the renderer reads of a glTF file, with its references followed and its defaults filled in.

import { mat4 } from "gl-matrix";
import { Glb, type Numbers } from "../../course/mod.ts";
import type { Quat, Vec3 } from "../../scene/mod.ts";

// deno-fmt-ignore
const ATTRIBUTES = [
  "POSITION", "NORMAL", "COLOR_0", "TEXCOORD_0", "_SWAY", "JOINTS_0", "WEIGHTS_0",
] as const;
export type Attribute = typeof ATTRIBUTES[number];

export interface Material {
  name: string;
  colour: number[];
  roughness: number;
  isTwoSided: boolean;
  isEmissive: boolean;
}

export interface Primitive {
  attributes: Partial<Record<Attribute, Numbers>>;
  indices: Numbers;
  material: Material;
}

export interface Node {
  name: string;
  position: Vec3;
  rotation: Quat;
  scale: number;
  /** As places in the list of nodes. */
  children: number[];
  extras: unknown;
  mesh?: Primitive[];
}

export interface Channel {
  node: number;
  path: string;
  times: Float64Array;
  keys: Numbers;
}

export interface Gltf {
  nodes: Node[];
  skin?: { joints: number[]; inverseBinds: Numbers };
  animations: { name: string; channels: Channel[] }[];
}

/** The parts of the file that `Glb` does not vouch for. A course's own models have neither. */
interface Unchecked {
  skins?: { joints: number[]; inverseBindMatrices: number }[];
  animations?: {
    name: string;
    samplers: { input: number; output: number }[];
    channels: { sampler: number; target: { node: number; path: string } }[];
  }[];
}

/** A stranger's file must have passed the course's checks. */
export function readGltf(bytes: Uint8Array): Gltf {
  const glb = new Glb(bytes, Infinity), { nodes, meshes, materials, accessors } = glb.json;
  const { skins: [skin] = [], animations = [] } = glb.json as unknown as Unchecked;
  const read = (accessor: number) => glb.read(accessors[accessor]);
  const meshAt = (index: number) =>
    meshes[index].primitives.map(({ attributes, indices, material }): Primitive => ({
      attributes: Object.fromEntries(
        ATTRIBUTES.filter((name) => name in attributes)
          .map((name) => [name, read(attributes[name])]),
      ),
      indices: read(indices!),
      material: materialOf(materials[material ?? -1]),
    }));
  return {
    nodes: nodes.map((node) => ({
      name: node.name,
      ...placeOf(node),
      children: node.children,
      extras: node.extras,
      mesh: node.mesh === undefined ? undefined : meshAt(node.mesh),
    })),
    skin: skin && { joints: skin.joints, inverseBinds: read(skin.inverseBindMatrices) },
    animations: animations.map(({ name, samplers, channels }) => ({
      name,
      channels: channels.map(({ sampler, target }) => {
        const { input, output } = samplers[sampler];
        return { ...target, times: read(input).values, keys: read(output) };
      }),
    })),
  };
}

/** One element's components. */
export function elementOf({ values, width }: Numbers, index: number): number[] {
  return [...values.subarray(index * width, (index + 1) * width)];
}

function materialOf(material: Glb["json"]["materials"][number] = { name: "" }): Material {
  const { name, pbrMetallicRoughness: surface, emissiveFactor, doubleSided } = material;
  return {
    name,
    colour: surface?.baseColorFactor ?? [1, 1, 1],
    roughness: surface?.roughnessFactor ?? 1,
    isTwoSided: doubleSided === true,
    isEmissive: emissiveFactor?.some((part) => part > 0) ?? false,
  };
}

function placeOf(node: Glb["json"]["nodes"][number]) {
  const { translation = [0, 0, 0], rotation = [0, 0, 0, 1], scale = [1, 1, 1], matrix } = node;
  if (matrix) mat4.decompose(rotation, translation, scale, matrix);
  return { position: translation as Vec3, rotation: rotation as Quat, scale: scale[0] };
}
