// Smoke, steam, fire and mist from the sockets of scenery. Each vent is a batch that never ends.

import { quat, vec3 } from "gl-matrix";
import type { Course } from "../../course/mod.ts";
import type { Vec3, Weather } from "../../scene/mod.ts";
import type { Models } from "../world/models.ts";
import { type Batch, blankBatch } from "./batches.ts";
import { VENTS } from "./jets.ts";

/** A whole plume leans at once, so it follows the wind slowly, and only so far. */
const LEAN = { perSecond: 0.25, mostWidthsPerSecond: 3.5, halfAtMetresPerSecond: 5 };

export class Vents {
  readonly batches: Batch[] = [];
  #lean: Vec3 | undefined;

  constructor({ props }: Course, models: Models) {
    for (const { model, position, heading, scale } of props) {
      for (const socket of models.get(model).sockets) {
        const name = Object.keys(VENTS).find((name) => socket.name.startsWith(name));
        for (const jet of name ? VENTS[name] : []) {
          const batch = blankBatch(jet, this.batches.length);
          const facing = quat.fromEuler(quat.create(), 0, -heading, 0);
          vec3.transformQuat(batch.position, socket.position, facing);
          vec3.scaleAndAdd(batch.position, position, batch.position, scale);
          batch.size = socket.scale * scale;
          this.batches.push(batch);
        }
      }
    }
  }

  advance({ windX, windZ }: Weather, seconds: number): void {
    const share = LEAN.mostWidthsPerSecond /
      (Math.hypot(windX, windZ) + LEAN.halfAtMetresPerSecond);
    const wanted: Vec3 = [windX * share, 0, windZ * share];
    const lean = this.#lean ??= wanted;
    vec3.lerp(lean, lean, wanted, 1 - Math.exp(-LEAN.perSecond * seconds));
    for (const batch of this.batches) {
      // Big things move slowly for their size.
      batch.ageSeconds += seconds / Math.sqrt(batch.size);
      vec3.scale(batch.wind, lean, batch.size);
    }
  }
}
