import type { Solid, Solids } from "../physics/solids.ts";
import type { Craft } from "../vehicle/craft.ts";

/** A tick's travel, and a shove. */
const MARGIN_METRES = 1.2;

/** The few solids that a car could be touching, so that a whole cell's are gone through only once. */
class Nearby {
  /** The first `count` are in use. It only ever grows, since shrinking would allocate. */
  readonly solids: Solid[] = [];
  count = 0;

  gather({ vehicle: { position }, hull }: Craft, all: Solids): void {
    const x = position[0], z = position[2];
    const cell = all.near(x, z);
    const reach = hull.radius + MARGIN_METRES;
    let count = 0;
    for (let index = 0; index < cell.length; index++) {
      const solid = cell[index];
      const east = solid.x - x, south = solid.z - z, apart = solid.radius + reach;
      if (east * east + south * south < apart * apart) this.solids[count++] = solid;
    }
    this.count = count;
  }
}

export const nearby = new Nearby();
