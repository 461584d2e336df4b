// Writes surfaces and lamps as one of a course's own model files.

import { Document, type Primitive, WebIO } from "@gltf-transform/core";
import { clamp } from "../../game/mod.ts";
import type { Fitting } from "./lamps.ts";
import { roundTo } from "./scene_object.ts";
import type { Surface, Vertex } from "./surfaces.ts";

const LARGEST_SHORT = 0xffff;

export function encodeModel(surfaces: Surface[], fittings: Fitting[]): Promise<Uint8Array> {
  const document = new Document(), mesh = document.createMesh("lod0");
  document.createBuffer();
  const scene = document.createScene().addChild(document.createNode("lod0").setMesh(mesh));
  const alike = Map.groupBy(surfaces, ({ coat }) => JSON.stringify({ ...coat, picture: null }));
  for (const group of alike.values()) {
    const { name, colour, roughness, glows, isTwoSided } = group[0].coat;
    const material = document.createMaterial(name)
      .setBaseColorFactor([...colour, 1])
      .setEmissiveFactor(glows ? colour : [0, 0, 0])
      .setMetallicFactor(0)
      .setRoughnessFactor(roughness)
      .setDoubleSided(isTwoSided);
    const corners = group.flatMap(({ vertices }) => vertices);
    mesh.addPrimitive(primitiveOf(document, corners).setMaterial(material));
  }
  for (const { position, rotation, extras } of fittings) {
    const socket = document.createNode("light").setTranslation(position).setRotation(rotation);
    scene.addChild(socket.setExtras(extras));
  }
  return new WebIO().writeBinary(document);
}

/** Rounded, so that copies of one shape make the same file however they were turned. */
function primitiveOf(document: Document, corners: Vertex[]): Primitive {
  const positions: number[] = [], normals: number[] = [], colours: number[] = [];
  const known = new Map<string, number>();
  const indices = corners.map((corner) => {
    const position = corner.position.map((metres) => roundTo(3, metres));
    const normal = corner.normal.map((part) => roundTo(3, part));
    const colour = corner.colour.map((part) => Math.round(LARGEST_SHORT * clamp(part, 0, 1)));
    return known.getOrInsertComputed([position, normal, colour].join(), () => {
      positions.push(...position);
      normals.push(...normal);
      colours.push(...colour);
      return known.size;
    });
  });
  const triples = (array: Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer>) =>
    document.createAccessor().setType("VEC3").setArray(array);
  const Indices = known.size < LARGEST_SHORT ? Uint16Array : Uint32Array;
  const primitive = document.createPrimitive()
    .setIndices(document.createAccessor().setArray(new Indices(indices)))
    .setAttribute("POSITION", triples(new Float32Array(positions)))
    .setAttribute("NORMAL", triples(new Float32Array(normals)));
  if (colours.every((part) => part === LARGEST_SHORT)) return primitive;
  return primitive.setAttribute("COLOR_0", triples(new Uint16Array(colours)).setNormalized(true));
}
