// Puts a boat that is capsized, beached or lost back on the route, a little behind where it was.

import { Button, type Command } from "../../scene/mod.ts";
import { uprightness } from "../boat/boat.ts";
import { countDown, TICK_SECONDS } from "../exact.ts";
import type { Racer } from "../racer.ts";
import { POINT_SPACING_METRES, type RoutePoint } from "../track/route.ts";
import type { World } from "../world.ts";
import { putOnRoute } from "./grid.ts";
import type { Progress } from "./progress.ts";
import { Status } from "./status.ts";

const RESCUE_AFTER_SECONDS = 2;
const CAPSIZED_COSINE = 0.15;
const BOUNDS_METRES = 75;
const RUN_UP_POINTS = 24 / POINT_SPACING_METRES;
const FURTHEST_BACK_POINTS = 3 * RUN_UP_POINTS;
const ROLLING_START_METRES_PER_SECOND = 9;
const GHOST_SECONDS = 1.5;

export function isOffCourse(progress: Progress): boolean {
  return progress.strayMetres > BOUNDS_METRES;
}

export function rescueIfNeeded(racer: Racer, command: Command, world: World): void {
  const { boat, progress } = racer;
  const inTrouble = uprightness(boat) < CAPSIZED_COSINE || boat.grounding > 0 ||
    isOffCourse(progress);
  // A boat that bounces on the beach is no better off between the bounces.
  if (inTrouble || (progress.troubleSeconds > 0 && boat.wetness === 0)) {
    progress.troubleSeconds += TICK_SECONDS;
  } else {
    progress.troubleSeconds = countDown(progress.troubleSeconds);
  }
  const asked = (command.buttons & Button.rescue) !== 0 && boat.ghostSeconds === 0;
  if (asked || progress.troubleSeconds >= RESCUE_AFTER_SECONDS) rescue(racer, world);
}

function rescue(racer: Racer, world: World): void {
  const { boat, progress } = racer;
  const nearest = world.track.route.points[progress.point];
  // A boat that went back past its last gate is behind even the nearest point.
  const behind = Math.max(0, -nearest.metresAhead(boat.position[0], boat.position[2]));
  let point = nearest.previous;
  while (nearest.metresAhead(point.x, point.z) > -behind && point !== nearest) {
    point = point.previous;
  }
  for (let back = 0; back < FURTHEST_BACK_POINTS && !hasRunUp(point); back++) {
    point = point.previous;
  }

  putOnRoute(racer, world, point, 0, ROLLING_START_METRES_PER_SECOND);
  boat.ghostSeconds = GHOST_SECONDS;
  progress.troubleSeconds = progress.wrongWaySeconds = 0;
  if (progress.status === Status.racing) progress.rescues++;
  world.events.add("rescue", 0, racer.seat, boat.position);
}

function hasRunUp(from: RoutePoint): boolean {
  for (let ahead = 0, point = from; ahead < RUN_UP_POINTS; ahead++, point = point.next) {
    if (point.atRamp || point.roomFrom > 0 || point.roomTo < 0) return false;
  }
  return !from.previous.atRamp;
}
