// When one car wrecks another. A defender who is merely in the way only blocks.

import { vec3 } from "gl-matrix";
import { endDrift } from "../vehicle/drift.ts";
import { startTumble } from "../vehicle/stunts.ts";
import {
  award,
  type Game,
  isArmed,
  isAttacking,
  isSuddenDeath,
  isWreck,
  type TeamCar,
} from "./game.ts";

/** How fast the two must meet, and how much of that must be the rammer's own doing. */
const HARD_METRES_PER_SECOND = { closing: 9, own: 3 };
const RAM_POINTS = 5;

export const WRECK = { seconds: 3.5, upMetresPerSecond: 9 };

/** Whether a car could wreck another, if they met hard enough. A ram outranks the sides' roles. */
export function canWreck(by: TeamCar, victim: TeamCar, game: Game): boolean {
  return isArmed(by) === isArmed(victim) ? isAttacking(victim, game) : isArmed(by);
}

/** `normal` points from `b` to `a`. */
export function judgeRam(
  a: TeamCar,
  b: TeamCar,
  closing: number,
  normal: Float64Array,
  game: Game,
): void {
  if (a.team === b.team || isWreck(a) || isWreck(b)) return;
  const byA = -vec3.dot(a.vehicle.velocity, normal), byB = closing - byA;
  const isByA = canWreck(a, b, game) && (!canWreck(b, a, game) || byA > byB);
  const isSoft = closing < HARD_METRES_PER_SECOND.closing ||
    (isByA ? byA : byB) < HARD_METRES_PER_SECOND.own;
  if (isSoft && isArmed(a) === isArmed(b)) return;
  if (isByA) wreck(b, a, game);
  else wreck(a, b, game);
}

function wreck(victim: TeamCar, by: TeamCar, game: Game): void {
  const { vehicle, progress, stunt } = victim;
  progress.wreckedSeconds = vehicle.ghostSeconds = WRECK.seconds;
  progress.ramSeconds = by.progress.ramSeconds = vehicle.boostSeconds = 0;
  vehicle.velocity[1] = WRECK.upMetresPerSecond;
  endDrift(vehicle);
  startTumble(stunt, vec3.dot(by.vehicle.velocity, vehicle.right) < 0 ? -1 : 1);
  by.progress.rams++;
  // Only the stand can settle sudden death.
  if (!isSuddenDeath(game)) award(by, RAM_POINTS, game);
  game.events.add("rammed", by.seat, victim.seat, vehicle.position);
}
