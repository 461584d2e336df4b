// Turns a course round. Gate 0 stays the start, and the other gates are numbered from the far end.

import { compassDirection, type CourseKind, type GateData, length, Route } from "../game/mod.ts";
import type { Point } from "../scene/mod.ts";
import type { Contents } from "./course.ts";
import type { Placement } from "./props.ts";

type RoutePoint = Route["points"][number];

/** A ramp within `besideMetres` of the route is there to clear any obstacle within `reachPoints`. */
const JUMP = { besideMetres: 12, reachPoints: 14 };

/** Whether ground of a height has to be jumped. */
const OBSTACLES: Record<CourseKind, (height: number) => boolean> = {
  sea: (height) => height > 0,
  land: (height) => height < 0,
  amphibious: () => false,
};

export function reverseGates(gates: GateData[]): GateData[] {
  if (gates.length === 0) return gates;
  const opposite = (index: number) => (gates.length - index) % gates.length;
  const reversed = gates.map((_, index): GateData => {
    const { at, heading, width } = gates[opposite(index)];
    return { at, heading: turned(heading), width, next: [] };
  });
  const mainLap = new Set<number>();
  for (let at = 0; !mainLap.has(at); at = gates[at].next[0].gate) mainLap.add(at);

  // A gate's first way on is its main one, so the main lap is laid before the short cuts.
  const ways = gates.flatMap(({ next }, from) =>
    next.map((way, branch) => ({ ...way, from, isMain: branch === 0 && mainLap.has(from) }))
  ).sort((a, b) => Number(b.isMain) - Number(a.isMain));
  for (const { from, gate, via } of ways) {
    reversed[opposite(gate)].next.push({ gate: opposite(from), via: via.toReversed() });
  }
  return reversed;
}

/** A prop that stands in one direction only is left as written. So are the course's own models. */
export function reverseScenery(
  scenery: Placement[],
  { written: { kind }, gates, terrain, kinds }: Contents,
): Placement[] {
  if (gates.length === 0) return scenery;
  const isInTheWay = ({ x, z }: RoutePoint) => OBSTACLES[kind](terrain.heightAt(x, z));
  const nearest = nearestFinder(new Route(gates).points);
  return scenery.map((prop) => {
    if (prop.only) return prop;
    if (prop.model.startsWith("sign-turn")) return reverseSign(prop, nearest(prop.at));
    const isRamp = kinds[prop.model].colliders?.some((part) => part.shape === "box" && part.rise);
    return isRamp ? reverseRamp(prop, nearest(prop.at), isInTheWay) : prop;
  });
}

/** Mirrored, so that it still points into the bend, but to those who come the other way. */
function reverseSign(sign: Placement, point?: RoutePoint): Placement {
  const heading = point ? (2 * headingOf(point) - sign.heading) % 360 : turned(sign.heading);
  return { ...sign, heading };
}

/** One that clears a sandbar or a river moves to as far beyond it. Any other turns on the spot. */
function reverseRamp(
  ramp: Placement,
  point: RoutePoint | undefined,
  isInTheWay: (point: RoutePoint) => boolean,
): Placement {
  const isOnRoute = point && metresBetween(point, ramp.at) <= JUMP.besideMetres;
  const ahead = isOnRoute ? pointsFrom(point, 2 * JUMP.reachPoints) : [];
  const barred = ahead.slice(0, JUMP.reachPoints).map(isInTheWay);
  const beyond = ahead[barred.indexOf(true) + barred.lastIndexOf(true)];
  if (!beyond) return { ...ramp, heading: turned(ramp.heading) };
  const at = beyond.beside(point!.metresRight(...ramp.at));
  return { ...ramp, at, heading: turned(headingOf(beyond)) };
}

function pointsFrom(first: RoutePoint, count: number): RoutePoint[] {
  const points = [first];
  while (points.length < count) points.push(points.at(-1)!.next);
  return points;
}

const SQUARE_METRES = 48;

/** Looks only in the squares round a place, so a course full of signs still loads quickly. */
function nearestFinder(points: RoutePoint[]): (at: Point) => RoutePoint | undefined {
  const square = (x: number, z: number) => [x, z].map((m) => Math.floor(m / SQUARE_METRES)).join();
  const squares = Map.groupBy(points, ({ x, z }) => square(x, z));
  const steps = [-SQUARE_METRES, 0, SQUARE_METRES];
  return (at) => {
    let nearest: RoutePoint | undefined, least = Infinity;
    for (const key of steps.flatMap((x) => steps.map((z) => square(at[0] + x, at[1] + z)))) {
      for (const point of squares.get(key) ?? []) {
        const metres = metresBetween(point, at);
        if (metres < least) [nearest, least] = [point, metres];
      }
    }
    return nearest;
  };
}

function metresBetween({ x, z }: RoutePoint, at: Point): number {
  return length(x - at[0], z - at[1]);
}

function turned(heading: number): number {
  return (heading + 180) % 360;
}

/** To about a degree, by halving, since `Math.atan2` differs from one CPU to another. */
function headingOf({ aheadX, aheadZ }: RoutePoint): number {
  let heading = 180;
  for (let step = 90; step > 0.5; step /= 2) {
    const [x, z] = compassDirection(heading);
    heading += aheadZ * x - aheadX * z > 0 ? step : -step;
  }
  return Math.round(heading);
}
