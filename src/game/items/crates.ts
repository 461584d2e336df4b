// A crate breaks for whoever touches it, fills an empty pocket, and soon comes back.

import { countDown } from "../exact.ts";
import { placeAmongRacing, racingCount } from "../race/standings.ts";
import { Status } from "../race/status.ts";
import type { Racer } from "../racer.ts";
import type { Craft } from "../vehicle/craft.ts";
import type { World } from "../world.ts";
import type { Crate, Crates } from "./field.ts";
import { drawItem } from "./odds.ts";
import { putInPocket } from "./pocket.ts";

export const CRATE = { reachMetres: 2.8, returnSeconds: 1.6 };

/** Ashore, a racer this far above or below a crate is on another level. */
const LEVEL_METRES = 2.4;

export function openCrates(world: World): void {
  const { racers, field } = world;
  restock(field);
  for (let seat = 0; seat < racers.length; seat++) {
    const racer = racers[seat];
    if (racer.progress.status !== Status.racing) continue;
    for (let crate; (crate = crateAt(racer, field));) open(crate, racer, world);
  }
}

export function restock({ crates }: Crates): void {
  for (let index = 0; index < crates.length; index++) {
    crates[index].goneSeconds = countDown(crates[index].goneSeconds);
  }
}

/** The first unbroken crate that it is touching. */
export function crateAt(
  { vehicle: { position }, car }: Craft,
  { crates, cratePlaces, crateFootings }: Crates,
): Crate | undefined {
  const x = position[0], z = position[2];
  for (let index = 0; index < crates.length; index++) {
    const east = cratePlaces[2 * index] - x;
    const south = cratePlaces[2 * index + 1] - z;
    if (east * east + south * south > CRATE.reachMetres * CRATE.reachMetres) continue;
    if (car && Math.abs(position[1] - crateFootings[index]) > LEVEL_METRES) continue;
    if (crates[index].goneSeconds === 0) return crates[index];
  }
}

function open(crate: Crate, racer: Racer, { racers, field, events }: World): void {
  const { pocket, seat, vehicle } = racer;
  crate.goneSeconds = CRATE.returnSeconds;
  const item = pocket.count > 0
    ? null
    : drawItem(field.stock, placeAmongRacing(racer, racers), racingCount(racers), field.random());
  if (item) putInPocket(pocket, item);
  events.add("crate", item ? 1 : 0, seat, vehicle.position);
}
