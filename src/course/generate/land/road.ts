// Surveys the road along a route: how high, how steep and how banked it is at each point.

import {
  clamp,
  compassDirection,
  length,
  lerp,
  Marker,
  type Route,
  smoothstep,
} from "../../../game/mod.ts";
import type { GroundName, Point } from "../../../scene/mod.ts";
import { insideSpine, turnBetween } from "../maths.ts";
import { Nearest, type RoutePoint } from "../nearest.ts";
import type { Bridge, LandDesign } from "./design.ts";
import { type Flat, gradeLap, smoothed } from "./profile.ts";

export interface RoadPoint {
  point: RoutePoint;
  height: number;
  /** Metres of rise for each metre ahead, and for each metre to the right. */
  grade: number;
  bank: number;
  halfWidth: number;
  ground: GroundName;
  isShortCut: boolean;
}

const LOWEST_METRES = { land: 1.8, amphibious: -Infinity };
/** Deeper than this, the lake's own bed is left alone. */
const DEEPEST_METRES = -2;
/** The start is wide and level, for the grid behind it and the gantry over it. */
const START = { halfWidth: 13, wideMetres: 36, taperMetres: 64, flatMetres: 48 };
const BRIDGE = { aloftMetres: 20, flatMetres: 44, headroomMetres: 7.5, hollowMetres: 26 };
const RAMP_FLAT_METRES = 28;
const FORD_MARGIN_METRES = 10;
const CREST = { metres: 1.5, reachMetres: 15 };
/** A bend that turns this sharply, in radians from one point to the next, is banked the most. */
const BANKING = { steepest: 0.13, fullAtTurn: 0.09 };
/** A short cut is as high as the lap at the first distance from it, and free at the second. */
const PARTING_METRES = [8, 30] as const;

export function surveyRoad(
  design: LandDesign,
  route: Route,
  landAt: (x: number, z: number) => number,
): RoadPoint[] {
  const points = [route.points[0]];
  while (points.at(-1)!.next !== points[0]) points.push(points.at(-1)!.next);
  const lap = surveyLap(design, points, landAt);
  const legs = route.gates.flatMap(({ legs }) => legs.slice(1));
  const shortCuts = legs.map(({ points }, index) =>
    surveyShortCut(design.shortCuts[index], points, lap)
  );
  for (const way of [lap, ...shortCuts]) {
    for (const { kind, onRoute } of design.jumps) if (kind === "crest") raiseCrest(way, onRoute);
    measureGrades(way, way === lap);
  }
  const isAloft = (point: RoutePoint) =>
    design.bridges.some((bridge) => isOn(bridge, point, BRIDGE.aloftMetres));
  return [lap, ...shortCuts].flat()
    .filter(({ point, height }) => height > DEEPEST_METRES && !isAloft(point));
}

function surveyLap(
  design: LandDesign,
  points: RoutePoint[],
  landAt: (x: number, z: number) => number,
): RoadPoint[] {
  const flats = flatsOf(design, points);
  const land = points.map(({ x, z }) => landAt(x, z));
  const heights = gradeLap(land, LOWEST_METRES[design.kind], flats);

  const level = new Set(flats.flatMap(({ indices }) => indices));
  const banks = smoothed(
    points.map((point, index) => {
      const turnLeft = turnBetween(point.next, point);
      return level.has(index) ? 0 : BANKING.steepest * clamp(turnLeft / BANKING.fullAtTurn, -1, 1);
    }),
    2,
  );

  const nearest = new Nearest(points);
  const changes = new Map(design.surfaces.map(({ from, ground }) => [nearest.to(...from), ground]));
  let { ground } = design.surfaces[0];
  return points.map((point, index) => {
    ground = changes.get(point) ?? ground;
    const fromStart = metresFrom(point, [points[0].x, points[0].z]);
    const taper = smoothstep(START.wideMetres, START.taperMetres, fromStart);
    const halfWidth = lerp(START.halfWidth, design.roadMetres / 2, taper);
    const [height, bank] = [heights[index], banks[index]];
    return { point, height, grade: 0, bank, halfWidth, ground, isShortCut: false };
  });
}

/** In order of importance. */
function flatsOf({ bridges, jumps, pools }: LandDesign, points: RoutePoint[]): Flat[] {
  const where = (isIn: (point: RoutePoint) => boolean) =>
    [...points.keys()].filter((index) => isIn(points[index]));
  const near = (at: Point, metres: number) => where((point) => metresFrom(point, at) < metres);
  const flats: Flat[] = [
    ...bridges.flatMap((bridge) => [
      {
        indices: where((point) => isOn(bridge, point, BRIDGE.flatMetres)),
        height: bridge.deckHeight,
      },
      {
        indices: near(bridge.at, BRIDGE.hollowMetres)
          .filter((index) => !isOn(bridge, points[index], Infinity)),
        height: bridge.deckHeight - BRIDGE.headroomMetres,
      },
    ]),
    { indices: near([points[0].x, points[0].z], START.flatMetres) },
    ...jumps.filter(({ kind }) => kind === "ramp")
      .map(({ onRoute }) => ({ indices: near(onRoute, RAMP_FLAT_METRES) })),
    ...pools.filter(({ ground }) => ground !== "lava").map(({ spine }) => ({
      indices: where(({ x, z }) => insideSpine(spine, x, z) > -FORD_MARGIN_METRES),
    })),
  ];
  return flats.filter(({ indices }) => indices.length > 0);
}

/** It runs evenly from the height of one end to that of the other, through whatever is between. */
function surveyShortCut(
  { widthMetres, ground }: LandDesign["shortCuts"][number],
  points: RoutePoint[],
  lap: RoadPoint[],
): RoadPoint[] {
  const nearest = new Nearest(lap.map(({ point }) => point));
  const lapHeights = new Map(lap.map(({ point, height }) => [point, height]));
  const beside = points.map(({ x, z }) => lapHeights.get(nearest.to(x, z))!);
  return points.map((point, index) => {
    const even = lerp(beside[0], beside.at(-1)!, index / (points.length - 1));
    const parted = smoothstep(...PARTING_METRES, nearest.metresTo(point.x, point.z));
    const height = lerp(beside[index], even, parted);
    return {
      point,
      height,
      grade: 0,
      bank: 0,
      halfWidth: widthMetres / 2,
      ground,
      isShortCut: true,
    };
  });
}

function raiseCrest(way: RoadPoint[], at: Point): void {
  for (const road of way) {
    road.height += CREST.metres * smoothstep(CREST.reachMetres, 0, metresFrom(road.point, at));
  }
}

function measureGrades(way: RoadPoint[], isLoop: boolean): void {
  const at = (index: number) =>
    way.at(isLoop ? index % way.length : clamp(index, 0, way.length - 1))!;
  way.forEach((road, index) => {
    const [before, after] = [at(index - 1), at(index + 1)];
    road.grade = (after.height - before.height) /
      metresFrom(after.point, [before.point.x, before.point.z]);
  });
}

/** Whether a point is on the road that goes over a bridge, within `metres` of its middle. */
function isOn({ at, heading }: Bridge, point: RoutePoint, metres: number): boolean {
  const deck = new Marker(...at, ...compassDirection(heading));
  const isAlong = Math.abs(deck.aheadX * point.aheadX + deck.aheadZ * point.aheadZ) > 0.8;
  return isAlong && metresFrom(point, at) < metres;
}

function metresFrom({ x, z }: RoutePoint, at: Point): number {
  return length(x - at[0], z - at[1]);
}
