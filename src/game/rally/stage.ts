// A course as a rally runs it: the same gates, joined by the ways across country that bots have
// chosen. To the rest of the race those are a route like any other, with forks where there is a choice.

import type { Point } from "../../scene/mod.ts";
import { compassDirection, length } from "../exact.ts";
import { AStar } from "../paths/a_star.ts";
import type { GateData } from "../track/route.ts";
import { Track } from "../track/track.ts";
import { Country } from "./country.ts";
import { findWays } from "./ways.ts";

/** A way that meets a checkpoint at a wider angle than this cosine's would be bent too sharply there. */
const LEAST_ALIGNMENT = 0.5;
const HEADINGS = Array.from({ length: 72 }, (_, step) => 5 * step);

export class Stage extends Track {
  static readonly #laid = new WeakMap<Track, Stage>();

  /** Worked out once for each course. */
  static of(course: Track): Stage {
    return this.#laid.getOrInsertComputed(course, () => {
      const country = new Country(course);
      return new Stage(course, country, new AStar(country));
    });
  }

  private constructor(readonly course: Track, readonly country: Country, readonly search: AStar) {
    super({ ...course.data, gates: checkpointsOf(course, country, search) }, course);
  }

  override isOpenAt(x: number, z: number): boolean {
    return this.country.tollAt(this.country.cellAt(x, z)) < Infinity;
  }
}

function checkpointsOf({ route, data }: Track, country: Country, search: AStar): GateData[] {
  const links = route.gates.flatMap((from) =>
    [...Map.groupBy(from.legs, ({ to }) => to)].map(([to, legs]) => (
      { from: from.index, to: to.index, ways: findWays(legs, country, search) }
    ))
  );
  const headings = data.gates.map(({ heading }, gate) => {
    if (gate === 0) return heading;
    const [arriving] = links.find(({ to }) => to === gate)!.ways;
    const [leaving] = links.find(({ from }) => from === gate)!.ways;
    const score = (heading: number) =>
      alignment(heading, arriving.slice(-2)) + alignment(heading, leaving);
    return HEADINGS.reduce((best, heading) => score(heading) > score(best) ? heading : best);
  });
  const fits = (way: Point[], from: number, to: number) =>
    Math.min(alignment(headings[from], way), alignment(headings[to], way.slice(-2))) >
      LEAST_ALIGNMENT;
  return data.gates.map((gate, index) => ({
    ...gate,
    heading: headings[index],
    next: links.filter(({ from }) => from === index).flatMap(({ to, ways }) =>
      ways.filter((way, rank) => rank === 0 || fits(way, index, to))
        .map((way) => ({ gate: to, via: way.slice(1, -1) }))
    ),
  }));
}

/** The cosine of the angle between a compass heading and the first stride of a way. */
function alignment(heading: number, [from, to]: Point[]): number {
  const [east, south] = compassDirection(heading);
  const x = to[0] - from[0], z = to[1] - from[1];
  return (x * east + z * south) / length(x, z);
}
