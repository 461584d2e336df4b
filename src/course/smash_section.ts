// The `smash` section of `course.json`, and the check that cars and bots can play on it.

import type { JSONPath } from "jsonc-parser";
import {
  contains,
  junctionsOf,
  length,
  lerp,
  metresFromLine,
  type TownData,
  type Track,
} from "../game/mod.ts";
import type { Point } from "../scene/mod.ts";
import { fields, list, place, spot } from "./fields.ts";
import type { JsonFile } from "./json_file.ts";

export const SmashSection = fields({
  stands: list(spot, 1, 48),
  spawns: fields({ attack: list(spot, 4, 32), defend: list(spot, 4, 32) }),
  roads: list(list(place, 2, 256), 1, 512),
});

/** Each stand and spawn has this much room round it, and a road this near. */
const SPOT_METRES = { room: 2.5, mostFromRoad: 15 };
/** A road is checked at each step for room to either side, and for a car's height. */
const ROAD_METRES = { step: 1, room: 1, kerb: 0.6, headroom: 2.2, mostInAll: 30_000 };
const MOST_JUNCTIONS = 2048;

type Fail = (field: JSONPath, problem: string) => Error;

export function checkTown(town: TownData, track: Track, file: JsonFile): void {
  const fail: Fail = (field, problem) => file.failure(["smash", ...field], problem);
  checkRoads(town, track, fail);
  checkJoins(town, fail);
  checkSpots(town, track, fail);
}

function checkRoads({ roads }: TownData, track: Track, fail: Fail): void {
  const { step, room, mostInAll } = ROAD_METRES;
  let inAll = 0;
  for (const [index, road] of roads.entries()) {
    let height = -Infinity;
    for (const [point, to] of road.entries()) {
      const from = road[Math.max(0, point - 1)];
      const metres = length(to[0] - from[0], to[1] - from[1]);
      if ((inAll += metres) > mostInAll) {
        throw fail(["roads", index], `makes more than ${mostInAll / 1000} km of road in all`);
      }
      const steps = Math.ceil(metres / step) || 1;
      for (let taken = 1; taken <= steps; taken++) {
        const at = from.map((start, axis) => lerp(start, to[axis], taken / steps)) as Point;
        height = floorAt(at, height, track);
        const fault = faultAt(at, height, room, track);
        if (!fault) continue;
        const where = at.map(Math.round).join(", ");
        throw fail(["roads", index, point], `takes the road ${fault} at [${where}]: move it`);
      }
    }
  }
}

function checkJoins({ roads }: TownData, fail: Fail): void {
  // Counted first, since joining a great many to one place takes seconds.
  if (new Set(roads.flat().map(String)).size > MOST_JUNCTIONS) {
    throw fail(["roads"], `must have at most ${MOST_JUNCTIONS} different points`);
  }
  const junctions = junctionsOf(roads);
  const reached = new Set([0]);
  for (const index of reached) for (const next of junctions[index].neighbours) reached.add(next);
  const stray = junctions.find((_, index) => !reached.has(index));
  if (!stray) return;
  throw fail(
    ["roads", roads.findIndex((road) => road.includes(stray.at))],
    "cannot be reached from the first road: give roads that meet exactly the same point",
  );
}

function checkSpots({ stands, spawns, roads }: TownData, track: Track, fail: Fail): void {
  const { room, mostFromRoad } = SPOT_METRES;
  const spots = [
    ...stands.map(({ at }, index) => ({ at, field: ["stands", index] })),
    ...(["attack", "defend"] as const).flatMap((side) =>
      spawns[side].map(({ at }, index) => ({ at, field: ["spawns", side, index] }))
    ),
  ];
  spots.forEach(({ at, field }, index) => {
    const fault = faultAt(at, track.terrain.heightAt(...at), room, track);
    if (fault) throw fail([...field, "at"], `is ${fault}: keep ${room} m clear round it`);
    const isNear = (to: Point, point: number, road: Point[]) =>
      point > 0 && metresFromLine(at, road[point - 1], to) <= mostFromRoad;
    if (!roads.some((road) => road.some(isNear))) {
      throw fail([...field, "at"], `is more than ${mostFromRoad} m from a road: lead one to it`);
    }
    const overlaps = ({ at: [x, z] }: { at: Point }) => length(x - at[0], z - at[1]) < 2 * room;
    if (spots.slice(0, index).some(overlaps)) {
      throw fail([...field, "at"], `is within ${2 * room} m of another stand or spawn: part them`);
    }
  });
}

/** The ground, or a ramp or a bridge that can be driven on to from the height `from`. */
function floorAt([x, z]: Point, from: number, { terrain, solids }: Track): number {
  return Math.max(terrain.heightAt(x, z), solids.below(x, from, z)?.topAt(x, z) ?? -Infinity);
}

/** What keeps a car from a place, if anything does. */
function faultAt(
  [x, z]: Point,
  ground: number,
  room: number,
  { terrain, solids }: Track,
): string | undefined {
  if (Math.max(Math.abs(x), Math.abs(z)) > terrain.sizeMetres / 2) return "off the terrain";
  if (ground < 0) return "under water";
  const isWalled = solids.near(x, z).some((solid) =>
    !solid.isRamp && solid.topAt(x, z) > ground + ROAD_METRES.kerb &&
    solid.bottom < ground + ROAD_METRES.headroom && contains(solid.outline, x, z, room)
  );
  return isWalled ? "against something solid" : undefined;
}
