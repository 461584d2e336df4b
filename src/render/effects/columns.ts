// The columns that stand over things: a beam in the thing's colour, and particles that rise round
// it. They are made anew for each view, since a view may show a thing that the others do not.

import { vec3 } from "gl-matrix";
import type { Scene, Vec3 } from "../../scene/mod.ts";
import type { View } from "../view.ts";
import { type Batch, blankBatch } from "./batches.ts";
import { COLUMN } from "./land_jets.ts";
import { blankStain, Shape, type Stain } from "./stains.ts";

/** Further off than this, a column grows so as to look no smaller. */
const TRUE_SIZE_WITHIN_METRES = 160;

/** It thins as the eye comes within `fullFromMetres`, so as not to hide the way through. */
const BEAM = { halfWidthMetres: 3.2, heightMetres: 75, strength: 0.8, fullFromMetres: 45 };

function sizeFrom(view: View, position: Vec3): number {
  return Math.max(1, view.metresTo(...position) / TRUE_SIZE_WITHIN_METRES);
}

export class Columns {
  readonly #pool: Batch[] = [];
  readonly #beam = blankStain();

  /** Each is good only until the next is asked for. */
  *beams(view: View, { things }: Scene): Generator<Stain> {
    const beam = this.#beam;
    for (const { trail, paint, body: { position } } of things) {
      if (trail !== "column") continue;
      const size = sizeFrom(view, position), [x, y, z] = position;
      const nearness = Math.min(1, view.metresTo(x, y, z) / BEAM.fullFromMetres);
      vec3.copy(beam.from, position);
      vec3.set(beam.to, x, y + size * BEAM.heightMetres, z);
      vec3.normalize(beam.side, [z - view.eye[2], 0, view.eye[0] - x]);
      vec3.scale(beam.side, beam.side, size * nearness * BEAM.halfWidthMetres);
      beam.strengths[0] = nearness * BEAM.strength;
      beam.strengths[1] = 0;
      beam.colour = paint;
      beam.shape = Shape.beam;
      yield beam;
    }
  }

  particles(view: View, { things, seconds }: Scene): Batch[] {
    let count = 0;
    for (const { trail, body: { position } } of things) {
      if (trail !== "column") continue;
      for (const jet of COLUMN) {
        const batch = this.#pool[count++] ??= blankBatch(jet);
        vec3.copy(batch.position, position);
        batch.ageSeconds = seconds;
        batch.size = sizeFrom(view, position);
      }
    }
    this.#pool.length = count;
    return this.#pool;
  }
}
