// Which turns keep a racer in the channel: the open water or the road beside the route, which
// narrows to each gate and ramp.

import { groundSpeed, headway } from "../vehicle/vehicle.ts";
import { feelOf } from "../bots/feel.ts";
import { clamp, lerp } from "../exact.ts";
import type { Racer } from "../racer.ts";
import {
  distanceSquared,
  type Leg,
  nearestPoint,
  POINT_SPACING_METRES,
  type RoutePoint,
} from "../track/route.ts";
import type { World } from "../world.ts";

/** It looks so many seconds ahead. The nearer look comes later, and so has the last word. */
const LOOKS_SECONDS = [0.9, 0.45];
const LEAST_LOOK_METRES = 7;
const MARGIN_METRES = 2;

/** A branch of a fork is still open to a boat that is this much nearer to the other. */
const BRANCH_REACH_METRES = 6;

/** Where the boat is going, as a unit (x, z). */
const course = new Float64Array(2);

/** The turn nearest to `turn` that stays in some branch, in radians a second to the right. */
export function nearestSafeTurn(turn: number, racer: Racer, { track: { route } }: World): number {
  const { vehicle: { position }, progress } = racer;
  const { legs } = route.gates[progress.gate];
  const reach = progress.strayMetres + BRANCH_REACH_METRES;
  findCourse(racer);
  let nearest = Infinity;
  for (let branch = 0; branch < legs.length; branch++) {
    const here = nearestPoint(legs[branch], position);
    if (distanceSquared(here, position) > reach * reach) continue;
    const onward = legs[branch].to.legs;
    for (let next = 0; next < onward.length; next++) {
      const safe = keptWithin(turn, racer, here, onward[next]);
      if (Math.abs(safe - turn) < Math.abs(nearest - turn)) nearest = safe;
    }
  }
  return nearest;
}

/** Whether it is running straight at the next gate over open water or country, as across a corner. */
export function isBoundForGate(racer: Racer, { track }: World): boolean {
  const { vehicle, progress } = racer;
  const x = vehicle.position[0], z = vehicle.position[2];
  const gate = track.route.points[progress.point].leg.to;
  findCourse(racer);
  const closing = course[0] * gate.aheadX + course[1] * gate.aheadZ;
  const metres = -gate.metresAhead(x, z) / closing;
  // Close to the gate, what lies beyond it matters too.
  if (closing <= 0 || metres < lookMetres(racer, LOOKS_SECONDS[0])) return false;
  const wide = Math.abs(gate.metresRight(x + course[0] * metres, z + course[1] * metres));
  if (wide > gate.halfWidth - MARGIN_METRES) return false;
  for (let along = 0; along < metres; along += POINT_SPACING_METRES) {
    if (!track.isOpenAt(x + course[0] * along, z + course[1] * along)) return false;
  }
  return true;
}

function findCourse(racer: Racer): void {
  const { vehicle } = racer;
  const isUnderWay = headway(vehicle) > feelOf(racer).underWayMetresPerSecond;
  course[0] = isUnderWay ? vehicle.velocity[0] / groundSpeed(vehicle) : vehicle.heading[0];
  course[1] = isUnderWay ? vehicle.velocity[2] / groundSpeed(vehicle) : vehicle.heading[1];
}

function lookMetres({ vehicle }: Racer, seconds: number): number {
  return LEAST_LOOK_METRES + groundSpeed(vehicle) * seconds;
}

/** Along the leg that `here` is on, and then along `onward`. */
function keptWithin(turn: number, racer: Racer, here: RoutePoint, onward: Leg): number {
  for (let look = 0; look < LOOKS_SECONDS.length; look++) {
    let aim = here;
    for (
      let left = lookMetres(racer, LOOKS_SECONDS[look]);
      left > 0;
      left -= POINT_SPACING_METRES
    ) {
      aim = aim.next === onward.from.legs[0].points[0] ? onward.points[0] : aim.next;
    }
    const margin = Math.min(MARGIN_METRES, (aim.roomTo - aim.roomFrom) / 2);
    const toLeftEdge = turnTowards(racer, aim, aim.roomFrom + margin);
    const toRightEdge = turnTowards(racer, aim, aim.roomTo - margin);
    const toMiddle = turnTowards(racer, aim, lerp(aim.roomFrom, aim.roomTo, 0.5));
    // Facing backwards, the edges change sides and leave no turn but the one to the middle.
    turn = clamp(turn, Math.min(toLeftEdge, toMiddle), Math.max(toRightEdge, toMiddle));
  }
  return turn;
}

/** The steady turn that goes through the place so far to the right of a point. */
function turnTowards(racer: Racer, point: RoutePoint, metresRight: number): number {
  const { vehicle } = racer;
  const x = point.x - point.aheadZ * metresRight - vehicle.position[0];
  const z = point.z + point.aheadX * metresRight - vehicle.position[2];
  const squared = Math.max(1, x * x + z * z);
  const right = z * course[0] - x * course[1];
  const isAhead = x * course[0] + z * course[1] >= 0;
  const side = isAhead ? right : Math.sqrt(squared) * (right < 0 ? -1 : 1);
  return 2 * Math.max(groundSpeed(vehicle), feelOf(racer).leastMetresPerSecond) * side / squared;
}
