import type { Vec3 } from "./geometry.ts";

/** A light that is also an eye: what it lights is what its bearer can see. */
export interface Lantern {
  /** That of the thing that bears it. */
  id: number;
  position: Vec3;
  /** Where it points on the map, as a unit vector. */
  aheadX: number;
  aheadZ: number;
  /** The cosine of half its cone. */
  leastCosine: number;
  metres: number;
  /** 0 while calm, 1 in a chase. */
  alarm: number;
}

/** Smoke that no lantern sees into. It stands on the ground. */
export interface Cloud {
  position: Vec3;
  /** Its radius. */
  metres: number;
}
