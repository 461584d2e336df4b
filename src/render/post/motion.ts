// Fills `Motion` in `motion.wgsl`: how the eye moves, and what moves otherwise than the scenery.

import { vec3, vec4 } from "gl-matrix";
import type { Vec3 } from "../../scene/mod.ts";
import type { Models } from "../world/models.ts";
import { starOf } from "../world/star.ts";
import type { Shot } from "../world_painter.ts";

export const MOST_MOVERS = 6;
const MOVER_FLOATS = 8;
export const MOTION_BYTES = 4 * (4 + MOST_MOVERS * MOVER_FLOATS);

const SHUTTER_SECONDS = 1 / 110;

/** Blur comes in over this range of the followed racer's speed, so that it says "fast". */
const BLURS_METRES_PER_SECOND = { from: 10, fully: 30 };

/** A camera further than this from every racer follows none, and is taken to stand still. */
const FOLLOWS_WITHIN_METRES = 25;

const floats = new Float32Array(MOTION_BYTES / 4);

/** Valid until the next call. */
export function motionOf(
  { view, scene, isSteady }: Shot,
  models: Models,
): Float32Array<ArrayBuffer> {
  floats.fill(0);
  const star = starOf(view, scene.racers);
  if (isSteady || !star || view.metresTo(...star.body.position) > FOLLOWS_WITHIN_METRES) {
    return floats;
  }
  const { from, fully } = BLURS_METRES_PER_SECOND;
  const followed = star.motion.velocity;
  const seconds = SHUTTER_SECONDS *
    Math.max(0, Math.min(1, (vec3.length(followed) - from) / (fully - from)));
  const toClip = (vector: vec3, w: number) =>
    vec4.transformMat4([0, 0, 0, 0], [vector[0], vector[1], vector[2], w], view.worldToClip);
  const travelOf = (velocity: Vec3) =>
    toClip(vec3.scale([0, 0, 0], vec3.subtract([0, 0, 0], velocity, followed), seconds), 0);
  floats.set(travelOf([0, 0, 0]));

  // The followed racer goes last, so that it overrules the rest.
  const nearest = scene.racers
    .filter((racer) => racer !== star && view.seesSphere(...racer.body.position, 3))
    .sort((a, b) => view.metresTo(...a.body.position) - view.metresTo(...b.body.position));
  const { width, height } = view.viewport;
  [...nearest.slice(0, MOST_MOVERS - 1).reverse(), star].forEach(({ body, motion }, index) => {
    const { radius, middleHeight } = models.get(body.model);
    const [x, y, , ahead] = toClip(vec3.add([0, 0, 0], body.position, [0, middleHeight, 0]), 1);
    const metres = Math.max(ahead, radius);
    const tightness = metres / (2 * view.magnification * radius);
    const travel = travelOf(motion.velocity);
    floats.set([
      ...[x / metres, y / metres, tightness * width / height, tightness],
      ...[travel[0], travel[1], metres - radius, travel[3]],
    ], 4 + index * MOVER_FLOATS);
  });
  return floats;
}
