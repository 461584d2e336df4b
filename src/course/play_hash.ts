// Records and ghosts are filed under this, so a course must hash the same in every release. It
// therefore covers what the files say, and not what today's rules make of that.

import { crc32 } from "node:zlib";
import type { Direction } from "../game/mod.ts";
import type { Contents } from "./course.ts";
import { sceneryFor } from "./props.ts";

/**
 * The title, the look, the usual weather, medals, formatting and scenery that cannot be hit in this
 * direction make no difference. What the first courses lacked is hashed only where it is used.
 */
export function playHash(
  { written, gates, terrain, ground, kinds }: Contents,
  direction: Direction,
): string {
  const { kind, sea, crates, mines, smash, heist } = written;
  const solids = sceneryFor(written, direction)
    .filter(({ model }) => kinds[model].colliders || kinds[model].hulls?.length);
  const shapes = [...written.models.filter(({ hulls }) => hulls.length > 0), ...written.hulls];
  const extras = JSON.stringify({
    kind: kind === "sea" ? undefined : kind,
    ground: ground && checksum(ground.cells),
    shapes: shapes.length > 0 ? shapes : undefined,
    smash,
    heist,
  });
  const layout = JSON.stringify([
    [written.terrain.size, sea.swell, sea.heading],
    gates.map((
      { at, heading, width, next },
    ) => [at, heading, width, next.map(({ gate, via }) => [gate, via])]),
    solids.map(({ model, at, heading, scale, only, y }) => (
      [model, at, heading, scale, ...(only === "reverse" ? [only] : [])].join() +
      (y === undefined ? "" : `@${y}`)
    )).sort(),
    crates,
    mines,
    ...(extras === "{}" ? [] : [extras]),
  ]);
  const { buffer, byteOffset, byteLength } = terrain.heights;
  return checksum(layout) + checksum(new Uint8Array(buffer, byteOffset, byteLength));
}

function checksum(data: string | Uint8Array): string {
  return crc32(data).toString(16).padStart(8, "0");
}
