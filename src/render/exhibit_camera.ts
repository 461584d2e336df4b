// Finds the camera from which a body fills a picture, and keeps to it however the body turns.

import { quat, vec3 } from "gl-matrix";
import type { Body, Quat, Vec3 } from "../scene/mod.ts";
import type { Camera } from "./view.ts";
import type { Models } from "./world/models.ts";

const ELEVATION_RADIANS = 0.33;

/** Across the picture's shorter side. A long lens flatters, and keeps the near end from looming. */
const LENS_RADIANS = 0.36;

/** Room all round, as a share of the model's radius, in which it may rock and its parts may move. */
const MARGIN = 0.05;

const UP: Vec3 = [0, Math.cos(ELEVATION_RADIANS), -Math.sin(ELEVATION_RADIANS)];
const BACK: Vec3 = [0, Math.sin(ELEVATION_RADIANS), Math.cos(ELEVATION_RADIANS)];
const RIGHT: Vec3 = [1, 0, 0];
const UNTURNED = quat.create() as Quat;

/** `body` is at the origin, and is seen from the south. */
export function frameExhibit(models: Models, body: Body, aspect: number): Camera {
  const parts = body.parts.map((part) => ({ ...part, rotation: UNTURNED }));
  const atRest = extremesOf(models, { ...body, rotation: UNTURNED, parts });
  const asPosed = extremesOf(models, body);
  const margin = MARGIN * models.get(body.model).radius;
  const halfHeight = Math.tan(LENS_RADIANS / 2) * Math.max(1, 1 / aspect);

  // How far back the eye must stand for the body to keep within the picture's edge on one side.
  const standOff = (side: Vec3, halfSide: number) => {
    const outwards = vec3.scaleAndAdd([0, 0, 0], BACK, side, 1 / halfSide);
    const level = Math.hypot(outwards[0], outwards[2]);
    const swept = atRest.map(([x, y, z]) => y * outwards[1] + Math.hypot(x, z) * level);
    // Only a body that is tipped well over needs more than a whole turn at rest does.
    const posed = asPosed.map((point) => vec3.dot(point, outwards));
    const room = margin * vec3.length(outwards);
    return Math.max(Math.max(...swept) + room, Math.max(...posed) + room / 2);
  };
  const [top, bottom] = [standOff(UP, halfHeight), standOff(UP, -halfHeight)];
  const sides = [1, -1].map((sign) => standOff(RIGHT, sign * halfHeight * aspect));
  const target = vec3.scale([0, 0, 0], UP, (top - bottom) / 2 * halfHeight) as Vec3;
  const eye = vec3.scaleAndAdd([0, 0, 0], target, BACK, Math.max((top + bottom) / 2, ...sides));
  return { eye: eye as Vec3, target, up: UP, fieldOfViewRadians: 2 * Math.atan(halfHeight) };
}

function extremesOf(models: Models, body: Body): Vec3[] {
  return models.assemble(body, 1, 0).flatMap(({ model, position, rotation, scale }) =>
    model.extremes.map((point) => {
      const turned = vec3.transformQuat([0, 0, 0], point, rotation);
      return vec3.scaleAndAdd(turned, position, turned, scale) as Vec3;
    })
  );
}
