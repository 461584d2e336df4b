// Every model's levels of detail in one pair of buffers, and the choice among those levels.

import { quat, vec3 } from "gl-matrix";
import type { Body, Clip, Colour, Quat, Vec3 } from "../../scene/mod.ts";
import { fixedBuffer, type FloatStream } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import type { Pipeline } from "../stage.ts";
import type { Tier } from "../tiers.ts";
import type { View } from "../view.ts";
import { type Layer, LAYERS, type ModelFile, VERTEX_BYTES } from "./model_file.ts";
import { Puppets } from "./puppets.ts";

/** A model takes each level while its radius is at least this share of the picture's height. */
const LEVEL_SIZES = [0.16, 0.052];
const SMALLEST_SIZE = 0.008;

/** Added to the radius of a model with no parts: small ones are cheap, and are passed close by. */
export const SMALL_MODEL_METRES = 1.5;

/** Parts stick out of the sphere round a body's own model. */
const BODY_REACH = 1.5;

const AT_REST: Clip[] = [{ name: "idle", turns: 0, weight: 1 }];

/** See `Instance` in `placing.wgsl`. */
export const INSTANCE_FORMATS: GPUVertexFormat[] = [
  "float32x4",
  "float32x4",
  "float32x4",
  "float32x3",
];
export const INSTANCE_FLOATS = 15;

export type Lens = Pick<View, "seesSphere" | "metresTo" | "magnification">;

/** What decides which models are drawn, and how finely. */
export interface Gaze {
  readonly view: Lens;
  readonly detail: number;
  /** A body's parts of a smaller radius are left out. */
  readonly smallestPartMetres?: number;
  /** Beyond this many calls, the shapes that cover the least of the picture are left out. */
  readonly mostCalls?: number;
  /** Is offered each prop, and gives whether it will draw that itself. */
  readonly diverts?: (piece: Piece, paint: Colour) => boolean;
}

interface Run {
  firstIndex: number;
  indexCount: number;
}

/** Where one level of one model lies in the buffers. */
export interface Shape extends Run {
  baseVertex: number;
  layers: Record<Layer, Run>;
}

export interface Model extends Omit<ModelFile, "levels"> {
  shapes: Shape[];
}

/** A model in its place. */
export interface Piece {
  model: Model;
  level: number;
  position: Vec3;
  rotation: Quat;
  scale: number;
  /** For a skinned model, a copy of its shape that has been bent into a pose. */
  posed?: Shape;
}

export class Models {
  readonly shapes: Shape[];
  /** Those that any model has. */
  readonly layers: Layer[];
  readonly #models = new Map<string, Model>();
  readonly #vertices: GPUBuffer;
  readonly #indices: GPUBuffer;
  readonly #detail: number;
  readonly #puppets: Puppets;

  constructor(device: GPUDevice, tier: Tier, files: Map<string, ModelFile>) {
    this.#detail = tier.modelDetail;
    const meshes = [...files.values()].flatMap(({ levels }) => levels);
    const fixedBytes = meshes.reduce((sum, mesh) => sum + mesh.vertices.length, 0);
    const puppets = this.#puppets = new Puppets(device.queue, meshes, fixedBytes);
    const vertices = new Uint8Array(fixedBytes + puppets.bytes);
    const lists = meshes.flatMap((mesh) => Object.values(mesh.indices));
    const indices = new Uint32Array(lists.reduce((sum, { length }) => sum + length, 0));
    this.layers = LAYERS.filter((layer) => meshes.some((mesh) => mesh.indices[layer].length > 0));
    let baseVertex = 0, firstIndex = 0;
    for (const [name, { levels, ...rest }] of files) {
      const shapes = levels.map((mesh) => {
        const shape = { firstIndex, indexCount: 0, baseVertex, layers: {} } as Shape;
        vertices.set(mesh.vertices, baseVertex * VERTEX_BYTES);
        baseVertex += mesh.vertices.length / VERTEX_BYTES;
        for (const layer of LAYERS) {
          const own = mesh.indices[layer];
          shape.layers[layer] = { firstIndex, indexCount: own.length };
          shape.indexCount += own.length;
          indices.set(own, firstIndex);
          firstIndex += own.length;
        }
        puppets.enrol(shape, mesh);
        return shape;
      });
      this.#models.set(name, { ...rest, shapes });
    }
    this.shapes = [...this.#models.values()].flatMap(({ shapes }) => shapes).concat(puppets.shapes);
    const { VERTEX, COPY_DST } = GPUBufferUsage;
    this.#vertices = fixedBuffer(device, "model vertices", VERTEX | COPY_DST, vertices);
    this.#indices = fixedBuffer(device, "model indices", GPUBufferUsage.INDEX, indices);
  }

  /** Until this is called again, a pose is worked out only once, however many passes draw it. */
  beginFrame(): void {
    this.#puppets.forget();
  }

  has(name: string): boolean {
    return this.#models.has(name);
  }

  get(name: string): Model {
    const model = this.#models.get(name);
    if (!model) throw new Error(`The model "${name}" was not among those loaded for this match.`);
    return model;
  }

  bind(pass: Encoder, instances: FloatStream): void {
    pass.setVertexBuffer(0, this.#vertices);
    pass.setVertexStream(1, instances);
    pass.setIndexBuffer(this.#indices, "uint32");
  }

  /** One call for each instance, so that they blend in order. */
  drawEach(pass: Encoder, pipeline: Pipeline, instances: FloatStream, shapes: Shape[]): void {
    if (shapes.length === 0) return;
    pass.setPipeline(pipeline);
    this.bind(pass, instances);
    shapes.forEach(({ indexCount, firstIndex, baseVertex }, instance) =>
      pass.drawIndexed(indexCount, 1, firstIndex, baseVertex, instance)
    );
  }

  /** -1 where it is too small to see. A margin keeps a level for longer. */
  levelOf({ view, detail }: Gaze, radius: number, position: Vec3, marginMetres: number): number {
    const size = (radius + marginMetres) * view.magnification * this.#detail /
      view.metresTo(position[0], position[1], position[2]);
    // A small view or a low tier gives up shape sooner than it gives up what there is to see ahead.
    if (size * Math.sqrt(detail / Math.min(1, this.#detail)) < SMALLEST_SIZE) return -1;
    return size * detail >= LEVEL_SIZES[0] ? 0 : size * detail >= LEVEL_SIZES[1] ? 1 : 2;
  }

  /** Nothing if it is out of sight. */
  piecesOf(gaze: Gaze, body: Body, scale: number): Piece[] {
    const { position, parts } = body;
    const model = this.get(body.model);
    const reach = (BODY_REACH * model.radius + Math.abs(model.middleHeight)) * scale;
    if (scale <= 0 || !gaze.view.seesSphere(position[0], position[1], position[2], reach)) {
      return [];
    }
    const margin = parts.length === 0 ? SMALL_MODEL_METRES : 0;
    const level = this.levelOf(gaze, model.radius * scale, position, margin);
    return level < 0 ? [] : this.assemble(body, scale, level, gaze.smallestPartMetres);
  }

  /** A body's parts take its level, so that it changes as one. */
  assemble(
    { model: name, position, rotation, parts, pose = AT_REST }: Body,
    scale: number,
    level: number,
    smallestPartMetres = 0,
  ): Piece[] {
    const model = this.get(name);
    const pieces: Piece[] = [{ model, level, position, rotation, scale }];
    if (model.skeleton) {
      pieces[0].posed = this.#puppets.pose(
        shapeOf(pieces[0]),
        model.skeleton,
        pose,
        this.#vertices,
      );
    }
    for (const part of parts) {
      const partModel = this.get(part.model);
      if (partModel.radius < smallestPartMetres) continue;
      if (level > 1 && partModel.shapes.length === 1) continue;
      for (const socket of model.sockets) {
        if (socket.name !== part.socket) continue;
        const at: Vec3 = [...socket.position];
        at[1] += part.lift ?? 0;
        vec3.transformQuat(at, at, rotation);
        const turned = quat.multiply([0, 0, 0, 1], rotation, socket.rotation) as Quat;
        vec3.scaleAndAdd(at, position, at, scale);
        quat.multiply(turned, turned, part.rotation);
        pieces.push({
          model: partModel,
          level,
          position: at,
          rotation: turned,
          scale: socket.scale * scale,
        });
      }
    }
    return pieces;
  }
}

export function shapeOf({ model: { shapes }, level, posed }: Piece): Shape {
  return posed ?? shapes[Math.min(level, shapes.length - 1)];
}

export function pushInstance(
  floats: { push(value: number): unknown },
  { position, scale, rotation }: Piece,
  paint: Colour,
  sun: number,
  flash: number,
  opacity: number,
  exposure: number,
): void {
  for (let axis = 0; axis < 3; axis++) floats.push(position[axis]);
  floats.push(scale);
  for (let part = 0; part < 4; part++) floats.push(rotation[part]);
  for (let channel = 0; channel < 3; channel++) floats.push(paint[channel]);
  floats.push(sun);
  floats.push(flash);
  floats.push(opacity);
  floats.push(exposure);
}
