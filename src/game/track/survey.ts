// Finds how much open water, or road, lies beside and ahead of each point of the route. Driving
// lines, the starting grid and rescues all keep within it.

import { clamp, length } from "../exact.ts";
import { contains } from "../physics/outline.ts";
import type { Solid } from "../physics/solids.ts";
import { measureRoads } from "./roads.ts";
import { POINT_SPACING_METRES, type Route, type RoutePoint } from "./route.ts";
import type { Track } from "./track.ts";

const WIDEST_METRES = 14;
const LEAST_DEPTH_METRES = 1.5;
const CLEARANCE = { solidMetres: 3.5, rampEdgeMetres: 3 };

/**
 * The room keeps this far inside a gate, and changes by no more than `funnelMetres` between points,
 * so that a narrows is met as a funnel.
 */
const AT_SEA = { gateMetres: 5, funnelMetres: 0.8 };
const ON_LAND = { gateMetres: 2.5, funnelMetres: 0.6 };

/** A ramp is taken square on, since its sides are walls and nothing steers well in the air. */
const RAMP_APPROACH_POINTS = 5;

/** How far before a sandbar a boat on the water has missed its jump. */
const BARRED_POINTS = 4;

/** The clear way that a restart needs: dead ahead, and along the route before a jump. */
const RUN_UP = { aheadMetres: 24, jumpMetres: 44 };

/** Deep enough, and well clear of every solid but a ramp. */
export function isOpenWater({ terrain, solids }: Track, x: number, z: number): boolean {
  return terrain.heightAt(x, z) < -LEAST_DEPTH_METRES &&
    !solids.near(x, z).some((s) => !s.isRamp && contains(s.outline, x, z, CLEARANCE.solidMetres));
}

export function surveyRoom(track: Track): void {
  const jumps = track.isAtSea ? surveySea(track) : surveyLand(track);
  for (const jump of jumps) {
    for (const point of leadingTo(jump, RUN_UP.jumpMetres / POINT_SPACING_METRES)) {
      point.hasRunUp = false;
    }
  }
}

/** This and `surveySea` return the points that are jumped from or over. */
function surveyLand(track: Track): RoutePoint[] {
  const { route } = track;
  const jumps = measureRoads(track);
  narrowAtGates(route, ON_LAND.gateMetres);
  funnelAll(route, ON_LAND.funnelMetres);
  for (const jump of jumps) {
    for (const point of leadingTo(jump, RAMP_APPROACH_POINTS)) point.atRamp = true;
  }
  for (const point of route.points) point.hasRunUp = point.roomTo > point.roomFrom;
  return jumps;
}

function surveySea(track: Track): RoutePoint[] {
  const { route, terrain, solids } = track;
  const isOpen = (x: number, z: number) => isOpenWater(track, x, z);

  const jumps = route.points.filter((point) => !measure(point, isOpen));
  narrowAtGates(route, AT_SEA.gateMetres);
  for (const point of route.points) {
    const solid = solids.below(point.x, Infinity, point.z);
    if (!solid?.isRamp) continue;
    lineUpWithRamp(point, solid);
    jumps.push(point);
  }
  funnelAll(route, AT_SEA.funnelMetres);

  for (const bar of jumps.filter(({ x, z }) => terrain.heightAt(x, z) > 0)) {
    for (const point of leadingTo(bar, BARRED_POINTS)) point.isBarred = true;
  }
  for (const point of route.points) point.hasRunUp = isOpenAhead(point, isOpen);
  return jumps;
}

type IsOpen = (x: number, z: number) => boolean;

/** Takes the stretch of open water that is nearest to the point itself, if there is any. */
function measure(point: RoutePoint, isOpen: IsOpen): boolean {
  const fits = (metres: number) =>
    Math.abs(metres) <= WIDEST_METRES && isOpen(...point.beside(metres));
  for (let step = 0; step <= 2 * WIDEST_METRES; step++) {
    const start = step % 2 ? (step + 1) / 2 : -step / 2;
    if (!fits(start)) continue;
    point.roomFrom = point.roomTo = start;
    while (fits(point.roomFrom - 1)) point.roomFrom--;
    while (fits(point.roomTo + 1)) point.roomTo++;
    return true;
  }
  return false;
}

function lineUpWithRamp(point: RoutePoint, ramp: Solid): void {
  const { outline, slopeX, slopeZ } = ramp;
  const rightOf = (x: number, z: number) => (z * slopeX - x * slopeZ) / length(slopeX, slopeZ);
  const halfWidth = Math.abs(rightOf(outline[0] - ramp.x, outline[1] - ramp.z));
  const room = Math.max(0, halfWidth - CLEARANCE.rampEdgeMetres);
  for (const at of leadingTo(point, RAMP_APPROACH_POINTS)) {
    const middle = rightOf(ramp.x - at.x, ramp.z - at.z);
    narrow(at, middle - room, middle + room);
    at.atRamp = true;
  }
}

function isOpenAhead(point: RoutePoint, isOpen: IsOpen): boolean {
  const [x, z] = point.beside(clamp(0, point.roomFrom, point.roomTo));
  for (let metres = 0; metres <= RUN_UP.aheadMetres; metres += POINT_SPACING_METRES) {
    if (!isOpen(x + point.aheadX * metres, z + point.aheadZ * metres)) return false;
  }
  return true;
}

/** A point and the `count` before it. */
function* leadingTo(point: RoutePoint, count: number): Generator<RoutePoint> {
  for (let back = 0; back <= count; back++, point = point.previous) yield point;
}

function narrowAtGates({ legs }: Route, marginMetres: number): void {
  for (const { from, points } of legs) {
    const room = Math.max(0, from.halfWidth - marginMetres);
    narrow(points[0], -room, room);
  }
}

function funnelAll({ points }: Route, metres: number): void {
  const funnel = (point: RoutePoint, { roomFrom, roomTo }: RoutePoint) =>
    narrow(point, roomFrom - metres, roomTo + metres);
  const twiceRound = [...points, ...points];
  for (const point of twiceRound.toReversed()) funnel(point, point.next);
  for (const point of twiceRound) funnel(point, point.previous);
}

function narrow(point: RoutePoint, from: number, to: number): void {
  const { roomFrom, roomTo } = point;
  point.roomFrom = clamp(from, roomFrom, roomTo);
  point.roomTo = clamp(to, roomFrom, roomTo);
}
