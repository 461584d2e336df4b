// How a guard gets somewhere. He keeps only the next corner in mind, and finds the way again from there.

import { length, TICK_SECONDS } from "../../exact.ts";
import { metresTo, turnTowards } from "../figure.ts";
import { CORNER_METRES } from "../space/pathfinder.ts";
import type { Guard } from "./guard.ts";

export interface Pace {
  metresPerSecond: number;
  turnsPerSecond: number;
}

/** He thinks again this often, and sooner if what he is after has moved this far. */
const RETHINK = { seconds: 1.5, metres: 0.8 };

/** Walks towards the nearest that he can get to a place, and gives how far off that is. */
export function goTo(guard: Guard, x: number, z: number, pace: Pace): number {
  const { figure, wits } = guard;
  const { goal, corner } = wits;
  wits.waySeconds -= TICK_SECONDS;
  const isStale = wits.waySeconds <= 0 || length(x - goal[0], z - goal[1]) > RETHINK.metres;
  if (isStale || (!wits.isLastLeg && metresTo(figure, corner[0], corner[1]) < CORNER_METRES)) {
    findWay(guard, x, z);
  }
  const metres = headFor(guard, corner[0], corner[1], pace);
  return wits.isLastLeg ? metres : Infinity;
}

/** Walks straight at a place, and gives how far off it is. He never goes where he is not looking. */
export function headFor(guard: Guard, x: number, z: number, pace: Pace): number {
  const { figure, want, position } = guard;
  const metres = metresTo(figure, x, z);
  if (metres === 0) return 0;
  face(guard, x, z, pace);
  const dirX = (x - position[0]) / metres;
  const dirZ = (z - position[2]) / metres;
  const facing = Math.max(0, dirX * guard.aheadX + dirZ * guard.aheadZ);
  const speed = Math.min(pace.metresPerSecond * facing, metres / TICK_SECONDS);
  want[0] = dirX * speed;
  want[1] = dirZ * speed;
  return metres;
}

export function face({ figure, position }: Guard, x: number, z: number, pace: Pace): void {
  turnTowards(figure.ahead, x - position[0], z - position[2], pace.turnsPerSecond * TICK_SECONDS);
}

function findWay({ position, wits, job }: Guard, x: number, z: number): void {
  wits.isLastLeg = +job.site.paths.nextCorner(position, x, z, wits.corner);
  wits.goal[0] = x;
  wits.goal[1] = z;
  wits.waySeconds = RETHINK.seconds;
}
