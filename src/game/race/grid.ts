// The starting grid, and holding the boats on it until the signal.

import { placeBoat } from "../boat/boat.ts";
import { clamp, TICK_SECONDS } from "../exact.ts";
import type { Racer } from "../racer.ts";
import type { RoutePoint } from "../track/route.ts";
import type { World } from "../world.ts";
import { locate } from "./progress.ts";

const ABREAST = 4;
const LANE_METRES = 5.5;
const FIRST_ROW_POINTS = 2;
const ROW_POINTS = 2;

/** From the middle outwards, so that a small field starts in the middle. */
const LANES = [-0.5, 0.5, -1.5, 1.5];

/** Players start behind the bots, with someone to chase. */
export function lineUp(world: World): void {
  const { racers, track } = world;
  const lastPoint = track.route.points[0].previous;
  const order = racers.toSorted((a, b) => Number(a.isPlayer) - Number(b.isPlayer));
  order.forEach((racer, slot) => {
    const row = Math.floor(slot / ABREAST);
    const isFull = (row + 1) * ABREAST <= racers.length;
    // The last racer of a full row is likely a player, who gets a middle lane and the best view.
    const lane = LANES[isFull ? ABREAST - 1 - slot % ABREAST : slot % ABREAST];
    let point = lastPoint;
    for (let back = 1; back < FIRST_ROW_POINTS + row * ROW_POINTS; back++) point = point.previous;
    const stagger = row % 2 ? 0.25 : -0.25;
    racer.progress.gate = point.leg.from.index;
    putOnRoute(racer, world, point, (lane + stagger) * LANE_METRES, 0);
  });
}

/** Sets a racer down on open water beside a route point, facing along the route. */
export function putOnRoute(
  racer: Racer,
  world: World,
  point: RoutePoint,
  metresRight: number,
  speed: number,
): void {
  const [x, z] = point.beside(clamp(metresRight, point.roomFrom, point.roomTo));
  const y = world.track.waterHeight(x, z, world.clock.tick * TICK_SECONDS);
  placeBoat(racer.boat, [x, y, z], [point.aheadX, point.aheadZ], speed);
  locate(racer, world);
}

/** It bobs on the swell, but keeps its place. */
export function holdOnGrid({ boat }: Racer): void {
  boat.velocity[0] = boat.velocity[2] = boat.yawRate = 0;
}
