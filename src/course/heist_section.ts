// The `heist` section of `course.json`, and the check that it can be played.

import type { JSONPath } from "jsonc-parser";
import * as v from "valibot";
import {
  boundsOf,
  length,
  type LevelData,
  MOST_COINS,
  placesOf,
  Site,
  type Stop,
  TOOL_NAMES,
  type Track,
} from "../game/mod.ts";
import type { Point } from "../scene/mod.ts";
import { between, fields, heading, list, oneOf, place, spot } from "./fields.ts";
import type { JsonFile } from "./json_file.ts";

const PAUSE_SECONDS = 1;
/** The navigation mesh is built as the level loads, in time that grows with its area. */
const WIDEST_METRES = 160;
/** Finding the guards' ways takes time that grows with both of these. */
const MOST_POLYGONS = 12_000, LONGEST_ROUND_METRES = 600;
/** How far from the mesh each may be, and still be reached. */
const OFF_MESH_METRES = { chest: 1.3, other: 0.5 };

const BarePlace = v.pipe(place, v.transform((at): Stop => ({ at, seconds: PAUSE_SECONDS })));
const Halt = fields({
  at: place,
  seconds: v.optional(between(0, 60), PAUSE_SECONDS),
  heading: v.optional(heading),
});

const Guard = fields({
  path: list(v.lazy((stop) => Array.isArray(stop) ? BarePlace : Halt), 1, 32),
  sight: v.optional(between(3, 14), 9),
});

const Level = fields({
  start: spot,
  chest: spot,
  coins: v.optional(list(place, 0, MOST_COINS), []),
  pickups: v.optional(list(fields({ at: place, item: oneOf(TOOL_NAMES) }), 0, 16), []),
  guards: list(Guard, 1, 32),
});

export const HeistSection = v.pipe(
  Level,
  v.check((level) => {
    const { west, north, east, south } = boundsOf(placesOf(level));
    return Math.max(east - west, south - north) <= WIDEST_METRES;
  }, `is too spread out: keep all of its places within a ${WIDEST_METRES} m square`),
);

export function checkHeist(level: LevelData, track: Track, file: JsonFile): void {
  const fail = (field: JSONPath, problem: string) => file.failure(["heist", ...field], problem);
  const site = Site.of(track), { mesh, walls } = site;
  if (walls.floor <= 0) throw fail(["start", "at"], "is in the water: move it on to land");
  if (mesh.polygons.length === 0) {
    throw fail(
      ["start", "at"],
      "has no room to stand: move it to level ground, 1 m from anything solid",
    );
  }
  if (mesh.polygons.length > MOST_POLYGONS) {
    throw fail(
      [],
      `cuts its floor into more than ${MOST_POLYGONS} pieces: use fewer solids, and square them up`,
    );
  }
  const nearest = new Float64Array(2);
  const check = ([x, z]: Point, most: number, ...field: JSONPath) => {
    mesh.nearest(x, z, nearest);
    const [nearX, nearZ] = nearest;
    if (length(nearX - x, nearZ - z) <= most && walls.isOpenOnMap(nearX, nearZ, x, z)) return;
    const place = [nearX, nearZ].map((metres) => metres.toFixed(1)).join(", ");
    throw fail(
      field,
      `cannot be walked to from the start: clear a way 1.5 m wide, or move it nearer to [${place}]`,
    );
  };
  const { chest, other } = OFF_MESH_METRES;
  check(level.chest.at, chest, "chest", "at");
  level.coins.forEach((at, index) => check(at, other, "coins", index));
  level.pickups.forEach(({ at }, index) => check(at, other, "pickups", index, "at"));
  level.guards.forEach(({ path }, guard) => {
    path.forEach(({ at }, stop) => check(at, other, "guards", guard, "path", stop));
    if (site.beatOf(guard).metres <= LONGEST_ROUND_METRES) return;
    throw fail(
      ["guards", guard, "path"],
      `is a walk of over ${LONGEST_ROUND_METRES} m: shorten it`,
    );
  });
}
