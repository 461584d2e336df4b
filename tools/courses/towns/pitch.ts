// Where the game is played in a town: its stands, spawns, roads and power-ups.

import { compassDirection, junctionsOf, type TownData } from "../../../src/game/mod.ts";
import type { Point } from "../../../src/scene/mod.ts";
import { bearingOf, moved, partWay, rightOf, towards } from "./blocks.ts";
import type { Plan } from "./plan.ts";

/** Far enough from a junction to leave its roads clear, and near enough to carry on down one. */
const STAND_OFFSET_METRES = 6.6;

/** Metres along a street and to the right, from its middle. */
const GRID: Point[] = [[5, -2.7], [5, 2.7], [-4, -2.7], [-4, 2.7]];
const CRATE_ROW: Point[] = [[0, -2.2], [0, 2.2]];

export const tidy = (value: number, decimals = 1) => +value.toFixed(decimals);

/** A place measured from the middle of the street between two named places, and its direction. */
export function inStreet(
  { places }: Plan,
  street: string,
  [along, aside]: Point = [0, 0],
): { at: Point; heading: number } {
  const [from, to] = street.split(" ").map((name) => places[name]);
  const way = towards(from, to);
  const [x, z] = moved(moved(partWay(from, to), way, along), rightOf(way), aside);
  return { at: [tidy(x), tidy(z)], heading: tidy(bearingOf(way)) };
}

/** The bearing that halves the corner in which another lies. */
function midwayBetweenRoads(place: Point, bearing: number, roads: Point[][]): number {
  const junctions = junctionsOf(roads);
  const turns = junctions.find(({ at }) => at === place)!.neighbours.map((next) =>
    (bearingOf(towards(place, junctions[next].at)) - bearing + 360) % 360
  );
  return bearing + 360 + (Math.min(...turns) + Math.max(...turns) - 360) / 2;
}

export function pitchOf(plan: Plan): { smash: TownData; crates: Point[] } {
  const { places, streets, crossings, spawns } = plan;
  const spread = (streets: string[], pattern: Point[]) =>
    streets.flatMap((street) => pattern.map((offset) => inStreet(plan, street, offset)));
  const roads = [...Object.values(streets).flat(), ...crossings].map((road) =>
    road.split(" ").map((name) => places[name])
  );
  const stands = plan.stands.map(([place, roughly, metres = STAND_OFFSET_METRES]) => {
    const bearing = midwayBetweenRoads(places[place], roughly, roads);
    const [x, z] = moved(places[place], compassDirection(bearing), metres);
    return { at: [tidy(x), tidy(z)] as Point, heading: Math.round(bearing + 180) % 360 };
  });
  return {
    smash: {
      stands,
      spawns: { attack: spread(spawns.attack, GRID), defend: spread(spawns.defend, GRID) },
      roads,
    },
    crates: spread(plan.crates, CRATE_ROW).map(({ at }) => at),
  };
}
