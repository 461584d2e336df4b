// A bot's own line round the course: which way it goes at each fork, where it runs in the open
// water, and how fast each bend can be taken. It is drawn from a seed, so no two bots share one.

import { clamp, length, lerp, sine, smoothstep } from "../exact.ts";
import { type Leg, POINT_SPACING_METRES, type Route, type RoutePoint } from "../track/route.ts";
import type { DrivingStyle } from "./style.ts";

/** Its lane swings slowly from side to side, so that nobody has the inside of every bend. */
const LANE = { swingMetres: 7.5, shortestMetres: 380, longestMetres: 900 };

/** Before a fork it moves over to its own side, so that the field does not cross at the split. */
const FORK = { sortingPoints: 30, heldPoints: 12 };

/** A driver keeps this much further from buoys and shores for each second that it takes to react. */
const CAUTION_METRES_PER_SECOND = 18;

/** Each pass pulls the line a little tighter through the bends. */
const TIGHTENING_PASSES = { fewest: 10, most: 22 };
const SMOOTHING_PASSES = 30;
const BRAKING_METRES_PER_SECOND_SQUARED = 16;
const FLAT_OUT_METRES_PER_SECOND = 60;

export class LinePoint {
  x = 0;
  z = 0;
  /** The open water on each side of it, in metres. */
  roomLeft = 0;
  roomRight = 0;
  /** One over the radius of the bend, positive to the right. */
  curvature = 0;
  speedLimit = FLAT_OUT_METRES_PER_SECOND;
  next: LinePoint = this;
  previous: LinePoint = this;

  readonly #roomFrom: number;
  readonly #roomTo: number;

  constructor(readonly route: RoutePoint, marginMetres: number) {
    const margin = Math.min(marginMetres, (route.roomTo - route.roomFrom) / 2);
    this.#roomFrom = route.roomFrom + margin;
    this.#roomTo = route.roomTo - margin;
  }

  /** Goes as near to a place as the open water beside its route point allows. */
  moveTowards(x: number, z: number): void {
    const { route } = this;
    const metresRight = clamp(route.metresRight(x, z), this.#roomFrom, this.#roomTo);
    this.x = route.x - route.aheadZ * metresRight;
    this.z = route.z + route.aheadX * metresRight;
    this.roomLeft = metresRight - this.#roomFrom;
    this.roomRight = this.#roomTo - metresRight;
  }
}

export class DrivingLine {
  /** One for each route point, by its index. */
  readonly points: LinePoint[];
  /** The leg taken from each gate, by its index. */
  readonly legs: Leg[];

  constructor(
    route: Route,
    turnRadiansPerSecond: number,
    style: DrivingStyle,
    random: () => number,
  ) {
    const margin = style.reactionSeconds * CAUTION_METRES_PER_SECOND;
    this.points = route.points.map((point) => new LinePoint(point, margin));
    this.legs = route.gates.map(({ legs }) =>
      legs.find((_, branch) => branch > 0 && random() < style.shortCutChance) ?? legs[0]
    );
    this.#link();
    this.#chooseLane(route.lapMetres, random);
    for (const leg of this.legs) if (leg.from.legs.length > 1) this.#leanTowards(leg);
    const { fewest, most } = TIGHTENING_PASSES;
    this.#relax(lerp(fewest, most, random()), 1 / 2, 0);
    this.#relax(SMOOTHING_PASSES, 2 / 3, -1 / 6);
    this.#limitSpeed(turnRadiansPerSecond);
  }

  #link(): void {
    for (const point of this.points) {
      const { next, previous, leg } = point.route;
      const onward = next.leg === leg ? next : this.legs[leg.to.index].points[0];
      point.next = this.points[onward.index];
      point.previous = this.points[previous.index];
    }
    // Where branches join, the line comes from the one that this bot takes.
    let point = this.points[this.legs[0].points[0].index];
    for (let step = 0; step < this.points.length; step++, point = point.next) {
      point.next.previous = point;
    }
  }

  #chooseLane(lapMetres: number, random: () => number): void {
    const { swingMetres, shortestMetres, longestMetres } = LANE;
    const turns = Math.ceil(lapMetres / lerp(shortestMetres, longestMetres, random()));
    const phase = random();
    for (const point of this.points) {
      const swing = swingMetres * sine(phase + turns * point.route.lapMetres / lapMetres);
      point.moveTowards(...point.route.beside(swing));
    }
  }

  #leanTowards(branch: Leg): void {
    const { from } = branch;
    const lateral = ({ points }: Leg) => {
      const { x, z } = points[points.length >> 1];
      return from.metresRight(x, z);
    };
    const side = Math.sign(from.legs.reduce((sum, leg) => sum + lateral(branch) - lateral(leg), 0));
    let point = this.points[branch.points[branch.points.length >> 3].index];
    for (let back = 0; back < FORK.sortingPoints; back++, point = point.previous) {
      const share = smoothstep(FORK.sortingPoints, FORK.heldPoints, back);
      const [x, z] = point.route.beside(side * LANE.swingMetres);
      point.moveTowards(lerp(point.x, x, share), lerp(point.z, z, share));
    }
  }

  /** Moves each point towards a blend of its neighbours, one and two away. */
  #relax(passes: number, near: number, far: number): void {
    for (let pass = 0; pass < passes; pass++) {
      for (const point of this.points) {
        const { next, previous } = point;
        point.moveTowards(
          near * (next.x + previous.x) + far * (next.next.x + previous.previous.x),
          near * (next.z + previous.z) + far * (next.next.z + previous.previous.z),
        );
      }
    }
  }

  #limitSpeed(turnRadiansPerSecond: number): void {
    for (const point of this.points) {
      point.curvature = curvatureThrough(point.previous.previous, point, point.next.next);
      point.speedLimit = Math.min(
        point.speedLimit,
        turnRadiansPerSecond / Math.abs(point.curvature),
      );
    }
    const gained = 2 * BRAKING_METRES_PER_SECOND_SQUARED * POINT_SPACING_METRES;
    for (const point of [...this.points, ...this.points].reverse()) {
      const after = point.next.speedLimit;
      point.speedLimit = Math.min(point.speedLimit, Math.sqrt(after * after + gained));
    }
  }
}

function curvatureThrough(a: LinePoint, b: LinePoint, c: LinePoint): number {
  const turn = (b.x - a.x) * (c.z - b.z) - (b.z - a.z) * (c.x - b.x);
  const sides = length(b.x - a.x, b.z - a.z) * length(c.x - b.x, c.z - b.z) *
    length(c.x - a.x, c.z - a.z);
  return sides > 0 ? 2 * turn / sides : 0;
}
