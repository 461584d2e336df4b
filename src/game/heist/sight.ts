// What a lantern lights is what its guard sees: the guards and the picture both ask here.
//
// Rays are level, so a wall hides all that is lower than its top, however far behind it. Someone
// can be seen only where the top of their head is lit, so the dark is always safe.

import type { Cloud, Lantern } from "../../scene/mod.ts";
import { length } from "../exact.ts";
import type { Walls } from "./space/walls.ts";

/** Besides the head: metres to the side, and height as a share of stature. */
const BODY_POINTS = [[-0.25, 0.8], [0.25, 0.8], [-0.2, 0.45], [0.2, 0.45]];

export type Beam = Omit<Lantern, "id" | "alarm" | "position"> & { position: ArrayLike<number> };
export type Smoke = readonly (Omit<Cloud, "position"> & { position: ArrayLike<number> })[];

const CLEAR_AIR: Smoke = [];

export class Sight {
  constructor(readonly walls: Walls) {}

  /** How far along a unit vector a point of that height is lit, if the vector is in the cone. */
  reach(beam: Beam, dirX: number, dirZ: number, height: number, smoke = CLEAR_AIR): number {
    const x = beam.position[0];
    const z = beam.position[2];
    let { metres } = beam;
    for (let index = 0; index < smoke.length; index++) {
      const { position, metres: radius } = smoke[index];
      const ahead = (position[0] - x) * dirX + (position[2] - z) * dirZ;
      const aside = (position[2] - z) * dirX - (position[0] - x) * dirZ;
      if (Math.abs(aside) >= radius) continue;
      const half = Math.sqrt(radius * radius - aside * aside);
      if (ahead + half > 0) metres = Math.min(metres, Math.max(0, ahead - half));
    }
    return this.walls.reach(x, z, dirX, dirZ, metres, height);
  }

  lights(beam: Beam, x: number, z: number, height: number, smoke = CLEAR_AIR): boolean {
    const toX = x - beam.position[0];
    const toZ = z - beam.position[2];
    const metres = length(toX, toZ);
    if (metres >= beam.metres) return false;
    if (toX * beam.aheadX + toZ * beam.aheadZ <= beam.leastCosine * metres) return false;
    return this.reach(beam, toX / metres, toZ / metres, height, smoke) > metres;
  }

  /** How much of someone who stands there can be seen, 0..1. */
  share(beam: Beam, x: number, z: number, stature: number, smoke = CLEAR_AIR): number {
    if (!this.lights(beam, x, z, stature, smoke)) return 0;
    const metres = length(x - beam.position[0], z - beam.position[2]);
    const acrossX = (beam.position[2] - z) / metres;
    const acrossZ = (x - beam.position[0]) / metres;
    let lit = 1;
    for (let index = 0; index < BODY_POINTS.length; index++) {
      const side = BODY_POINTS[index][0];
      const height = BODY_POINTS[index][1] * stature;
      if (this.lights(beam, x + acrossX * side, z + acrossZ * side, height, smoke)) lit++;
    }
    return lit / (BODY_POINTS.length + 1);
  }
}
