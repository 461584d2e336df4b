// A bot's own line, drawn from a seed so that no two bots share one.

import { lerp, sine, smoothstep } from "../exact.ts";
import type { Leg, Route } from "../track/route.ts";
import type { Track } from "../track/track.ts";
import { DrivingLine } from "./driving_line.ts";
import type { DrivingStyle } from "./style.ts";

/** Its lane swings slowly from side to side, so that nobody has the inside of every bend. */
const LANE = { swingMetres: 7.5, roadSwingMetres: 3, shortestMetres: 380, longestMetres: 900 };

/** Before a fork it moves over to its own side, so that the field does not cross at the split. */
const FORK = { sortingPoints: 30, heldPoints: 12 };

/** A driver keeps this much further from buoys and shores for each second that it takes to react. */
const CAUTION_METRES_PER_SECOND = 18;

const TIGHTENING_PASSES = { fewest: 10, most: 22 };
const SMOOTHING_PASSES = 30;

/** `chance` is that of taking each branch rather than the first. */
export function chooseLegs(route: Route, chance: number, random: () => number): Leg[] {
  return route.gates.map(({ legs }) =>
    legs.find((_, branch) => branch > 0 && random() < chance) ?? legs[0]
  );
}

export function drawLine(
  { route, isAtSea }: Track,
  legs: Leg[],
  style: DrivingStyle,
  random: () => number,
): DrivingLine {
  const line = new DrivingLine(route, legs, style.reactionSeconds * CAUTION_METRES_PER_SECOND);
  swingLane(line, route.lapMetres, isAtSea ? LANE.swingMetres : LANE.roadSwingMetres, random);
  // A road is too narrow for the field to be sorted.
  for (const leg of legs) if (isAtSea && leg.from.legs.length > 1) leanTowards(line, leg);
  const { fewest, most } = TIGHTENING_PASSES;
  line.tighten(lerp(fewest, most, random()) * style.tightness);
  line.smooth(SMOOTHING_PASSES);
  return line;
}

function swingLane(
  line: DrivingLine,
  lapMetres: number,
  swingMetres: number,
  random: () => number,
): void {
  const { shortestMetres, longestMetres } = LANE;
  const turns = Math.ceil(lapMetres / lerp(shortestMetres, longestMetres, random()));
  const phase = random();
  for (const point of line.points) {
    const swing = swingMetres * sine(phase + turns * point.route.lapMetres / lapMetres);
    point.moveTowards(...point.route.beside(swing));
  }
}

function leanTowards(line: DrivingLine, branch: Leg): void {
  const { from } = branch;
  const lateral = ({ points }: Leg) => {
    const { x, z } = points[points.length >> 1];
    return from.metresRight(x, z);
  };
  const side = Math.sign(from.legs.reduce((sum, leg) => sum + lateral(branch) - lateral(leg), 0));
  let point = line.points[branch.points[branch.points.length >> 3].index];
  for (let back = 0; back < FORK.sortingPoints; back++, point = point.previous) {
    const share = smoothstep(FORK.sortingPoints, FORK.heldPoints, back);
    const [x, z] = point.route.beside(side * LANE.swingMetres);
    point.moveTowards(lerp(point.x, x, share), lerp(point.z, z, share));
  }
}
