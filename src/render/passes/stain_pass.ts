// Blends tyre marks, scorches and shadows over the land, in one call.

import type { Scene } from "../../scene/mod.ts";
import { type FloatStream, floatStream } from "../buffers.ts";
import type { Stain, Stains } from "../effects/stains.ts";
import type { Encoder } from "../encoder.ts";
import type { Sight } from "../pane.ts";
import source from "../shaders/stain.wgsl" with { type: "text" };
import type { Pipeline, Stage } from "../stage.ts";

const MOST_SHOWN = 1200;
const STAIN_FLOATS = 15;
const SEEN_METRES = 70;
const LARGEST_METRES = 5;

/** With a true shadow beside it, the one under a car only has to seat it on the ground. */
const SHADOW_STRENGTH = { alone: 0.68, withMaps: 0.5 };

export class StainPass {
  readonly #pipeline: Pipeline;
  readonly #stains: FloatStream;
  readonly #shadowStrength: number;

  constructor(stage: Stage) {
    const { terrainError, hdr } = stage.tier;
    this.#pipeline = stage.pipeline({
      label: "stains",
      source,
      instances: ["float32x4", "float32x4", "float32x4", "float32x3"],
      kind: "veil",
      constants: { SEEN_METRES, TERRAIN_ERROR: terrainError },
    });
    this.#stains = floatStream(stage.device, "stains", MOST_SHOWN * STAIN_FLOATS);
    this.#shadowStrength = SHADOW_STRENGTH[hdr ? "withMaps" : "alone"];
  }

  draw(pass: Encoder, sight: Sight, scene: Scene, stains: Stains): void {
    const floats = this.#stains;
    floats.length = 0;
    // Shadows have first claim on the room.
    for (const shadow of stains.shadows(scene, this.#shadowStrength)) this.#add(sight, shadow);
    for (const mark of stains.marks) this.#add(sight, mark);
    floats.upload(sight.slot);
    if (floats.length === 0) return;
    pass.setPipeline(this.#pipeline);
    pass.setVertexStream(0, floats);
    pass.drawInstances(6, floats.length / STAIN_FLOATS);
  }

  #add({ view }: Sight, { from, to, side, colour, strengths, isRound }: Stain): void {
    const floats = this.#stains, x = to[0], y = to[1], z = to[2];
    if (view.metresTo(x, y, z) > SEEN_METRES || !floats.hasRoomFor(STAIN_FLOATS)) return;
    if (!view.seesSphere(x, y, z, isRound ? 2 * LARGEST_METRES : LARGEST_METRES)) return;
    this.#put(from);
    floats.push(strengths[0]);
    this.#put(to);
    floats.push(strengths[1]);
    this.#put(side);
    floats.push(isRound ? 1 : 0);
    this.#put(colour);
  }

  #put(vector: readonly number[]): void {
    for (let axis = 0; axis < 3; axis++) this.#stains.push(vector[axis]);
  }
}
