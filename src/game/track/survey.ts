// Finds how much open water lies beside each point of the route. Driving lines, the starting grid
// and rescues all keep within it.

import { clamp, length } from "../exact.ts";
import { contains } from "../physics/outline.ts";
import type { Heightfield } from "../physics/heightfield.ts";
import type { Solids } from "../physics/solids.ts";
import type { Route, RoutePoint } from "./route.ts";

const WIDEST_METRES = 14;
const CLEARANCE_METRES = 3.5;
const LEAST_DEPTH_METRES = 1.5;
const GATE_CLEARANCE_METRES = 5;
const RAMP_RUN_UP_POINTS = 5;
const RAMP_ROOM_METRES = 2;

/** Room closes by no more than this between points, so a narrows is met as a funnel. */
const FUNNEL_METRES = 0.8;

export function surveyRoom(route: Route, terrain: Heightfield, solids: Solids): void {
  const isOpen = (x: number, z: number) =>
    terrain.heightAt(x, z) < -LEAST_DEPTH_METRES &&
    !solids.near(x, z).some((s) => !s.isRamp && contains(s.outline, x, z, CLEARANCE_METRES));

  for (const point of route.points) measure(point, (metres) => isOpen(...point.beside(metres)));
  for (const { from, points } of route.legs) {
    const room = Math.max(0, from.halfWidth - GATE_CLEARANCE_METRES);
    narrow(points[0], -room, room);
  }
  for (const point of route.points) lineUpWithRamp(point, solids);
  for (const point of [...route.points, ...route.points].reverse()) {
    narrow(point, point.next.roomFrom - FUNNEL_METRES, point.next.roomTo + FUNNEL_METRES);
  }
}

/** Takes the stretch of open water that is nearest to the point itself. */
function measure(point: RoutePoint, isOpen: (metresRight: number) => boolean): void {
  for (let step = 0; step <= 2 * WIDEST_METRES; step++) {
    const start = step % 2 ? (step + 1) / 2 : -step / 2;
    if (!isOpen(start)) continue;
    point.roomFrom = point.roomTo = start;
    while (point.roomFrom > -WIDEST_METRES && isOpen(point.roomFrom - 1)) point.roomFrom--;
    while (point.roomTo < WIDEST_METRES && isOpen(point.roomTo + 1)) point.roomTo++;
    return;
  }
}

/** A ramp that the route crosses is taken square on, since its sides are walls. */
function lineUpWithRamp(point: RoutePoint, solids: Solids): void {
  const ramp = solids.below(point.x, Infinity, point.z);
  if (!ramp?.isRamp) return;
  const steepness = length(ramp.slopeX, ramp.slopeZ);
  for (let back = 0, at = point; back <= RAMP_RUN_UP_POINTS; back++, at = at.previous) {
    const middle = ((ramp.z - at.z) * ramp.slopeX - (ramp.x - at.x) * ramp.slopeZ) / steepness;
    narrow(at, middle - RAMP_ROOM_METRES, middle + RAMP_ROOM_METRES);
    at.atRamp = true;
  }
}

function narrow(point: RoutePoint, from: number, to: number): void {
  const { roomFrom, roomTo } = point;
  point.roomFrom = clamp(from, roomFrom, roomTo);
  point.roomTo = clamp(to, roomFrom, roomTo);
}
