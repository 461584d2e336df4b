import { vec3 } from "gl-matrix";
import type { Racer } from "../../scene/mod.ts";
import type { View } from "../view.ts";

const AHEAD_METRES = 4;

/** The racer that a view seems to follow. */
export function starOf({ eye, up, right, camera }: View, racers: Racer[]): Racer | undefined {
  if (camera.seat !== undefined && racers[camera.seat]) return racers[camera.seat];
  const ahead = vec3.cross([0, 0, 0], up, right);
  const focus = vec3.scaleAndAdd(ahead, eye, ahead, AHEAD_METRES);
  const metresTo = ({ body }: Racer) => vec3.distance(body.position, focus);
  return racers.reduce((best, racer) => metresTo(racer) < metresTo(best) ? racer : best, racers[0]);
}
