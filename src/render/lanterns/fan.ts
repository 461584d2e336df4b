// The outline of all that a lantern lights, traced by the simulation's own sight.

import type { Course } from "../../course/mod.ts";
import type { Cloud, Lantern } from "../../scene/mod.ts";

export type Eyesight = NonNullable<Course["track"]["sight"]>;

/** Nothing that throws a shadow fits between two of the first rays. */
const RAY_RADIANS = 0.035;

/** More rays go between two wherever the outline is not straight, which finds each shadow's edge. */
const STRAIGHT_METRES = 0.03;
const MOST_HALVINGS = 5;

/** Calls `take` with each ray's heading and reach, from the lantern's left to its right. */
export function traceFan(
  sight: Eyesight,
  lantern: Lantern,
  statureMetres: number,
  clouds: readonly Cloud[] | undefined,
  take: (dirX: number, dirZ: number, metres: number) => void,
): void {
  const reachAt = (angle: number) =>
    sight.reach(lantern, Math.cos(angle), Math.sin(angle), statureMetres, clouds);
  const refine = (from: number, near: number, to: number, far: number, halvings: number): void => {
    if (halvings > 0 && Math.abs(near - far) > STRAIGHT_METRES) {
      const angle = (from + to) / 2, metres = reachAt(angle);
      const onChord = 2 * near * far * Math.cos(angle - from) / (near + far);
      if (Math.abs(metres - onChord) > STRAIGHT_METRES) {
        refine(from, near, angle, metres, halvings - 1);
        return refine(angle, metres, to, far, halvings - 1);
      }
    }
    take(Math.cos(to), Math.sin(to), far);
  };
  const half = Math.acos(lantern.leastCosine), rays = Math.ceil(2 * half / RAY_RADIANS);
  const first = Math.atan2(lantern.aheadZ, lantern.aheadX) - half, step = 2 * half / rays;
  let last = reachAt(first);
  take(Math.cos(first), Math.sin(first), last);
  for (let ray = 1; ray <= rays; ray++) {
    const angle = first + ray * step, metres = reachAt(angle);
    refine(angle - step, last, angle, metres, MOST_HALVINGS);
    last = metres;
  }
}
