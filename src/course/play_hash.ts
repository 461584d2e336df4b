// Records and ghosts are filed under this, so a course must hash the same in every release. It
// therefore covers what the files say, and not what today's rules make of that.

import { crc32 } from "node:zlib";
import type { TrackData } from "../game/mod.ts";
import { KIT } from "./kit.ts";
import type { CourseFile } from "./schema.ts";

/** The title, the look, medals, formatting and scenery that cannot be hit make no difference. */
export function playHash(course: CourseFile, track: TrackData): string {
  const { gates, heights, crates = [], mines = [] } = track;
  const solids = course.scenery.filter(({ model }) => KIT[model].colliders);
  const layout = JSON.stringify([
    [course.terrain.size, course.sea.swell, course.sea.heading],
    gates.map((
      { at, heading, width, next },
    ) => [at, heading, width, next.map(({ gate, via }) => [gate, via])]),
    solids.map(({ model, at, heading, scale }) => [model, at, heading, scale].join()).sort(),
    crates,
    mines,
  ]);
  const ground = new Uint8Array(heights.buffer, heights.byteOffset, heights.byteLength);
  return [layout, ground].map((part) => crc32(part).toString(16).padStart(8, "0")).join("");
}
