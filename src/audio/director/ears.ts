import type { Racer, Vec3 } from "../../scene/mod.ts";
import { ramp } from "../curves.ts";
import type { Ear } from "../desk.ts";
import { metresBetween } from "./surroundings.ts";

/** A view: whom it follows, and where its camera is and looks. */
export interface Listener {
  seat: number;
  position: Vec3;
  ahead: Vec3;
}

/** A camera nearer than the first hears from the boat, and one past the second from where it is. */
const ABOARD_METRES = [14, 30];

/**
 * A chase camera hears from the boat, since a rival just astern is ahead of the camera but must
 * sound behind. Someone on foot is heard from however high the camera is. The ear faces as the
 * camera does, so that left is the left of the picture.
 */
export function placeEar(ear: Ear, { position, ahead }: Listener, { body, motion }: Racer): void {
  const aboard = motion.statureMetres
    ? 1
    : ramp(ABOARD_METRES[1], ABOARD_METRES[0], metresBetween(position, body.position));
  for (let axis = 0; axis < 3; axis++) {
    ear.position[axis] = position[axis] + (body.position[axis] - position[axis]) * aboard;
    ear.velocity[axis] = motion.velocity[axis] * aboard;
  }
  const length = Math.hypot(ahead[0], ahead[2]);
  if (length === 0) return;
  ear.aheadX = ahead[0] / length;
  ear.aheadZ = ahead[2] / length;
}
