// Blends tyre marks, scorches and shadows over the land, and beams above it, in one call.

import { type FloatStream, floatStream } from "../buffers.ts";
import { Shape, type Stain } from "../effects/stains.ts";
import type { Encoder } from "../encoder.ts";
import type { Sight } from "../pane.ts";
import source from "../shaders/stain.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";

const MOST_SHOWN = 1200;
const STAIN_FLOATS = 15;
const LARGEST_METRES = 8;

export class StainPass {
  readonly #pipeline: Pipeline;
  readonly #stains: FloatStream;
  readonly #seenMetres: number;

  constructor(stage: Stage) {
    this.#seenMetres = stage.tier.stainMetres;
    this.#pipeline = stage.pipeline({
      label: "stains",
      source,
      instances: ["float32x4", "float32x4", "float32x4", "float32x3"],
      kind: "veil",
      constants: { SEEN_METRES: stage.tier.stainMetres, TERRAIN_ERROR: stage.tier.terrainError },
    });
    this.#stains = floatStream(stage.device, "stains", MOST_SHOWN * STAIN_FLOATS);
  }

  /** The first of `groups` have first claim on the room. */
  draw(pass: Encoder, sight: Sight, ...groups: Iterable<Stain>[]): void {
    const floats = this.#stains;
    floats.length = 0;
    for (const stains of groups) for (const stain of stains) this.#add(sight, stain);
    floats.upload(sight.slot);
    if (floats.length === 0) return;
    pass.setPipeline(this.#pipeline);
    pass.setVertexStream(0, floats);
    pass.drawInstances(6, floats.length / STAIN_FLOATS);
  }

  #add({ view }: Sight, { from, to, side, colour, strengths, shape }: Stain): void {
    const floats = this.#stains, x = to[0], y = to[1], z = to[2];
    const isSeen = shape === Shape.beam ||
      (view.metresTo(x, y, z) < this.#seenMetres && view.seesSphere(x, y, z, LARGEST_METRES));
    if (!isSeen || !floats.hasRoomFor(STAIN_FLOATS)) return;
    this.#put(from);
    floats.push(strengths[0]);
    this.#put(to);
    floats.push(strengths[1]);
    this.#put(side);
    floats.push(shape);
    this.#put(colour);
  }

  #put(vector: readonly number[]): void {
    for (let axis = 0; axis < 3; axis++) this.#stains.push(vector[axis]);
  }
}
