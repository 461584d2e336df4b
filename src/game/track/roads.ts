// Finds the road beside each point of a route on land: the stretch of ground that is safe, and as
// good as what the route itself runs on.

import { length, lerp } from "../exact.ts";
import { Footing } from "./footing.ts";
import type { Route, RoutePoint } from "./route.ts";
import type { Track } from "./track.ts";

const SCAN = { widestMetres: 12, stepMetres: 0.5 };
const MIDDLE = SCAN.widestMetres / SCAN.stepMetres;

/** From the middle of a car. Lava, deep water and a drop are all perils. */
const CLEARANCE = { wallMetres: 2.2, perilMetres: 2.5, vergeMetres: 1 };

/** Ground with this share of the road's pace is as good as the road. */
const ROAD_SHARE = 0.93;

/** A patch that the route is over within this many points is not the road. */
const PATCH_POINTS = 5;

/** How far aside a stretch may be, and how narrow: to be worth a swerve round a patch, and at worst. */
const BYPASS = { asideMetres: 6, widthMetres: 2 };
const ANY_WAY = { asideMetres: SCAN.widestMetres, widthMetres: 0 };

/** On the inside of a bend, the room of one point must not cross that of the next. */
const INSIDE_RADIUS_SHARE = 0.6;

/** The route's height is followed in strides that no ramp rises a kerb's height over. */
const STRIDES_PER_POINT = 4;
/** Ground that falls this far in one stride, or one step to the side, has an edge. */
const EDGE_METRES = 0.7;

/** Sets each point's height, ground and room. Returns the points that are to be jumped from or over. */
export function measureRoads(track: Track): RoutePoint[] {
  const { route } = track;
  const footing = new Footing(track);
  const lips = followSurface(route, footing);
  const paces = route.points.map(({ x, y, z }) => footing.stand(x, y, z).pace);
  const scans = route.points.map((point) => scan(point, footing));
  const wanted = route.points.map((point) =>
    median(around(point).map(({ index }) => paces[index]))
  );
  // A patch right across the road has to be driven through, and so counts as road all round about.
  const crossed = route.points.filter((point) =>
    !takeStretch(point, scans[point.index], wanted[point.index], BYPASS)
  );
  for (const point of crossed) {
    for (const { index } of around(point)) {
      wanted[index] = Math.min(wanted[index], paces[point.index] || 1);
    }
  }
  const gaps = route.points.filter((point) =>
    !takeStretch(point, scans[point.index], wanted[point.index], ANY_WAY)
  );
  return [...lips, ...gaps.filter(({ index }) => paces[index] === 0)];
}

/** Drives along it, over or under each bridge. Returns the points from which a ramp throws a car. */
function followSurface({ legs }: Route, footing: Footing): Set<RoutePoint> {
  const lips = new Set<RoutePoint>();
  // The first time round only finds the height of the start line, which may be on a bridge.
  for (const { points, from } of [...legs, ...legs]) {
    let before = from.arrivals[0].points.at(-1)!;
    footing.stand(before.x, before.y, before.z);
    for (const point of points) {
      for (let stride = 1; stride <= STRIDES_PER_POINT; stride++) {
        const { y, isOnRamp } = footing, share = stride / STRIDES_PER_POINT;
        footing.stand(lerp(before.x, point.x, share), y, lerp(before.z, point.z, share));
        if (isOnRamp && footing.y < y - EDGE_METRES) lips.add(before);
      }
      point.y = footing.y;
      point.ground = footing.ground;
      before = point;
    }
  }
  return lips;
}

/** The pace at each step across the route, from the left, with 0 wherever a car must not be. */
function scan(point: RoutePoint, footing: Footing): number[] {
  const paces = new Array<number>(2 * MIDDLE + 1).fill(0);
  const perils: number[] = [];
  for (const side of [-1, 1]) {
    const widest = Math.min(SCAN.widestMetres, INSIDE_RADIUS_SHARE * radiusTowards(point, side));
    for (let step = 0, y = point.y; step * SCAN.stepMetres <= widest; step++, y = footing.y) {
      const right = side * step * SCAN.stepMetres, at = MIDDLE + side * step;
      footing.stand(point.x - point.aheadZ * right, y, point.z + point.aheadX * right);
      const isEdge = Math.abs(footing.y - y) > EDGE_METRES;
      if (footing.pace === 0 || isEdge) perils.push(at);
      if (isEdge) break;
      if (!footing.isWalled(CLEARANCE.wallMetres)) paces[at] = footing.pace;
    }
  }
  const reach = CLEARANCE.perilMetres / SCAN.stepMetres;
  for (const at of perils) paces.fill(0, Math.max(0, at - reach + 1), at + reach);
  return paces;
}

/** Of the bend, if the route is turning to that side. */
function radiusTowards({ next, previous }: RoutePoint, side: number): number {
  const turn = side * (previous.aheadX * next.aheadZ - previous.aheadZ * next.aheadX);
  return turn > 0 ? length(next.x - previous.x, next.z - previous.z) / turn : Infinity;
}

function around(point: RoutePoint): RoutePoint[] {
  const near = [point];
  for (let count = 0, ahead = point, behind = point; count < PATCH_POINTS; count++) {
    near.push(ahead = ahead.next, behind = behind.previous);
  }
  return near;
}

function median(values: number[]): number {
  return values.sort((a, b) => a - b)[values.length >> 1];
}

/** Takes the stretch with that pace which best carries on from the point before, if any will do. */
function takeStretch(
  point: RoutePoint,
  paces: number[],
  pace: number,
  limits: typeof BYPASS,
): boolean {
  const isRoad = (at: number) => paces[at] > 0 && paces[at] >= ROAD_SHARE * pace;
  const toMetres = (at: number) => (at - MIDDLE) * SCAN.stepMetres;
  const { roomFrom, roomTo } = point.previous;
  let least = Infinity;
  for (let first = 0, last = 0; first < paces.length; first = last + 1) {
    for (last = first; isRoad(first) && isRoad(last + 1);) last++;
    if (!isRoad(first)) continue;
    const verge = Math.min(CLEARANCE.vergeMetres, (last - first) * SCAN.stepMetres / 2);
    const from = toMetres(first) + (paces[first - 1] > 0 ? verge : 0);
    const to = toMetres(last) - (paces[last + 1] > 0 ? verge : 0);
    const aside = Math.max(0, from, -to);
    const swerve = aside + 2 * Math.max(0, from - roomTo, roomFrom - to);
    if (aside > limits.asideMetres || to - from < limits.widthMetres || swerve >= least) continue;
    least = swerve;
    point.roomFrom = from;
    point.roomTo = to;
  }
  return least < Infinity;
}
