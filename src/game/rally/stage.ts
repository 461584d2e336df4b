// A course as a rally runs it: the same gates, joined by the ways across country that bots have
// chosen. To the rest of the race those are a route like any other, with forks where tastes differ.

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
}

function checkpointsOf({ route, data }: Track, country: Country, search: AStar): GateData[] {
  const ways = new Map(route.legs.map((leg) => [leg, findWays(leg, country, search)]));
  const headings = route.gates.map(({ index, arrivals, legs }) => {
    if (index === 0) return data.gates[0].heading;
    const [arriving] = ways.get(arrivals[0])!, [leaving] = ways.get(legs[0])!;
    const score = (heading: number) =>
      alignment(heading, arriving.slice(-2)) + alignment(heading, leaving);
    return HEADINGS.reduce((best, heading) => score(heading) > score(best) ? heading : best);
  });
  return route.gates.map(({ index, legs }) => ({
    ...data.gates[index],
    heading: headings[index],
    next: legs.flatMap((leg) => {
      const fits = (way: Point[]) =>
        alignment(headings[index], way) > LEAST_ALIGNMENT &&
        alignment(headings[leg.to.index], way.slice(-2)) > LEAST_ALIGNMENT;
      return ways.get(leg)!.filter((way, rank) => rank === 0 || fits(way))
        .map((way) => ({ gate: leg.to.index, via: way.slice(1, -1) }));
    }),
  }));
}

/** The cosine of the angle between a compass heading and the first stride of a way. */
function alignment(heading: number, [from, to]: Point[]): number {
  const [east, south] = compassDirection(heading);
  const x = to[0] - from[0], z = to[1] - from[1];
  return (x * east + z * south) / length(x, z);
}
