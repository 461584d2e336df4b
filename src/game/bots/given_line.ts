// Turns the places of a lap that somebody drove into a line. Only their last pass of each route
// point counts, which leaves out spins and second tries, and wherever they were aground, lost or
// wide of a gate the line returns to open water.

import type { Point } from "../../scene/mod.ts";
import { length, lerp } from "../exact.ts";
import { contains } from "../physics/outline.ts";
import { Footing } from "../track/footing.ts";
import type { Leg, Route, RoutePoint } from "../track/route.ts";
import type { Track } from "../track/track.ts";
import { DrivingLine, type LinePoint } from "./driving_line.ts";

/** A longer step between places is a rescue, and a place further out is on another part of the lap. */
const PASS = { longestStepMetres: 8, widestMetres: 40 };

/** What a hull needs to get by. */
const CLEARANCE = { depthMetres: 0.7, solidMetres: 1.2, gateMetres: 1 };

/** The line moves sideways by no more than this from one point to the next. */
const SWERVE_METRES = 3;
const SMOOTHING_PASSES = 4;

/** From each gate, the leg that the places keep closest to. */
export function legsTaken(route: Route, places: Point[]): Leg[] {
  const gap = ({ x, z }: RoutePoint) =>
    places.reduce((least, at) => Math.min(least, length(at[0] - x, at[1] - z)), Infinity);
  const meanGap = ({ points }: Leg) =>
    points.reduce((sum, point) => sum + gap(point), 0) / points.length;
  return route.gates.map(({ legs }) =>
    legs.reduce((best, leg) => meanGap(leg) < meanGap(best) ? leg : best)
  );
}

/** `own` fills in wherever the places give nothing to follow. */
export function traceLine(track: Track, places: Point[], own: DrivingLine): DrivingLine {
  const line = new DrivingLine(track.route, own.legs, 0);
  line.points.forEach((point, index) =>
    point.moveTowards(own.points[index].x, own.points[index].z)
  );

  const lap = [...line.lap()];
  const passes = lap.map(({ route }) => {
    const metresRight = lastPass(route, places);
    return metresRight !== undefined && isSound(track, route, metresRight)
      ? metresRight
      : undefined;
  });
  const offsets = lap.map(({ route, x, z }, index) => passes[index] ?? route.metresRight(x, z));
  easeTowardsRoom(lap, offsets);
  lap.forEach((point, index) => {
    point.widenTo(offsets[index]);
    point.moveTowards(...point.route.beside(offsets[index]));
  });
  line.smooth(SMOOTHING_PASSES);
  return line;
}

/** How far to the right of a route point the places last went by it, forwards. */
function lastPass(point: RoutePoint, places: Point[]): number | undefined {
  for (let index = places.length - 1; index >= 0; index--) {
    const [from, to] = [places[index], places[(index + 1) % places.length]];
    const before = point.metresAhead(from[0], from[1]);
    const after = point.metresAhead(to[0], to[1]);
    if (!(before < 0 && after >= 0)) continue;
    if (length(to[0] - from[0], to[1] - from[1]) > PASS.longestStepMetres) continue;
    const share = before / (before - after);
    const metresRight = lerp(point.metresRight(...from), point.metresRight(...to), share);
    if (Math.abs(metresRight) < PASS.widestMetres) return metresRight;
  }
}

function isSound(track: Track, point: RoutePoint, metresRight: number): boolean {
  if (metresRight >= point.roomFrom && metresRight <= point.roomTo) return true;
  const { from, points } = point.leg;
  if (point === points[0] && Math.abs(metresRight) > from.halfWidth - CLEARANCE.gateMetres) {
    return false;
  }
  const [x, z] = point.beside(metresRight);
  if (!track.isAtSea) {
    const footing = new Footing(track).stand(x, point.y, z);
    return footing.pace > 0 && !footing.isWalled(CLEARANCE.solidMetres);
  }
  return track.terrain.heightAt(x, z) < -CLEARANCE.depthMetres &&
    !track.solids.near(x, z).some(({ isRamp, outline }) =>
      !isRamp && contains(outline, x, z, CLEARANCE.solidMetres)
    );
}

/** Draws in what lies outside the surveyed room, until it can be reached from either neighbour. */
function easeTowardsRoom(lap: LinePoint[], offsets: number[]): void {
  const order = [...lap.keys(), ...lap.keys()];
  for (const indices of [order, order.toReversed()]) {
    indices.reduce((before, index) => {
      const { roomFrom, roomTo } = lap[index].route;
      const least = Math.min(roomFrom, offsets[before] - SWERVE_METRES);
      const most = Math.max(roomTo, offsets[before] + SWERVE_METRES);
      offsets[index] = Math.max(least, Math.min(most, offsets[index]));
      return index;
    });
  }
}
