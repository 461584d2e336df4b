// A bot's own line round the course: which way it goes at each fork, where it runs in the open
// water, and how fast each bend can be taken. It is drawn from a seed, so no two bots share one.

import { clamp, length, sine } from "../exact.ts";
import { type Leg, POINT_SPACING_METRES, type Route, type RoutePoint } from "../track/route.ts";

const WANDER = { metres: 5, shortestMetres: 140, longestMetres: 320 };

/** Each pass pulls the line a little tighter through the bends. */
const TIGHTENING_PASSES = { fewest: 22, most: 44 };
const SMOOTHING_PASSES = 30;
const BRAKING_METRES_PER_SECOND_SQUARED = 16;
const FLAT_OUT_METRES_PER_SECOND = 60;

export class LinePoint {
  x = 0;
  z = 0;
  metresRight = 0;
  /** One over the radius of the bend, positive to the right. */
  curvature = 0;
  speedLimit = FLAT_OUT_METRES_PER_SECOND;
  next: LinePoint = this;
  previous: LinePoint = this;

  constructor(readonly route: RoutePoint) {}

  /** Goes as near to a place as the open water beside its route point allows. */
  moveTowards(x: number, z: number): void {
    const { route } = this;
    this.metresRight = clamp(route.metresRight(x, z), route.roomFrom, route.roomTo);
    this.x = route.x - route.aheadZ * this.metresRight;
    this.z = route.z + route.aheadX * this.metresRight;
  }
}

export class DrivingLine {
  /** One for each route point, by its index. */
  readonly points: LinePoint[];
  /** The leg taken from each gate, by its index. */
  readonly legs: Leg[];

  constructor(route: Route, turnRadiansPerSecond: number, random: () => number) {
    this.points = route.points.map((point) => new LinePoint(point));
    this.legs = route.gates.map(({ legs }) => legs[Math.floor(random() * legs.length)]);
    this.#link();
    this.#wander(route.lapMetres, random);
    const { fewest, most } = TIGHTENING_PASSES;
    this.#relax(fewest + random() * (most - fewest), 1 / 2, 0);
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

  #wander(lapMetres: number, random: () => number): void {
    const { metres, shortestMetres, longestMetres } = WANDER;
    const turns = Math.ceil(
      lapMetres / (shortestMetres + random() * (longestMetres - shortestMetres)),
    );
    const phase = random();
    for (const point of this.points) {
      const swing = metres * sine(phase + turns * point.route.lapMetres / lapMetres);
      point.moveTowards(...point.route.beside(swing));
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
