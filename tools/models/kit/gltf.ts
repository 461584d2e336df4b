// Writes finished meshes and their sockets as one binary glTF file.

import {
  Document,
  Extension,
  type Material,
  type Node,
  type Primitive,
  WebIO,
} from "@gltf-transform/core";
import { quat } from "gl-matrix";
import { type Finish, ROUGHNESS } from "./coat.ts";
import { ASTERN, crossAxes, keyOf, unit } from "./maths.ts";
import { addRig, bindVertices } from "./gltf_rig.ts";
import type { Face, Mesh, Vertex } from "./mesh.ts";
import type { Socket } from "./model.ts";
import type { Rig } from "./rig.ts";

/** Allows normals to be bytes. It adds nothing to a file but its name. */
class Quantization extends Extension {
  static override EXTENSION_NAME = "KHR_mesh_quantization";
  override readonly extensionName = Quantization.EXTENSION_NAME;
  read = () => this;
  write = () => this;
}

export const GLTF_IO = new WebIO().registerExtensions([Quantization]);

/** Each level becomes a root node named `lod0`, `lod1` and so on. */
export function encodeGlb(
  levels: readonly Mesh[],
  sockets: readonly Socket[],
  rig?: Rig,
): Promise<Uint8Array> {
  const document = new Document();
  document.createBuffer();
  document.createExtension(Quantization).setRequired(true);
  const scene = document.createScene();
  document.getRoot().setDefaultScene(scene);
  const skin = rig ? addRig(document, scene, rig) : null;
  levels.forEach((level, index) => {
    const mesh = document.createMesh(`lod${index}`);
    const alike = Map.groupBy(level.faces, (face) => `${face.finish} ${isCutOut(face)}`);
    for (const faces of alike.values()) {
      const material = materialOf(document, faces[0].finish, isCutOut(faces[0]));
      mesh.addPrimitive(primitiveOf(document, faces, rig).setMaterial(material));
    }
    scene.addChild(document.createNode(`lod${index}`).setMesh(mesh).setSkin(skin));
  });
  for (const socket of sockets) scene.addChild(nodeOf(document, socket));
  return GLTF_IO.writeBinary(document);
}

function isCutOut(face: Face): boolean {
  return face.vertices[0].leaf !== undefined;
}

function materialOf(document: Document, finish: Finish, isTwoSided: boolean): Material {
  const isAlike = (material: Material) =>
    material.getName() === finish && material.getDoubleSided() === isTwoSided;
  return document.getRoot().listMaterials().find(isAlike) ??
    document.createMaterial(finish)
      .setMetallicFactor(0)
      .setRoughnessFactor(ROUGHNESS[finish])
      .setDoubleSided(isTwoSided)
      .setAlphaMode(finish === "glass" ? "BLEND" : "OPAQUE")
      .setEmissiveFactor(finish.endsWith("glow") ? [1, 1, 1] : [0, 0, 0]);
}

function primitiveOf(document: Document, faces: readonly Face[], rig?: Rig): Primitive {
  const vertices: Vertex[] = [];
  const indexByKey = new Map<string, number>();
  const indices = faces.flatMap((face) => face.vertices).map((vertex) => {
    const { position, normal, colour, sway, leaf = [], bones = [] } = vertex;
    const key = keyOf([...position, ...normal, ...colour, sway, ...leaf]) + bones;
    if (!indexByKey.has(key)) indexByKey.set(key, vertices.push(vertex) - 1);
    return indexByKey.get(key)!;
  });
  const attribute = (
    type: "VEC3" | "VEC2" | "SCALAR",
    read: (vertex: Vertex) => readonly number[],
  ) => document.createAccessor().setType(type).setArray(new Float32Array(vertices.flatMap(read)));
  const colours = Uint8Array.from(
    vertices.flatMap(({ colour }) => colour),
    (channel) => Math.round(255 * Math.min(channel, 1)),
  );
  const normals = Int8Array.from(
    vertices.flatMap(({ normal }) => normal),
    (part) => Math.round(127 * part),
  );
  const primitive = document.createPrimitive()
    .setIndices(document.createAccessor().setArray(new Uint16Array(indices)))
    .setAttribute("POSITION", attribute("VEC3", ({ position }) => position))
    .setAttribute(
      "NORMAL",
      document.createAccessor().setType("VEC3").setArray(normals).setNormalized(true),
    )
    .setAttribute(
      "COLOR_0",
      document.createAccessor().setType("VEC3").setArray(colours).setNormalized(true),
    );
  if (vertices.some(({ sway }) => sway > 0)) {
    primitive.setAttribute("_SWAY", attribute("SCALAR", ({ sway }) => [Math.max(0, sway)]));
  }
  if (isCutOut(faces[0])) {
    primitive.setAttribute("TEXCOORD_0", attribute("VEC2", ({ leaf }) => leaf!));
  }
  if (rig) bindVertices(document, primitive, vertices, rig);
  return primitive;
}

function nodeOf(document: Document, socket: Socket): Node {
  const { name, position, facing = ASTERN, scale = 1, light } = socket;
  const back = unit(facing);
  const [x, y, z, w] = quat.fromMat3(quat.create(), [...crossAxes(back).flat(), ...back]);
  return document.createNode(name)
    .setTranslation([...position])
    .setRotation([x, y, z, w])
    .setExtras({ ...light })
    .setScale([scale, scale, scale]);
}
