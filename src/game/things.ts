// What every mode needs to describe a `Thing`.

import { quat } from "gl-matrix";
import type { Colour, Quat, Thing, Vec3 } from "../scene/mod.ts";
import { clamp, cosine, length, sine, smoothstep } from "./exact.ts";

export const UNPAINTED: Colour = [1, 1, 1];
export const POP_SECONDS = 0.3;
const STEEPEST_SLOPE = 0.4;

export function thing(
  id: number,
  model: string,
  position: Vec3,
  rotation: Quat,
  parts: Partial<Thing>,
) {
  const plain: Thing = {
    id,
    body: { model, position, rotation, parts: [] },
    scale: 1,
    velocity: [0, 0, 0],
    paint: UNPAINTED,
    opacity: 1,
    trail: null,
    marker: null,
  };
  return Object.assign(plain, parts);
}

/** The scale of something that appeared this long ago. It overshoots a little on the way. */
export function pop(seconds: number): number {
  const share = smoothstep(0, POP_SECONDS, seconds);
  return Math.max(0.05, share * (1 + 1.6 * (1 - share)));
}

export function aboutY(turns: number): Quat {
  return [0, sine(turns / 2), 0, cosine(turns / 2)];
}

/** Turns a model to face along a velocity, without rolling it. */
export function along([x, y, z]: Vec3): Quat {
  const speed = length(x, z);
  const slope = clamp(y / speed, -STEEPEST_SLOPE, STEEPEST_SLOPE);
  const rotation: Quat = speed - z > 1e-6 ? [0, -x, 0, speed - z] : [0, 1, 0, 0];
  quat.normalize(rotation, quat.multiply(rotation, rotation, [slope / 2, 0, 0, 1]));
  return rotation;
}
