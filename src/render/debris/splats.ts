// The marks of squashed fruit, on the ground and on walls.

import { quat, vec3 } from "gl-matrix";
import type { Colour, Quat, Vec3 } from "../../scene/mod.ts";
import type { Batches } from "../world/batches.ts";
import type { Lens, Model } from "../world/models.ts";
import { Ring } from "./ring.ts";

/** Clear of the drawn ground, which strays from the true one, and of a shop front. */
const LIFT_METRES = { ground: 0.04, wall: 0.2, spread: 0.02 };
const DETAIL_MARGIN_METRES = 0.7;
const UP: Vec3 = [0, 1, 0];

interface Splat {
  position: Vec3;
  rotation: Quat;
  metres: number;
  juice: Colour;
}

export class Splats {
  readonly #splats: Ring<Splat>;
  readonly #model: Model;

  constructor(model: Model, most: number) {
    this.#model = model;
    this.#splats = new Ring<Splat>(
      most,
      () => ({ position: [0, 0, 0], rotation: [0, 0, 0, 1], metres: 0, juice: [0, 0, 0] }),
    );
  }

  clear(): void {
    this.#splats.clear();
  }

  /** `at` is on a surface. `luck`, from 0 to 1, makes it unlike its neighbours. */
  add(at: Vec3, normal: Vec3, metres: number, juice: Colour, luck: number): void {
    const splat = this.#splats.take();
    const lift = LIFT_METRES[normal[1] > 0 ? "ground" : "wall"] + LIFT_METRES.spread * luck;
    vec3.scaleAndAdd(splat.position, at, normal, lift);
    quat.rotateY(splat.rotation, quat.rotationTo(splat.rotation, UP, normal), 100 * luck);
    splat.metres = metres * (0.7 + 0.6 * luck);
    splat.juice = juice;
  }

  show(batches: Batches, lens: Lens): void {
    for (const { position, rotation, metres, juice } of this.#splats.taken) {
      if (!lens.seesSphere(position[0], position[1], position[2], this.#model.radius * metres)) {
        continue;
      }
      batches.add(this.#model, position, rotation, metres, juice, DETAIL_MARGIN_METRES, 1);
    }
  }
}
