// Which stands are open, and what they are worth. With all of them open at once the defenders could
// only watch most of them go, so a few are, and the next is put up for each that is smashed.

import { EVERYONE, STAND_STATES } from "../../scene/mod.ts";
import { compassDirection, countDown } from "../exact.ts";
import { randomSource } from "../random.ts";
import { component, type InstanceOf } from "../state.ts";
import type { Track } from "../track/track.ts";
import type { Placed } from "./block.ts";
import type { Game } from "./game.ts";

/** A smashed stand's customers go to those that are left. */
const POINTS = { first: 10, toEachOpen: 10, toEachOther: 5 };

/** One more than a team has cars, up to this. */
const MOST_OPEN = 3;

/** Long enough for a defender who sets off at once to have a chance of being there. */
export const OPENING_SECONDS = 10;

const ORDER_STREAM = 0x57a9;

const [WAITING, OPENING, OPEN, SMASHED] = STAND_STATES.keys();

/** `state` is an index of `STAND_STATES`. */
export const Stock = component({ points: 1, state: 1, openingSeconds: 1 });
export type Stock = InstanceOf<typeof Stock>;

export interface Stand extends Placed {
  readonly index: number;
  readonly stock: Stock;
}

/** In the order in which they open, which the seed decides and is the same for both teams. */
export function makeStands(stocks: Stock[], seed: number, { data, terrain }: Track): Stand[] {
  const random = randomSource(seed, ORDER_STREAM);
  return data.town!.stands.map((spot) => ({ ...spot, lot: random() }))
    .sort((a, b) => a.lot - b.lot)
    .map(({ at: [x, z], heading }, index) => ({
      index,
      stock: stocks[index],
      position: Float64Array.of(x, terrain.heightAt(x, z), z),
      heading: Float64Array.from(compassDirection(heading)),
    }));
}

export function isOpen({ stock }: Stand): boolean {
  return stock.state === OPEN;
}

/** Whether it is open, or soon will be. */
export function isUp({ stock }: Stand): boolean {
  return stock.state === OPEN || stock.state === OPENING;
}

/** For a round with all of the stands, or with only one. */
export function setOutStands({ stands, round, cars }: Game, only?: Stand): void {
  const count = Math.min(MOST_OPEN, cars.length / 2 + 1);
  for (const stand of stands) {
    stand.stock.state = (only ? stand === only : stand.index < count) ? OPEN : WAITING;
    stand.stock.points = POINTS.first;
    stand.stock.openingSeconds = 0;
  }
  round.standing = only ? 1 : stands.length;
}

export function closeStand(smashed: Stand, { stands, round }: Game): void {
  smashed.stock.state = SMASHED;
  let isReplaced = --round.standing === 0;
  for (let index = 0; index < stands.length; index++) {
    const { stock } = stands[index];
    if (stock.state === SMASHED) continue;
    stock.points += stock.state === OPEN ? POINTS.toEachOpen : POINTS.toEachOther;
    if (isReplaced || stock.state !== WAITING) continue;
    isReplaced = true;
    stock.state = OPENING;
    stock.openingSeconds = OPENING_SECONDS;
  }
}

export function openStands({ stands, events }: Game): void {
  for (let index = 0; index < stands.length; index++) {
    const { stock, position } = stands[index];
    if (stock.state !== OPENING) continue;
    stock.openingSeconds = countDown(stock.openingSeconds);
    if (stock.openingSeconds > 0) continue;
    stock.state = OPEN;
    events.add("stand-opened", stock.points, EVERYONE, position);
  }
}
