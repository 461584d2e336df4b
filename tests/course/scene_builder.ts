// Writes small glTF scenes, as Blender would export them.

import { Buffer } from "node:buffer";
import { Document, WebIO } from "@gltf-transform/core";

export class SceneBuilder {
  readonly document = new Document();
  readonly scene = this.document.createScene();

  constructor() {
    this.document.createBuffer();
  }

  /** A level terrain, a start and three gates. */
  static ring(height = 2) {
    const builder = new SceneBuilder();
    builder.add("Land", [0, height, 0], { terrain: 1 }).setMesh(builder.square(300));
    builder.add("Start", [-90, 0, 0], { start: 1 });
    [[0, -90], [90, 0], [0, 90]].forEach(([x, z], at) => {
      builder.add(`Gate.00${at}`, [x, 0, z], { gate: 1 });
    });
    return builder;
  }

  add(name: string, at = [0, 0, 0], extras = {}, parent = this.scene) {
    const node = this.document.createNode(name).setTranslation(at).setExtras(extras);
    parent.addChild(node);
    return node;
  }

  find(name: string) {
    return this.document.getRoot().listNodes().find((node) => node.getName() === name);
  }

  square(side: number) {
    const corners = [-1, 0, -1, -1, 0, 1, 1, 0, 1, 1, 0, -1].map((part) => part * side / 2);
    const triples = (values) =>
      this.document.createAccessor().setType("VEC3").setArray(new Float32Array(values));
    return this.document.createMesh().addPrimitive(
      this.document.createPrimitive()
        .setAttribute("POSITION", triples(corners))
        .setAttribute("NORMAL", triples(corners.map((_, at) => Number(at % 3 === 1))))
        .setIndices(this.document.createAccessor().setArray(Uint16Array.of(0, 1, 2, 0, 2, 3))),
    );
  }

  bytes() {
    return new WebIO().writeBinary(this.document);
  }
}

export function withJson(glb: Uint8Array, edit: (json) => unknown) {
  const file = Buffer.from(glb), end = 20 + file.readUInt32LE(12);
  const json = JSON.parse(file.toString("utf8", 20, end));
  edit(json);
  const text = JSON.stringify(json), padded = text.padEnd(Math.ceil(text.length / 4) * 4);
  const edited = Buffer.concat([file.subarray(0, 20), Buffer.from(padded), file.subarray(end)]);
  edited.writeUInt32LE(edited.length, 8);
  edited.writeUInt32LE(padded.length, 12);
  return new Uint8Array(edited);
}
