// Whether a vehicle can be at each gate, and on the grid behind the start.

import { clamp, contains, Footing, type Track } from "../game/mod.ts";
import { GROUNDS, type Point } from "../scene/mod.ts";

/** How many of the route's points behind the start the first rows of the grid take. */
const GRID_POINTS = 4;
/** A boat passes over a solid that is lower than this, and under one that is higher. */
const BOAT_METRES = { keel: -0.5, mast: 2.2 };

export interface Fault {
  gate: number;
  problem: string;
}

export function standingFaults(track: Track): Fault[] {
  const { gates, points: [start] } = track.route;
  const faultAt = track.isAtSea ? faultAfloat(track) : faultAshore(track);
  const faults = gates.flatMap(({ index, x, z, legs }): Fault[] => {
    const fault = faultAt([x, z], legs[0].points[0].y);
    return fault ? [{ gate: index, problem: `is ${fault}: move it` }] : [];
  });
  for (let back = 0, point = start?.previous; point && back < GRID_POINTS; back++) {
    const fault = faultAt(point.beside(clamp(0, point.roomFrom, point.roomTo)), point.y);
    const problem = `has its starting grid ${fault}: leave 20 m clear behind it`;
    if (fault) return [...faults, { gate: 0, problem }];
    point = point.previous;
  }
  return faults;
}

type FaultAt = (at: Point, y: number) => string | undefined;

function faultAfloat({ terrain, solids }: Track): FaultAt {
  return ([x, z]) => {
    if (terrain.heightAt(x, z) >= 0) return "on land";
    const isWalled = solids.near(x, z).some((solid) =>
      !solid.isRamp && contains(solid.outline, x, z) &&
      solid.bottom < BOAT_METRES.mast && solid.topAt(x, z) > BOAT_METRES.keel
    );
    return isWalled ? "inside something solid" : undefined;
  };
}

function faultAshore(track: Track): FaultAt {
  const footing = new Footing(track);
  return ([x, z], y) => {
    const { ground, pace } = footing.stand(x, y, z);
    if (footing.isWalled(0)) return "inside something solid";
    if (pace > 0) return undefined;
    if (ground === GROUNDS.lava) return "in lava";
    return ground ? "on too steep a slope" : "in water too deep for a car";
  };
}
