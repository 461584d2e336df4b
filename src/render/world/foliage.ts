// Which trees hide a car from the camera that chases it. Only their trunks are solid, so the camera
// goes through their crowns.

import { vec3 } from "gl-matrix";
import { type Colour, type Point, type Thing, toSegment, type Vec3 } from "../../scene/mod.ts";
import type { Placed } from "./placed.ts";

/** A camera nearer or further than these is not chasing. */
const BOOM_METRES = { least: 3, most: 16 };
/** No clump that is further from the eye can reach its boom. */
const NEAR_METRES = 48;

const SEEN_THROUGH = { opacity: 0.22, isBare: true, paint: [0.1, 0.4, 0.15] as Colour };

export type Glassy = Pick<Thing, "body" | "scale" | "paint" | "opacity"> & {
  /** Glass cannot cut leaves out of their cards, so those are left off. */
  isBare?: boolean;
};

export function isInTheWay({ prop, facing }: Placed, eye: Vec3, racer: Vec3): boolean {
  const { kind: { crownMetres, colliders = [] }, position, scale } = prop;
  const isNear = Math.abs(position[0] - eye[0]) + Math.abs(position[2] - eye[2]) < NEAR_METRES;
  if (!crownMetres || !isNear) return false;
  const from: Point = [racer[0], racer[2]], to: Point = [eye[0], eye[2]];
  const boom = Math.hypot(to[0] - from[0], to[1] - from[1]);
  if (boom < BOOM_METRES.least || boom > BOOM_METRES.most) return false;
  return colliders.some(({ x = 0, z = 0 }) => {
    const trunk = vec3.transformQuat([0, 0, 0], [x * scale, 0, z * scale], facing);
    return toSegment(position[0] + trunk[0], position[2] + trunk[2], from, to) <
      crownMetres * scale;
  });
}

export function glassy({ prop: { model, position, scale }, rotation }: Placed): Glassy {
  return { body: { model, position, rotation, parts: [] }, scale, ...SEEN_THROUGH };
}
