// Keeps people out of each other's way, by changing the velocity that each of them wants.

import { length } from "../exact.ts";
import { type Figure, RADIUS_METRES } from "./figure.ts";

type Crowd = readonly { figure: Figure }[];

export const TOUCH_METRES = 2 * RADIUS_METRES;
/** For each metre of overlap. */
const PARTING_METRES_PER_SECOND = 8;
/** A guard steps round someone who is this far ahead, and this near his line. */
const PASSING = { aheadMetres: 2.2, asideMetres: 0.9 };

/** Nobody walks on into someone whom they touch, and those who overlap move apart. */
export function steerClear({ position }: Figure, crowd: Crowd, want: Float64Array): void {
  for (let index = 0; index < crowd.length; index++) {
    const other = crowd[index].figure.position;
    const x = position[0] - other[0];
    const z = position[2] - other[2];
    if (x * x + z * z >= TOUCH_METRES * TOUCH_METRES || (x === 0 && z === 0)) continue;
    const metres = length(x, z);
    const parting = (want[0] * x + want[1] * z) / metres;
    const more = Math.max(0, (TOUCH_METRES - metres) * PARTING_METRES_PER_SECOND - parting);
    want[0] += x / metres * more;
    want[1] += z / metres * more;
  }
}

/** Veers to the side on which there is more room, or to the right where two meet head on. */
export function steerRound({ position }: Figure, crowd: Crowd, want: Float64Array): void {
  const speed = length(want[0], want[1]);
  if (speed === 0) return;
  const dirX = want[0] / speed;
  const dirZ = want[1] / speed;
  for (let index = 0; index < crowd.length; index++) {
    const other = crowd[index].figure.position;
    const ahead = (other[0] - position[0]) * dirX + (other[2] - position[2]) * dirZ;
    if (ahead <= 0 || ahead > PASSING.aheadMetres) continue;
    const right = (other[2] - position[2]) * dirX - (other[0] - position[0]) * dirZ;
    const veer = Math.max(0, 1 - Math.abs(right) / PASSING.asideMetres) * speed;
    want[0] -= dirZ * (right > 0 ? -veer : veer);
    want[1] += dirX * (right > 0 ? -veer : veer);
  }
}
