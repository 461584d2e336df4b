// The columns of particles that stand over things. Each is a batch that never ends, made anew for
// each view, since a view may show a thing that the others do not.

import { vec3 } from "gl-matrix";
import type { Scene } from "../../scene/mod.ts";
import type { View } from "../view.ts";
import { type Batch, blankBatch } from "./batches.ts";
import { COLUMN } from "./land_jets.ts";

/** Further off than this, a column grows so as to look no smaller. */
const TRUE_SIZE_WITHIN_METRES = 220;

export class Columns {
  readonly #pool: Batch[] = [];

  seenFrom(view: View, { things, seconds }: Scene): Batch[] {
    let count = 0;
    for (const { trail, body: { position } } of things) {
      if (trail !== "column") continue;
      for (const jet of COLUMN) {
        const batch = this.#pool[count++] ??= blankBatch(jet);
        vec3.copy(batch.position, position);
        batch.ageSeconds = seconds;
        batch.size = Math.max(1, view.metresTo(...position) / TRUE_SIZE_WITHIN_METRES);
      }
    }
    this.#pool.length = count;
    return this.#pool;
  }
}
