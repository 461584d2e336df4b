// The way round a course: a directed graph of gates, joined by legs that are sampled into points.
// Gate 0 is the start and finish line, and every leg leads to a later gate or back to gate 0.

import type { Ground, Point } from "../../scene/mod.ts";
import { compassDirection, length, lerp } from "../exact.ts";

export const POINT_SPACING_METRES = 4;

export interface GateData {
  at: Point;
  /** The compass direction in which it is passed. */
  heading: number;
  width: number;
  /** The gates that may follow, each with the places that the way there bends through. */
  next: { gate: number; via: Point[] }[];
}

/** A place with a direction of travel. */
export class Marker {
  constructor(
    readonly x: number,
    readonly z: number,
    readonly aheadX: number,
    readonly aheadZ: number,
  ) {}

  metresAhead(x: number, z: number): number {
    return (x - this.x) * this.aheadX + (z - this.z) * this.aheadZ;
  }

  metresRight(x: number, z: number): number {
    return (z - this.z) * this.aheadX - (x - this.x) * this.aheadZ;
  }

  /** The place so far to the right. */
  beside(metres: number): Point {
    return [this.x - this.aheadZ * metres, this.z + this.aheadX * metres];
  }
}

export class Gate extends Marker {
  /** The ways on from it, the main one first, and the ways to it. */
  readonly legs: Leg[] = [];
  readonly arrivals: Leg[] = [];

  constructor(readonly index: number, at: Point, heading: number, readonly halfWidth: number) {
    super(...at, ...compassDirection(heading));
  }
}

/** Its points run from gate `from` to just before gate `to`. */
export interface Leg {
  from: Gate;
  to: Gate;
  points: RoutePoint[];
  metres: number;
}

export class RoutePoint extends Marker {
  /** How far into the lap it is. The branches of a fork are stretched to agree where they meet. */
  lapMetres = 0;
  /** Where the route forks or joins, these follow the first of the legs. */
  next: RoutePoint = this;
  previous: RoutePoint = this;

  // The rest is set by `surveyRoom`.

  /** The height of what is driven on here, and what that is. Deep water is no ground. */
  y = 0;
  ground: Ground | undefined = undefined;
  /** The open water or the road beside it, in metres to the right. */
  roomFrom = 0;
  roomTo = 0;
  /** Whether it is on a ramp or on the run-up to one. */
  atRamp = false;
  /** Whether land lies across the route just ahead, to be jumped. */
  isBarred = false;
  /** Whether a racer that starts here can get up to speed safely. */
  hasRunUp = false;

  constructor(readonly index: number, readonly leg: Leg, at: Point, ahead: Point) {
    super(...at, ...ahead);
  }
}

export class Route {
  readonly gates: Gate[];
  readonly legs: Leg[] = [];
  readonly points: RoutePoint[] = [];
  readonly lapMetres: number;

  constructor(data: GateData[]) {
    this.gates = data.map(({ at, heading, width }, i) => new Gate(i, at, heading, width / 2));
    for (const from of this.gates) {
      for (const { gate, via } of data[from.index].next) this.#addLeg(from, this.gates[gate], via);
    }
    this.#linkLegs();
    this.lapMetres = this.#measureLap();
  }

  #addLeg(from: Gate, to: Gate, via: Point[]): void {
    const leg: Leg = { from, to, points: [], metres: 0 };
    const knots = [from, ...bends([[from.x, from.z], ...via, [to.x, to.z]]), to];
    for (let knot = 1; knot < knots.length; knot++) {
      for (const [at, ahead] of curveBetween(knots[knot - 1], knots[knot])) {
        const point = new RoutePoint(this.points.length, leg, at, ahead);
        leg.points.push(point);
        this.points.push(point);
      }
    }
    leg.points.forEach((point, index) => {
      const next = leg.points[index + 1] ?? to;
      leg.metres += length(next.x - point.x, next.z - point.z);
    });
    from.legs.push(leg);
    to.arrivals.push(leg);
    this.legs.push(leg);
  }

  #linkLegs(): void {
    // Backwards, so that the first leg into a gate is the one that `previous` is left on.
    for (const { points, to } of this.legs.toReversed()) {
      points.forEach((point, index) => {
        point.next = points[index + 1] ?? to.legs[0].points[0];
        point.next.previous = point;
      });
      for (const onward of to.legs) onward.points[0].previous = points[points.length - 1];
    }
  }

  #measureLap(): number {
    const finish = this.gates.length;
    const reached = new Array<number>(finish + 1).fill(0);
    for (const { from, to, metres } of this.legs) {
      const end = to.index || finish;
      reached[end] = Math.max(reached[end], reached[from.index] + metres);
    }
    for (const { from, to, points } of this.legs) {
      let metres = 0;
      const starts = points.map((point) => {
        const start = metres;
        metres += length(point.next.x - point.x, point.next.z - point.z);
        return start;
      });
      points.forEach((point, i) => {
        point.lapMetres = lerp(
          reached[from.index],
          reached[to.index || finish],
          starts[i] / metres,
        );
      });
    }
    return reached[finish];
  }
}

export function distanceSquared(marker: Marker, position: Float64Array): number {
  const x = marker.x - position[0];
  const z = marker.z - position[2];
  return x * x + z * z;
}

export function nearestOfLegs(legs: Leg[], position: Float64Array): RoutePoint {
  let nearest = nearestPoint(legs[0], position);
  for (let branch = 1; branch < legs.length; branch++) {
    const other = nearestPoint(legs[branch], position);
    if (distanceSquared(other, position) < distanceSquared(nearest, position)) nearest = other;
  }
  return nearest;
}

export function nearestPoint({ points }: Leg, position: Float64Array): RoutePoint {
  let nearest = 0;
  let least = Infinity;
  for (let index = 0; index < points.length; index++) {
    const squared = distanceSquared(points[index], position);
    if (squared < least) {
      least = squared;
      nearest = index;
    }
  }
  return points[nearest];
}

/** The inner places of a path, each pointing from the one before it to the one after. */
function bends(path: Point[]): Marker[] {
  return path.slice(1, -1).map((at, index) => {
    const [before, after] = [path[index], path[index + 2]];
    return new Marker(...at, ...unit(after[0] - before[0], after[1] - before[1]));
  });
}

/** Places and directions along a cubic Hermite curve, with its start and without its end. */
function* curveBetween(a: Marker, b: Marker): Generator<[at: Point, ahead: Point]> {
  const chord = length(b.x - a.x, b.z - a.z);
  const mix = (towards: number, leave: number, arrive: number): Point => [
    (b.x - a.x) * towards + (a.aheadX * leave + b.aheadX * arrive) * chord,
    (b.z - a.z) * towards + (a.aheadZ * leave + b.aheadZ * arrive) * chord,
  ];
  const count = Math.max(1, Math.round(chord / POINT_SPACING_METRES));
  for (let index = 0; index < count; index++) {
    const t = index / count;
    const [x, z] = mix(t * t * (3 - 2 * t), t * (1 - t) * (1 - t), t * t * (t - 1));
    const tangent = mix(6 * t * (1 - t), (1 - t) * (1 - 3 * t), t * (3 * t - 2));
    yield [[a.x + x, a.z + z], unit(...tangent)];
  }
}

function unit(x: number, z: number): Point {
  const size = length(x, z);
  return size > 0 ? [x / size, z / size] : [0, -1];
}
