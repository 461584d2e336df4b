// A line round the course: which way it goes at each fork, where it runs in the room, and how
// fast each bend can be taken.

import { clamp, length } from "../exact.ts";
import type { Leg, Route, RoutePoint } from "../track/route.ts";

const FLAT_OUT_METRES_PER_SECOND = 60;
const LEAST_SPACING_METRES = 0.5;

export class LinePoint {
  readonly route: RoutePoint;
  x = 0;
  z = 0;
  /** The direction of the next point, and how far that is. */
  aheadX = 0;
  aheadZ = 0;
  metres = 0;
  /** The open water or road on each side of it, in metres. */
  roomLeft = 0;
  roomRight = 0;
  /** One over the radius of the bend, positive to the right. */
  curvature = 0;
  speedLimit = FLAT_OUT_METRES_PER_SECOND;
  next: LinePoint = this;
  previous: LinePoint = this;

  #roomFrom = 0;
  #roomTo = 0;

  constructor(route: RoutePoint, marginMetres: number) {
    this.route = route;
    const margin = Math.min(marginMetres, (route.roomTo - route.roomFrom) / 2);
    this.#roomFrom = route.roomFrom + margin;
    this.#roomTo = route.roomTo - margin;
  }

  metresAhead(x: number, z: number): number {
    return (x - this.x) * this.aheadX + (z - this.z) * this.aheadZ;
  }

  laneOf(x: number, z: number): number {
    return (z - this.z) * this.aheadX - (x - this.x) * this.aheadZ;
  }

  hasRoomFor(lane: number): boolean {
    return lane >= -this.roomLeft && lane <= this.roomRight;
  }

  /** Goes as near to a place as the room beside its route point allows. */
  moveTowards(x: number, z: number): void {
    const { route } = this;
    const metresRight = clamp(route.metresRight(x, z), this.#roomFrom, this.#roomTo);
    this.x = route.x - route.aheadZ * metresRight;
    this.z = route.z + route.aheadX * metresRight;
    this.roomLeft = metresRight - this.#roomFrom;
    this.roomRight = this.#roomTo - metresRight;
  }

  /** Counts the way out to so far right of its route point as open. */
  widenTo(metresRight: number): void {
    this.#roomFrom = Math.min(this.#roomFrom, metresRight);
    this.#roomTo = Math.max(this.#roomTo, metresRight);
  }
}

/** What a driver dares at a point: in metres a second, and in metres a second squared. */
export interface Nerve {
  bendSpeed(point: LinePoint): number;
  braking(point: LinePoint): number;
}

/** Made in two steps: its points are moved into place, and then it is measured. */
export class DrivingLine {
  /** One for each route point, by its index. */
  readonly points: LinePoint[];

  /** `legs` holds the leg taken from each gate, by the gate's index. */
  constructor(route: Route, readonly legs: Leg[], marginMetres: number) {
    this.points = route.points.map((point) => new LinePoint(point, marginMetres));
    for (const point of this.points) {
      const { next, previous, leg } = point.route;
      const onward = next.leg === leg ? next : legs[leg.to.index].points[0];
      point.next = this.points[onward.index];
      point.previous = this.points[previous.index];
    }
    // Where branches join, the line comes from the one that it takes.
    for (const point of this.lap()) point.next.previous = point;
  }

  /** Its points from the start line round, without the branches that it does not take. */
  *lap(): Generator<LinePoint> {
    const first = this.points[this.legs[0].points[0].index];
    let point = first;
    do yield point; while ((point = point.next) !== first);
  }

  /** Each pass pulls the line a little tighter through the bends. */
  tighten(passes: number): void {
    this.#relax(passes, 1 / 2, 0);
  }

  /** Takes out kinks, and leaves the bends as they are. */
  smooth(passes: number): void {
    this.#relax(passes, 2 / 3, -1 / 6);
  }

  /** Finds its directions and bends, and the speeds at which this driver gets round them. */
  measure(nerve: Nerve): void {
    for (const point of this.points) {
      const { next, previous } = point;
      point.metres = Math.max(LEAST_SPACING_METRES, length(next.x - point.x, next.z - point.z));
      point.aheadX = (next.x - point.x) / point.metres;
      point.aheadZ = (next.z - point.z) / point.metres;
      point.curvature = curvatureThrough(previous.previous, point, next.next);
      // Too slow is the one way to fall short of a jump.
      if (!point.route.atRamp) {
        point.speedLimit = Math.min(point.speedLimit, nerve.bendSpeed(point));
      }
    }
    for (const point of [...this.points, ...this.points].reverse()) {
      const after = point.next.speedLimit;
      const gained = 2 * nerve.braking(point) * point.metres;
      point.speedLimit = Math.min(point.speedLimit, Math.sqrt(after * after + gained));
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
}

/** Where a place lies along a line. One is reused, so that looking allocates nothing. */
export class Bearing {
  /** How far along the line it is, its lane, and the point of the line beside it. */
  metres = 0;
  lane = 0;
  point!: LinePoint;

  /** Follows the line from `from`, and says whether it passes the place within `reachMetres`. */
  take(from: LinePoint, x: number, z: number, reachMetres: number): boolean {
    let point = from;
    for (let metres = 0; metres < reachMetres; metres += point.metres, point = point.next) {
      const ahead = point.metresAhead(x, z);
      if (ahead > point.metres) continue;
      this.metres = metres + ahead;
      this.lane = point.laneOf(x, z);
      this.point = point;
      return true;
    }
    return false;
  }
}

function curvatureThrough(a: LinePoint, b: LinePoint, c: LinePoint): number {
  const turn = (b.x - a.x) * (c.z - b.z) - (b.z - a.z) * (c.x - b.x);
  const sides = length(b.x - a.x, b.z - a.z) * length(c.x - b.x, c.z - b.z) *
    length(c.x - a.x, c.z - a.z);
  return sides > 0 ? 2 * turn / sides : 0;
}
