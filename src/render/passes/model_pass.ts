// Draws all that is solid and not land or sea: one instanced call for each shape in view.

import type { Body, Colour, Quat, Vec3 } from "../../scene/mod.ts";
import { type FloatStream, floatStream } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import type { Sight } from "../pane.ts";
import modelSource from "../shaders/model.wgsl" with { type: "text" };
import solidSource from "../shaders/solid.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";
import { VERTEX_FORMATS } from "../world/model_file.ts";
import {
  INSTANCE_FLOATS,
  INSTANCE_FORMATS,
  type Model,
  type Models,
  type Piece,
  pushInstance,
  type Shape,
  shapeOf,
  SMALL_MODEL_METRES,
} from "../world/models.ts";
import type { Sunlight } from "../world/sunlight.ts";

const MOST_INSTANCES = 8192;

/** One shape's instances. It keeps its storage from frame to frame. */
class Batch {
  readonly floats: number[] = [];
  length = 0;

  push(value: number): void {
    this.floats[this.length++] = value;
  }
}

export class ModelPass {
  readonly #models: Models;
  readonly #sunlight: Pick<Sunlight, "shareAt">;
  readonly #pipeline: Pipeline;
  readonly #instances: FloatStream;
  /** Finest first, which is roughly nearest first. */
  readonly #batches: Map<Shape, Batch>;
  #sight!: Sight;
  #instanceCount = 0;

  constructor(stage: Stage, models: Models, sunlight: Pick<Sunlight, "shareAt">) {
    this.#models = models;
    this.#sunlight = sunlight;
    this.#pipeline = stage.pipeline({
      label: "models",
      source: modelSource + solidSource,
      vertices: VERTEX_FORMATS,
      instances: INSTANCE_FORMATS,
      kind: "solid",
    });
    this.#batches = new Map(models.shapes.map((shape) => [shape, new Batch()]));
    this.#instances = floatStream(
      stage.device,
      "model instances",
      MOST_INSTANCES * INSTANCE_FLOATS,
    );
  }

  get(name: string): Model {
    return this.#models.get(name);
  }

  begin(sight: Sight): void {
    this.#sight = sight;
    this.#instanceCount = 0;
    for (const batch of this.#batches.values()) batch.length = 0;
  }

  add(
    model: Model,
    position: Vec3,
    rotation: Quat,
    scale: number,
    paint: Colour,
    marginMetres = SMALL_MODEL_METRES,
  ): void {
    const level = this.#models.levelOf(this.#sight, model.radius * scale, position, marginMetres);
    if (level >= 0) this.#addPiece({ model, level, position, rotation, scale }, paint, 0);
  }

  /** `flash` whitens it, from 0 to 1. */
  addBody(body: Body, scale: number, paint: Colour, flash = 0, sight = this.#sight): void {
    for (const piece of this.#models.piecesOf(sight, body, scale)) {
      this.#addPiece(piece, paint, flash);
    }
  }

  draw(pass: Encoder): void {
    const stream = this.#instances;
    stream.length = 0;
    for (const { floats, length } of this.#batches.values()) {
      for (let index = 0; index < length; index++) stream.push(floats[index]);
    }
    stream.upload(this.#sight.slot);
    if (stream.length === 0) return;
    pass.setPipeline(this.#pipeline);
    this.#models.bind(pass, stream);
    let first = 0;
    this.#batches.forEach(({ length }, { indexCount, firstIndex, baseVertex }) => {
      if (length === 0) return;
      pass.drawIndexed(indexCount, length / INSTANCE_FLOATS, firstIndex, baseVertex, first);
      first += length / INSTANCE_FLOATS;
    });
  }

  #addPiece(piece: Piece, paint: Colour, flash: number): void {
    if (this.#instanceCount++ >= MOST_INSTANCES) return;
    const { model, position, scale } = piece;
    const upper = position[1] + (model.middleHeight + model.radius / 2) * scale;
    const sun = this.#sunlight.shareAt(position[0], upper, position[2]);
    pushInstance(this.#batches.get(shapeOf(piece))!, piece, paint, sun, flash, 1);
  }
}
