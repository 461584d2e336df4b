import { quat, vec3 } from "gl-matrix";
import type { Prop } from "../../course/mod.ts";
import type { Vec3 } from "../../scene/mod.ts";
import type { Model } from "../world/models.ts";

export interface Box {
  least: Vec3;
  most: Vec3;
}

/** The box round a prop, with its sides along the world's axes. */
export function boxOf({ position, heading, scale }: Prop, { extremes }: Model): Box {
  const rotation = quat.fromEuler([0, 0, 0, 1], 0, -heading, 0);
  const least: Vec3 = [Infinity, Infinity, Infinity], most = vec3.negate([0, 0, 0], least) as Vec3;
  for (const extreme of extremes) {
    const point = vec3.transformQuat([0, 0, 0], extreme, rotation);
    vec3.scaleAndAdd(point, position, point, scale);
    vec3.min(least, least, point);
    vec3.max(most, most, point);
  }
  return { least, most };
}
