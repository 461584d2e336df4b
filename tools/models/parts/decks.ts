// The sloping deck of a jump, which is the very plane that boats ride. It rises towards -Z.

import { type Coat, join, lerp, type Mesh, polygon, progress, UP, type Vec3 } from "../kit/mod.ts";

const PAINT_METRES = 0.06;

export class Deck {
  readonly halfLength = 7;

  constructor(readonly halfWidth: number, readonly footY: number, readonly lipY: number) {}

  at(x: number, z: number, proud = 0): Vec3 {
    const share = progress(this.halfLength, -this.halfLength, z);
    return [x, proud + lerp(this.footY, this.lipY, share), z];
  }

  /** The right halves of three that point up it. */
  arrows(paint: Coat): Mesh {
    const x = 0.68 * this.halfWidth;
    return join([-6.5, -3.7, -0.9].map((tip) => {
      const corners = [[0, tip], [x, tip + 2], [x, tip + 3.3], [0, tip + 1.3]];
      return polygon(corners.map(([x, z]) => this.at(x, z, PAINT_METRES)), paint, UP);
    }));
  }
}
