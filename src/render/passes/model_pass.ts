// Draws boats and scenery: one instanced call for each level of detail of each model in view.

import { quat, vec3 } from "gl-matrix";
import type { Body, Colour, Quat, Vec3 } from "../../scene/mod.ts";
import { fixedBuffer, type FloatStream, floatStream } from "../buffers.ts";
import source from "../shaders/model.wgsl" with { type: "text" };
import type { Stage } from "../stage.ts";
import type { View } from "../view.ts";
import { type ModelFile, VERTEX_BYTES, VERTEX_FORMATS } from "../world/model_file.ts";
import type { Sunlight } from "../world/sunlight.ts";

const MOST_INSTANCES = 8192;
const INSTANCE_FLOATS = 12;

/** A model takes each level while its radius is at least this share of the picture's height. */
const LEVEL_SIZES = [0.16, 0.052];
const SMALLEST_SIZE = 0.008;

/** Added to a prop's radius: small ones are cheap, and are passed close by. */
const SMALL_PROP_METRES = 1.5;

interface Batch {
  level: number;
  firstIndex: number;
  indexCount: number;
  baseVertex: number;
  /** This frame's instances, as `INSTANCE_FLOATS` numbers each. Only `used` of them count. */
  instances: number[];
  used: number;
}

export interface Model extends Omit<ModelFile, "levels"> {
  batches: Batch[];
}

export class ModelPass {
  readonly #stage: Stage;
  readonly #sunlight: Sunlight;
  readonly #pipeline: GPURenderPipeline;
  readonly #vertices: GPUBuffer;
  readonly #indices: GPUBuffer;
  readonly #instances: FloatStream;
  readonly #models = new Map<string, Model>();
  /** Finest first, which is roughly nearest first. */
  readonly #batches: Batch[];
  #view!: View;
  #instanceCount = 0;

  constructor(stage: Stage, files: Map<string, ModelFile>, sunlight: Sunlight) {
    this.#stage = stage;
    this.#sunlight = sunlight;
    this.#pipeline = stage.pipeline({
      label: "models",
      source,
      vertices: VERTEX_FORMATS,
      instances: ["float32x4", "float32x4", "float32x4"],
      kind: "solid",
    });

    const meshes = [...files.values()].flatMap(({ levels }) => levels);
    const vertices = new Uint8Array(meshes.reduce((sum, mesh) => sum + mesh.vertices.length, 0));
    const indices = new Uint32Array(meshes.reduce((sum, mesh) => sum + mesh.indices.length, 0));
    let baseVertex = 0, firstIndex = 0;
    for (const [name, { levels, ...rest }] of files) {
      const batches = levels.map((mesh, level) => {
        const batch = {
          level,
          firstIndex,
          indexCount: mesh.indices.length,
          baseVertex,
          instances: [],
          used: 0,
        };
        vertices.set(mesh.vertices, baseVertex * VERTEX_BYTES);
        indices.set(mesh.indices, firstIndex);
        baseVertex += mesh.vertices.length / VERTEX_BYTES;
        firstIndex += mesh.indices.length;
        return batch;
      });
      this.#models.set(name, { ...rest, batches });
    }
    this.#batches = [...this.#models.values()].flatMap(({ batches }) => batches)
      .sort((a, b) => a.level - b.level);

    const { device } = stage;
    this.#vertices = fixedBuffer(device, "model vertices", GPUBufferUsage.VERTEX, vertices);
    this.#indices = fixedBuffer(device, "model indices", GPUBufferUsage.INDEX, indices);
    this.#instances = floatStream(device, "model instances", MOST_INSTANCES * INSTANCE_FLOATS);
  }

  get(name: string): Model {
    return this.#models.get(name)!;
  }

  begin(view: View): void {
    this.#view = view;
    this.#instanceCount = 0;
    for (const batch of this.#batches) batch.used = 0;
  }

  add(model: Model, position: Vec3, rotation: Quat, scale: number, paint: Colour): void {
    const level = this.#levelOf(model.radius * scale + SMALL_PROP_METRES, position);
    if (level >= 0) this.#addAt(level, model, position, rotation, scale, paint);
  }

  /** A body's parts take its level of detail, so that it changes as one. */
  addBody({ model: name, position, rotation, parts }: Body, paint: Colour): void {
    const model = this.get(name);
    const level = this.#levelOf(model.radius, position);
    if (level < 0 || !this.#view.seesSphere(...position, 1.5 * model.radius)) return;
    this.#addAt(level, model, position, rotation, 1, paint);
    for (const part of parts) {
      const partModel = this.get(part.model);
      if (level > 1 && partModel.batches.length === 1) continue;
      for (const socket of model.sockets) {
        if (socket.name !== part.socket) continue;
        const at = vec3.transformQuat([0, 0, 0], socket.position, rotation) as Vec3;
        const turned = quat.multiply([0, 0, 0, 1], rotation, socket.rotation) as Quat;
        vec3.add(at, at, position);
        quat.multiply(turned, turned, part.rotation);
        this.#addAt(level, partModel, at, turned, socket.scale, paint);
      }
    }
  }

  upload(): void {
    const stream = this.#instances;
    stream.length = 0;
    for (const { instances, used } of this.#batches) {
      for (let index = 0; index < used; index++) stream.push(instances[index]);
    }
    stream.upload();
  }

  draw(pass: GPURenderPassEncoder): void {
    pass.setPipeline(this.#pipeline);
    pass.setVertexBuffer(0, this.#vertices);
    pass.setVertexBuffer(1, this.#instances.buffer);
    pass.setIndexBuffer(this.#indices, "uint32");
    let first = 0;
    for (const { indexCount, firstIndex, baseVertex, used } of this.#batches) {
      if (used === 0) continue;
      pass.drawIndexed(indexCount, used / INSTANCE_FLOATS, firstIndex, baseVertex, first);
      first += used / INSTANCE_FLOATS;
    }
  }

  /** -1 where it is too small to see. */
  #levelOf(radius: number, position: Vec3): number {
    const view = this.#view;
    const size = radius * view.magnification * this.#stage.tier.modelDetail /
      view.metresTo(position[0], position[1], position[2]);
    return size >= LEVEL_SIZES[0] ? 0 : size >= LEVEL_SIZES[1] ? 1 : size >= SMALLEST_SIZE ? 2 : -1;
  }

  #addAt(
    level: number,
    model: Model,
    position: Vec3,
    rotation: Quat,
    scale: number,
    paint: Colour,
  ): void {
    if (this.#instanceCount++ >= MOST_INSTANCES) return;
    const batch = model.batches[Math.min(level, model.batches.length - 1)];
    const { instances } = batch;
    const upper = position[1] + (model.middleHeight + model.radius / 2) * scale;
    for (const part of position) instances[batch.used++] = part;
    instances[batch.used++] = scale;
    for (const part of rotation) instances[batch.used++] = part;
    for (const part of paint) instances[batch.used++] = part;
    instances[batch.used++] = this.#sunlight.shareAt(position[0], upper, position[2]);
  }
}
