// What crates and shots lie on or skim. A footing of 0 is the water, whose waves are added only
// where they are needed.

import { Floor } from "../physics/floor.ts";
import { distanceSquared } from "../track/route.ts";
import type { Track } from "../track/track.ts";

/** What `footingUnder` last found ashore. */
export const floor = new Floor();

/** At sea, land is only something that is in the way. */
export function hasDryLand({ data: { kind = "sea" } }: Track): boolean {
  return kind !== "sea";
}

export function footingUnder(track: Track, position: ArrayLike<number>): number {
  if (!hasDryLand(track)) return 0;
  floor.x = position[0];
  floor.y = position[1];
  floor.z = position[2];
  floor.find(track.terrain, track.solids.near(floor.x, floor.z));
  return Math.max(0, floor.height);
}

/** Where a course has put something: at a bridge, on the level that the route is on. */
export function placeOnCourse(track: Track, x: number, z: number): Float64Array {
  const place = Float64Array.of(x, 0, z);
  if (!hasDryLand(track)) return place;
  let least = Infinity;
  for (const point of track.route.points) {
    if (distanceSquared(point, place) >= least) continue;
    least = distanceSquared(point, place);
    place[1] = point.y;
  }
  place[1] = footingUnder(track, place);
  return place;
}
