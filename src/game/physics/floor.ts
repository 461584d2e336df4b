// What a wheel or a mine comes down on: the terrain, or the top of a solid that stands on it.

import type { Heightfield, Sounding } from "./heightfield.ts";
import { contains } from "./outline.ts";
import type { Solid } from "./solid.ts";

/** A wheel rides up on to a top this far above it. Anything higher is a wall. */
export const KERB_METRES = 0.6;

/** Set its place and `find` fills in the rest, so that no number is boxed on the way in or out. */
export class Floor implements Sounding {
  x = 0.5;
  y = 0.5;
  z = 0.5;
  height = 0.5;
  slopeX = 0.5;
  slopeZ = 0.5;
  /** Whose top it is, unless it is the terrain. */
  solid: Solid | undefined;

  find(terrain: Heightfield, solids: readonly Solid[], count = solids.length): void {
    terrain.sound(this);
    this.solid = undefined;
    for (let index = 0; index < count; index++) {
      const solid = solids[index];
      const east = this.x - solid.x, south = this.z - solid.z;
      if (east * east + south * south <= solid.radius * solid.radius) this.#climb(solid);
    }
  }

  #climb(solid: Solid): void {
    const { x, y, z } = this;
    const top = solid.topAt(x, z);
    if (top <= this.height || top > y + KERB_METRES || !contains(solid.outline, x, z)) return;
    const plane = solid.planeAt(x, z);
    this.solid = solid;
    this.height = top;
    this.slopeX = solid.planes[plane + 1];
    this.slopeZ = solid.planes[plane + 2];
  }
}
