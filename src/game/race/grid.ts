// The starting grid.

import { clamp } from "../exact.ts";
import type { Racer } from "../racer.ts";
import type { RoutePoint } from "../track/route.ts";
import { setDown } from "../vehicle/placing.ts";
import type { World } from "../world.ts";
import { locate } from "./progress.ts";

const GRID = { abreast: 4, laneMetres: 5.5, staggerLanes: 0.25, rowPoints: 2 };

/** Players start behind the bots, with someone to chase, and take turns by the seed to be last. */
export function lineUp(world: World): void {
  const { racers, rules, setup } = world;
  if (rules.isSolitary) return racers.forEach((racer) => fillRows([racer], world));
  const bots = racers.filter(({ isPlayer }) => !isPlayer);
  const players = racers.filter(({ isPlayer }) => isPlayer);
  const first = setup.seed % Math.max(1, players.length);
  fillRows([...bots, ...players.slice(first), ...players.slice(0, first)], world);
}

function fillRows(waiting: Racer[], world: World): void {
  let point = world.track.route.points[0];
  for (let row = 0; waiting.length > 0; row++) {
    for (let back = 0; back < GRID.rowPoints; back++) point = point.previous;
    const lanes = lanesAt(point, (row % 2 ? 1 : -1) * GRID.staggerLanes);
    // The last racer of a row is likely a player, who gets a middle lane and the best view.
    waiting.splice(0, lanes.length).reverse().forEach((racer, lane) => {
      putOnRoute(racer, world, point, lanes[lane], 0);
    });
  }
}

/** As many lanes as there is room for, in metres to the right, from the middle outwards. */
function lanesAt({ roomFrom, roomTo }: RoutePoint, stagger: number): number[] {
  const count = Math.min(GRID.abreast, Math.floor((roomTo - roomFrom) / GRID.laneMetres) + 1);
  const reach = (count - 1) / 2 * GRID.laneMetres;
  const middle = clamp(stagger * GRID.laneMetres, roomFrom + reach, roomTo - reach);
  return Array.from({ length: count }, (_, lane) => middle - reach + lane * GRID.laneMetres)
    .sort((a, b) => Math.abs(a) - Math.abs(b));
}

/** Sets a racer down beside a route point, facing along the route. */
export function putOnRoute(
  racer: Racer,
  world: World,
  point: RoutePoint,
  metresRight: number,
  speed: number,
): void {
  const x = point.x - point.aheadZ * metresRight;
  const z = point.z + point.aheadX * metresRight;
  setDown(racer, world, x, z, point, speed, point.y);
  racer.progress.gate = point.leg.from.index;
  locate(racer, world);
}
