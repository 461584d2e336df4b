// How the pieces of a stand leave it.

import { quat, vec3 } from "gl-matrix";
import type { Vec3 } from "../../scene/mod.ts";
import type { Piece } from "./piece.ts";

type Range = readonly [least: number, most: number];

export interface Throw {
  /** Where in the stand it starts. */
  heightMetres: Range;
  /** The share that it takes of the velocity of what struck it. */
  carried: Range;
  /** Metres a second. */
  outward: Range;
  upward: Range;
}

/** The fastest fruit outruns the car, so that its driver sees the burst and then drives through it. */
export const THROWS = {
  fruit: { heightMetres: [0.9, 1.8], carried: [0.05, 1.3], outward: [0.5, 8], upward: [1.5, 11] },
  plank: { heightMetres: [0.3, 1.2], carried: [0.3, 1.15], outward: [3, 9], upward: [4, 11] },
  rag: { heightMetres: [2.9, 3.5], carried: [0.4, 1.2], outward: [2, 7], upward: [6, 14] },
} satisfies Record<string, Throw>;

const STAND_RADIUS_METRES = 1.5;
const MOST_SPIN_RADIANS_PER_SECOND = 13;
/** By then it is clear of the car that threw it. */
const GRACE_SECONDS = 0.5;

const within = ([least, most]: Range, random: () => number) => least + (most - least) * random();

/** Puts a piece somewhere in a stand. */
export function startIn(piece: Piece, plan: Throw, [x, y, z]: Vec3, random: () => number): void {
  const angle = 2 * Math.PI * random(), out = STAND_RADIUS_METRES * Math.sqrt(random());
  const up = within(plan.heightMetres, random);
  vec3.set(piece.position, x + Math.cos(angle) * out, y + up, z + Math.sin(angle) * out);
  quat.rotateY(piece.rotation, quat.identity(piece.rotation), angle);
  piece.rollRadians = angle;
}

/** Throws it away from the stand's middle, and along with the `blow`. */
export function launch(
  piece: Piece,
  plan: Throw,
  from: Vec3,
  blow: Vec3,
  random: () => number,
): void {
  const { position, velocity, spin } = piece;
  vec3.normalize(velocity, vec3.set(velocity, position[0] - from[0], 0, position[2] - from[2]));
  vec3.scale(velocity, velocity, within(plan.outward, random));
  vec3.scaleAndAdd(velocity, velocity, blow, within(plan.carried, random));
  velocity[1] = within(plan.upward, random);
  for (let axis = 0; axis < 3; axis++) {
    spin[axis] = MOST_SPIN_RADIANS_PER_SECOND * (2 * random() - 1);
  }
  piece.graceSeconds = GRACE_SECONDS;
}
