// What becomes of a car that comes to grief in a rally. A rescue leaves it nearby and a little
// further from its checkpoint, facing the way there.

import { clamp, length } from "../exact.ts";
import { dropOut } from "../modes/elimination.ts";
import { locate } from "../race/progress.ts";
import { Status } from "../race/status.ts";
import type { Racer } from "../racer.ts";
import { setDown } from "../vehicle/placing.ts";
import type { World } from "../world.ts";
import type { Stage } from "./stage.ts";

const RESTART_METRES_PER_SECOND = 9;

/** This near to a way that the bots take, a car is put back on that, at least so far behind. */
const ON_THE_WAY = { withinMetres: 20, backMetres: 16, mostPoints: 60, mostLiftMetres: 4 };

/** Elsewhere, good ground is looked for on ever wider squares. The car faces so far along its way on. */
const NEARBY = { stepMetres: 6, mostSteps: 8, mostSearches: 3, facingNodes: 4 };

const facing = { aheadX: 0.5, aheadZ: 0.5 };

export function restartNearby(racer: Racer, world: World): void {
  // A bot knows no way but its own.
  const isOnTheWay = !racer.isPlayer || racer.progress.strayMetres < ON_THE_WAY.withinMetres;
  if (isOnTheWay || !restartInTheOpen(racer, world)) restartOnTheWay(racer, world);
  locate(racer, world);
}

/** The wreck stays where it is, in nobody's way. */
export function endRun(racer: Racer, world: World): void {
  racer.vehicle.ghostSeconds = 1;
  if (racer.progress.status === Status.racing) dropOut(racer, world);
}

function restartOnTheWay(racer: Racer, world: World): void {
  const { vehicle: { position }, progress } = racer;
  const { backMetres, mostPoints, mostLiftMetres } = ON_THE_WAY;
  let point = world.track.route.points[progress.point];
  for (let back = 0; back < mostPoints; back++, point = point.previous) {
    const isBehind = point.metresAhead(position[0], position[2]) > 0 &&
      length(point.x - position[0], point.z - position[2]) > backMetres;
    if (isBehind && point.hasRunUp && point.y < Math.max(0, position[1]) + mostLiftMetres) break;
  }
  const right = clamp(0, point.roomFrom, point.roomTo);
  const x = point.x - point.aheadZ * right, z = point.z + point.aheadX * right;
  setDown(racer, world, x, z, point, RESTART_METRES_PER_SECOND, point.y);
}

/** Says whether it found a place from which the checkpoint can be driven to. */
function restartInTheOpen(racer: Racer, world: World): boolean {
  const { course, country, search } = world.track as Stage;
  const { vehicle: { position }, progress } = racer;
  const { to } = world.track.route.points[progress.point].leg;
  const goal = country.nodeOf(course.route.gates[to.index].legs[0].points[0]);
  const metresToGo = length(to.x - position[0], to.z - position[2]);
  let searches = 0;
  for (let steps = 1; steps <= NEARBY.mostSteps && searches < NEARBY.mostSearches; steps++) {
    const cell = cheapestAround(world, position, steps, goal, metresToGo);
    if (cell < 0) continue;
    searches++;
    if (search.find(cell, goal) === Infinity) continue;
    const onward = search.path[Math.min(NEARBY.facingNodes, search.length - 1)];
    const x = country.xOf(cell), z = country.zOf(cell), metres = country.estimate(cell, onward);
    if (metres === 0) continue;
    facing.aheadX = (country.xOf(onward) - x) / metres;
    facing.aheadZ = (country.zOf(onward) - z) / metres;
    setDown(racer, world, x, z, facing, RESTART_METRES_PER_SECOND);
    return true;
  }
  return false;
}

/** The best ground on a square so many steps out that is no nearer to the goal, or -1. */
function cheapestAround(
  world: World,
  position: Float64Array,
  steps: number,
  goal: number,
  metresToGo: number,
): number {
  const { country } = world.track as Stage;
  let best = -1, least = Infinity;
  for (let south = -steps; south <= steps; south++) {
    for (let east = -steps; east <= steps; east += Math.abs(south) === steps ? 1 : 2 * steps) {
      const x = position[0] + east * NEARBY.stepMetres, z = position[2] + south * NEARBY.stepMetres;
      const cell = country.cellAt(x, z), cost = country.tollAt(cell) * length(east, south);
      if (cost >= least || country.estimate(cell, goal) < metresToGo) continue;
      least = cost;
      best = cell;
    }
  }
  return best;
}
