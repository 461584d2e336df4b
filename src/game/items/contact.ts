// What a moving shot runs into. Each test covers the whole of a tick's travel.

import { length, TICK_SECONDS } from "../exact.ts";
import { secondsToContact } from "../physics/impact.ts";
import { contains } from "../physics/outline.ts";
import type { Track } from "../track/track.ts";
import type { Shot } from "./shot.ts";

interface Traveller {
  readonly position: Float64Array;
  readonly positionBefore: Float64Array;
}

/** Beyond this, two things cannot have met in a tick. */
const FAR_METRES = 8;
const HEADROOM_METRES = 2.3;

/** Ground this close under a shot stops it. */
const GROUND_CLEARANCE_METRES = 0.4;

export const STILL = { position: new Float64Array(3), velocity: new Float64Array(3) };
const relative = { position: new Float64Array(3), velocity: new Float64Array(3) };

export function moveShot({ position, positionBefore, velocity }: Shot): void {
  for (let axis = 0; axis < 3; axis++) {
    positionBefore[axis] = position[axis];
    position[axis] += velocity[axis] * TICK_SECONDS;
  }
}

/** A quick test that rules out most pairs. */
export function isNear(a: Traveller, b: Traveller): boolean {
  return Math.abs(a.position[0] - b.position[0]) < FAR_METRES &&
    Math.abs(a.position[2] - b.position[2]) < FAR_METRES;
}

/** Whether the two came within `reach` of each other, at much the same height. */
export function cameWithin(a: Traveller, b: Traveller, reach: number): boolean {
  if (Math.abs(a.position[1] - b.position[1]) > HEADROOM_METRES) return false;
  for (let axis = 0; axis < 3; axis += 2) {
    relative.position[axis] = b.positionBefore[axis] - a.positionBefore[axis];
    relative.velocity[axis] = b.position[axis] - a.position[axis] - relative.position[axis];
  }
  return secondsToContact(STILL, relative, reach) <= 1;
}

export function isWalled({ position, positionBefore }: Shot, { solids, terrain }: Track): boolean {
  if (terrain.blocks(positionBefore, position, GROUND_CLEARANCE_METRES)) return true;
  // Every place on its way was within half a stride of the middle, so no wall is too thin.
  const x = (position[0] + positionBefore[0]) / 2;
  const z = (position[2] + positionBefore[2]) / 2;
  const near = solids.near(x, z);
  const halfStride = length(position[0] - x, position[2] - z);
  for (let index = 0; index < near.length; index++) {
    const solid = near[index];
    const isLevel = position[1] > solid.bottom && position[1] < solid.topAt(x, z);
    if (isLevel && contains(solid.outline, x, z, halfStride)) return true;
  }
  return false;
}
