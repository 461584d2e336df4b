// Draws things that can be seen through, furthest first, over the finished world.

import { type FloatStream, floatStream } from "../buffers.ts";
import type { Encoder } from "../encoder.ts";
import type { Sight } from "../pane.ts";
import glassSource from "../shaders/glass.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";
import type { Glassy } from "../world/foliage.ts";
import {
  INSTANCE_FLOATS,
  type Models,
  type Piece,
  pushInstance,
  type Shape,
  shapeOf,
} from "../world/models.ts";
import { modelPipeline } from "./model_pass.ts";

const MOST_PIECES = 256;

/** Close to the eye glass would block the view and cost a whole picture, so it fades out. */
const FADE = { goneMetres: 5, wholeMetres: 7.5 };

export class GlassPass {
  readonly #models: Models;
  readonly #pipeline: Pipeline;
  readonly #instances: FloatStream;
  /** Of each instance. */
  readonly #shapes: Shape[] = [];

  constructor(stage: Stage, models: Models) {
    this.#models = models;
    this.#pipeline = modelPipeline(stage, { label: "glass", source: glassSource, kind: "glass" });
    this.#instances = floatStream(stage.device, "glass instances", MOST_PIECES * INSTANCE_FLOATS);
  }

  draw(pass: Encoder, sight: Sight, things: readonly Glassy[]): void {
    const { view, slot } = sight;
    this.#instances.length = this.#shapes.length = 0;
    const metresTo = ({ body }: Glassy) => view.metresTo(...body.position);
    for (const thing of things.toSorted((a, b) => metresTo(b) - metresTo(a))) {
      const nearness = (metresTo(thing) - FADE.goneMetres) / (FADE.wholeMetres - FADE.goneMetres);
      const opacity = thing.opacity * Math.min(1, nearness);
      if (opacity <= 0) continue;
      const pieces = this.#models.piecesOf(sight, thing.body, thing.scale);
      // An unseen first coat lays down depth, so that only the nearest of overlapping parts shows.
      if (thing.body.parts.length > 0 || thing.body.pose) this.#add(pieces, thing, 0);
      this.#add(pieces, thing, opacity);
    }
    this.#instances.upload(slot);
    this.#models.drawEach(pass, this.#pipeline, this.#instances, this.#shapes);
  }

  #add(pieces: readonly Piece[], { paint, isBare }: Glassy, opacity: number): void {
    if (!this.#instances.hasRoomFor(pieces.length * INSTANCE_FLOATS)) return;
    for (const piece of pieces) {
      pushInstance(this.#instances, piece, paint, 1, 0, opacity, 0);
      const shape = shapeOf(piece);
      this.#shapes.push(isBare ? { ...shape, ...shape.layers.solid } : shape);
    }
  }
}
