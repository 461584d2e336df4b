// The words that a heist level is written in. Places are in metres east and south of the top left
// corner of its chart, whose tiles are 4 m square.

import type { PropName, WrittenCourseFile } from "../../../src/course/mod.ts";
import type { LevelData, Stop } from "../../../src/game/mod.ts";
import type { Point } from "../../../src/scene/mod.ts";
import { type Placed, TILE_METRES } from "./shore.ts";

export interface Plan extends LevelData {
  name: string;
  title: string;
  weather: WrittenCourseFile["weather"];
  medals: WrittenCourseFile["medals"];
  chart: string;
  scenery: Placed[][];
}

type Guard = LevelData["guards"][number];
type Mark = [x: number, z: number, heading?: number];
type Area = [west: number, north: number, east: number, south: number];

const SIGHT_METRES = 9;
const ROOF_METRES = 8;
const SHORT: Partial<Record<PropName, PropName>> = { "harbour-wall": "harbour-wall-short" };

export function put(model: PropName, ...marks: Mark[]): Placed[] {
  return marks.map((mark) => [model, ...mark]);
}

/** Lengths of something, end to end along a line that runs east or south. */
export function row(
  model: PropName,
  [x, z]: Point,
  [toX, toZ]: Point,
  each = TILE_METRES,
): Placed[] {
  const metres = Math.round(toX - x + toZ - z);
  const placed: Placed[] = [];
  for (let done = 0; done < metres; done += each) {
    const piece = Math.min(each, metres - done);
    const along = done + piece / 2;
    const kind = piece < each ? SHORT[model]! : model;
    placed.push(toX > x ? [kind, x + along, z] : [kind, x, z + along, 90]);
  }
  return placed;
}

/** A row with a pier at each end. */
export function wall(from: Point, to: Point, model: PropName = "harbour-wall"): Placed[] {
  return [...row(model, from, to), ...put("wall-pier", from, to)];
}

/** Roofed rooms, with the walls round `outside` and along `inside`. Doors are in the middles of tiles' sides. */
export function building(outside: Area, doors: Point[], ...inside: Area[]): Placed[] {
  const [west, north, east, south] = outside;
  const sides: Area[] = [
    [west, north, east, north],
    [west, south, east, south],
    [west, north, west, south],
    [east, north, east, south],
  ];
  const walls = [...sides, ...inside].flatMap(([x, z, toX, toZ], line) =>
    row("room-wall", [x, z], [toX, toZ]).map(([model, x, z, heading], index): Placed => {
      const isDoor = doors.some((door) => door[0] === x && door[1] === z);
      const isWindow = line < sides.length && index % 2 === 1;
      return [isDoor ? "room-door" : isWindow ? "room-wall-window" : model, x, z, heading];
    })
  );
  const corners = put("wall-pier", [west, north], [east, north], [west, south], [east, south]);
  const roofs: Placed[] = [];
  for (let z = north + ROOF_METRES / 2; z < south; z += ROOF_METRES) {
    roofs.push(...row("room-roof", [west, z], [east, z], ROOF_METRES));
  }
  return [...walls, ...corners, ...roofs];
}

/** He walks from place to place and round again, and waits at each. */
export function patrol(seconds: number, marks: Mark[], sight = SIGHT_METRES): Guard {
  return { path: marks.map(([x, z, heading]): Stop => ({ at: [x, z], seconds, heading })), sight };
}

/** He stays where he is, and looks each way in turn. */
export function sentry(
  at: Point,
  looks: [heading: number, seconds: number][],
  sight = SIGHT_METRES,
): Guard {
  return { path: looks.map(([heading, seconds]) => ({ at, seconds, heading })), sight };
}
