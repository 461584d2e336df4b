// Puts a vehicle that is stranded, wrecked, lost or short of a jump back on the route, a little
// behind where it was.

import { Button, type Command } from "../../scene/mod.ts";
import { isOnWheels } from "../car/chassis.ts";
import { isWrecked } from "../car/wreck.ts";
import { clamp, length, TICK_SECONDS } from "../exact.ts";
import type { Racer } from "../racer.ts";
import type { RoutePoint } from "../track/route.ts";
import { groundSpeed } from "../vehicle/vehicle.ts";
import type { World } from "../world.ts";
import { putOnRoute } from "./grid.ts";
import { Status } from "./status.ts";

const TROUBLE = {
  rescueAfterSeconds: 1.8,
  boundsMetres: 75,
  /** A boat this slow in front of a sandbar has no way over it. */
  barredMetresPerSecond: 12,
  /** An assisted racer that is this slow under power has run into something. */
  stuckMetresPerSecond: 4,
  /** It is forgotten more slowly than it builds, since waves lift a stranded boat now and then. */
  easingShare: 0.25,
};

const RESTART = {
  /** Far enough back that the rolling start is never a gain. */
  nearestPoints: 5,
  furthestPoints: 50,
  metresPerSecond: 9,
  ghostSeconds: 1.5,
  /** The places that are tried, to the right of the route, and how far rivals must be from one. */
  lanesMetres: [0, 6, -6],
  berthMetres: 5.5,
};

export function isOffCourse({ progress }: Racer, { rules }: World): boolean {
  return !rules.isOpenCountry && progress.strayMetres > TROUBLE.boundsMetres;
}

export function rescueIfNeeded(racer: Racer, command: Command, world: World): void {
  const { vehicle, progress } = racer;
  if (isWrecked(racer)) return (world.rules.wreck ?? rescue)(racer, world);
  const change = (isInTrouble(racer, world) ? 1 : -TROUBLE.easingShare) * TICK_SECONDS;
  progress.troubleSeconds = Math.max(0, progress.troubleSeconds + change);

  // One press is one rescue, however long it is held.
  const pressed = (command.buttons & Button.rescue) !== 0;
  if (!pressed) progress.rescueAnswered = 0;
  const asked = pressed && !progress.rescueAnswered && vehicle.ghostSeconds === 0 &&
    !racer.car?.chassis.wreckSeconds;
  if (!asked && progress.troubleSeconds < TROUBLE.rescueAfterSeconds) return;
  progress.rescueAnswered = Number(pressed);
  rescue(racer, world);
}

function isInTrouble(racer: Racer, world: World): boolean {
  const { vehicle, progress, assists, kind, car } = racer;
  // A boat that bounces on the beach is no better off between the bounces.
  const bouncing = !car && progress.troubleSeconds > 0 && vehicle.wetness + vehicle.ramping === 0;
  const fellShort = !isOnWheels(racer) && world.track.route.points[progress.point].isBarred &&
    groundSpeed(vehicle) < TROUBLE.barredMetresPerSecond;
  const isStuck = assists.steering && vehicle.throttle === 1 &&
    groundSpeed(vehicle) < TROUBLE.stuckMetresPerSecond;
  return kind.isStranded(racer) || bouncing || fellShort || isStuck ||
    isOffCourse(racer, world);
}

export function rescue(racer: Racer, world: World): void {
  const { vehicle, progress, pocket } = racer;
  (world.rules.restart ?? putBackOnRoute)(racer, world);

  vehicle.ghostSeconds = RESTART.ghostSeconds;
  progress.troubleSeconds = progress.wrongWaySeconds = 0;
  pocket.thrownSeconds = pocket.excusedSeconds = 0;
  if (progress.status === Status.racing) progress.rescues++;
  world.events.add("rescue", 0, racer.seat, vehicle.position);
}

function putBackOnRoute(racer: Racer, world: World): void {
  let nearest = roundAnyJump(world.track.route.points[racer.progress.point]);
  for (let back = 0; back < RESTART.nearestPoints; back++) nearest = nearest.previous;
  if (!restartBehind(nearest, racer, world)) restart(racer, world, nearest, 0);
}

/** A short cut's jump is not tried twice: the racer goes to the same stage of the main way. */
function roundAnyJump(point: RoutePoint): RoutePoint {
  const [main] = point.leg.from.legs;
  if (point.hasRunUp || point.leg === main) return point;
  let index = main.points.length - 1;
  while (index > 0 && main.points[index].lapMetres > point.lapMetres) index--;
  return main.points[index];
}

/** Takes the first place that has a run-up and nobody in it, if there is one. */
function restartBehind(point: RoutePoint, racer: Racer, world: World): boolean {
  const { lanesMetres, nearestPoints, furthestPoints } = RESTART;
  for (let back = nearestPoints; back < furthestPoints; back++, point = point.previous) {
    for (let lane = 0; point.hasRunUp && lane < lanesMetres.length; lane++) {
      const metresRight = clamp(lanesMetres[lane], point.roomFrom, point.roomTo);
      if (isTaken(point, metresRight, racer, world)) continue;
      restart(racer, world, point, metresRight);
      return true;
    }
  }
  return false;
}

function isTaken(
  point: RoutePoint,
  metresRight: number,
  racer: Racer,
  { traffic }: World,
): boolean {
  for (let seat = 0; seat < traffic.length; seat++) {
    const { position } = traffic[seat].vehicle;
    const ahead = point.metresAhead(position[0], position[2]);
    const across = point.metresRight(position[0], position[2]) - metresRight;
    if (seat !== racer.seat && length(ahead, across) < RESTART.berthMetres) return true;
  }
  return false;
}

function restart(racer: Racer, world: World, point: RoutePoint, metresRight: number): void {
  const { progress } = racer;
  const isBeforeLine = point.lapMetres > world.track.route.points[progress.point].lapMetres;
  if (isBeforeLine) progress.circuit--;
  putOnRoute(racer, world, point, metresRight, RESTART.metresPerSecond);
}
