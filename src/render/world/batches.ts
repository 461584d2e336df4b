// Gathers the models that one eye or light sees, to be drawn with one instanced call for each shape.

import type { Body, Colour, Quat, Vec3 } from "../../scene/mod.ts";
import { type FloatStream, floatStream } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import type { Pipeline, Stage } from "../stage.ts";
import type { Layer } from "./model_file.ts";
import {
  type Gaze,
  INSTANCE_FLOATS,
  type Model,
  type Models,
  type Piece,
  pushInstance,
  type Shape,
  shapeOf,
  SMALL_MODEL_METRES,
} from "./models.ts";
import type { Sunlight } from "./sunlight.ts";

/** In a whole frame, for each unit of the tier's model detail. */
const MOST_INSTANCES = 32768;

/** One shape's instances. It keeps its storage from frame to frame. */
class Batch {
  readonly floats: number[] = [];
  length = 0;
  firstInstance = 0;
  /** In proportion to how much of the picture they cover. */
  cover = 0;

  constructor(readonly shape: Shape) {}

  push(value: number): void {
    this.floats[this.length++] = value;
  }
}

export class Batches {
  readonly #models: Models;
  readonly #sunlight: Pick<Sunlight, "shareAt">;
  /** Everything gathered in this frame, one gathering after another. */
  readonly #instances: FloatStream;
  readonly #batches: Map<Shape, Batch>;
  /** Those in use. The ones that cover most go first, and hide the rest. */
  readonly #used: Batch[] = [];
  #gaze!: Gaze;
  #isSent = true;

  constructor({ device, tier }: Stage, models: Models, sunlight: Pick<Sunlight, "shareAt">) {
    this.#models = models;
    this.#sunlight = sunlight;
    this.#batches = new Map(models.shapes.map((shape) => [shape, new Batch(shape)]));
    const floats = MOST_INSTANCES * tier.modelDetail * INSTANCE_FLOATS;
    this.#instances = floatStream(device, "model instances", Math.ceil(floats));
  }

  get(name: string): Model {
    return this.#models.get(name);
  }

  beginFrame(): void {
    this.#instances.length = 0;
    this.#models.beginFrame();
  }

  begin(gaze: Gaze): void {
    this.#gaze = gaze;
    this.#isSent = false;
    for (const batch of this.#used) batch.length = batch.cover = 0;
    this.#used.length = 0;
  }

  /** With an `exposure` of 1, rain and snow lie on it, and nothing but lamps lights it at night. */
  add(
    model: Model,
    position: Vec3,
    rotation: Quat,
    scale: number,
    paint: Colour,
    marginMetres = SMALL_MODEL_METRES,
    exposure = 0,
  ): void {
    const level = this.#models.levelOf(this.#gaze, model.radius * scale, position, marginMetres);
    if (level < 0) return;
    const piece = { model, level, position, rotation, scale };
    if (!this.#gaze.diverts?.(piece, paint)) this.#addPiece(piece, paint, 0, exposure);
  }

  /** `flash` whitens it, from 0 to 1. */
  addBody(body: Body, scale: number, paint: Colour, flash = 0, gaze = this.#gaze): void {
    for (const piece of this.#models.piecesOf(gaze, body, scale)) {
      this.#addPiece(piece, paint, flash, 0);
    }
  }

  /** Draws one layer of all that was gathered since `begin`. */
  draw(
    pass: Encoder,
    layer: Layer,
    pipeline: Pipeline | GPURenderPipeline,
    mostShapes = Infinity,
  ): void {
    if (!this.#isSent) this.#send();
    let isBound = false;
    this.#used.forEach(({ length, firstInstance, shape: { layers, baseVertex } }, rank) => {
      const { firstIndex, indexCount } = layers[layer];
      if (length === 0 || indexCount === 0 || rank >= mostShapes) return;
      if (!isBound) {
        pass.setPipeline(pipeline);
        this.#models.bind(pass, this.#instances);
        isBound = true;
      }
      pass.drawIndexed(indexCount, length / INSTANCE_FLOATS, firstIndex, baseVertex, firstInstance);
    });
  }

  #send(): void {
    const stream = this.#instances, from = stream.length;
    let callsLeft = this.#gaze.mostCalls ?? Infinity;
    this.#used.sort((a, b) => b.cover - a.cover).forEach((batch) => {
      callsLeft -= batch.shape.layers.cut.indexCount > 0 ? 2 : 1;
      if (callsLeft < 0 || !stream.hasRoomFor(batch.length)) batch.length = 0;
      batch.firstInstance = stream.length / INSTANCE_FLOATS;
      for (let index = 0; index < batch.length; index++) stream.push(batch.floats[index]);
    });
    stream.upload(0, from);
    this.#isSent = true;
  }

  #addPiece(piece: Piece, paint: Colour, flash: number, exposure: number): void {
    const { model, position, scale } = piece;
    const upper = position[1] + (model.middleHeight + model.radius / 2) * scale;
    const sun = this.#sunlight.shareAt(position[0], upper, position[2]);
    const batch = this.#batches.get(shapeOf(piece))!;
    const metres = this.#gaze.view.metresTo(position[0], position[1], position[2]);
    if (batch.length === 0) this.#used.push(batch);
    // A floor hides nothing, so it goes after all that stands on it.
    batch.cover += model.isFlat ? 0 : (model.radius * scale / (1 + metres)) ** 2;
    pushInstance(batch, piece, paint, sun, flash, 1, exposure);
  }
}
