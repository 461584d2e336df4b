// Records and ghosts are filed under this, so a course must hash the same in every release. It
// therefore covers what the files say, and not what today's rules make of that.

import { crc32 } from "node:zlib";
import type { Direction, GateData } from "../game/mod.ts";
import { KIT } from "./kit.ts";
import { sceneryFor } from "./props.ts";
import type { CourseFile } from "./schema.ts";

/**
 * `gates` are the forward ones. The title, the look, the usual weather, medals, formatting and
 * scenery that cannot be hit in this direction make no difference.
 */
export function playHash(
  course: CourseFile,
  gates: GateData[],
  heights: Float32Array,
  direction: Direction,
): string {
  const { crates, mines } = course;
  const solids = sceneryFor(course, direction).filter(({ model }) => KIT[model].colliders);
  const layout = JSON.stringify([
    [course.terrain.size, course.sea.swell, course.sea.heading],
    gates.map((
      { at, heading, width, next },
    ) => [at, heading, width, next.map(({ gate, via }) => [gate, via])]),
    solids.map(({ model, at, heading, scale, only }) => (
      [model, at, heading, scale, ...(only === "reverse" ? [only] : [])].join()
    )).sort(),
    crates,
    mines,
  ]);
  const ground = new Uint8Array(heights.buffer, heights.byteOffset, heights.byteLength);
  return [layout, ground].map((part) => crc32(part).toString(16).padStart(8, "0")).join("");
}
