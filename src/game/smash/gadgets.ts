// The power-ups: which a crate gives, and what each does when it is used.

import { type Command, type GadgetName, GADGETS } from "../../scene/mod.ts";
import { countDown } from "../exact.ts";
import { burn } from "../items/aids.ts";
import { crateAt, restock } from "../items/crates.ts";
import { isAskedFor } from "../items/pocket.ts";
import { draw, type Game, isAttacking, isWreck, type TeamCar } from "./game.ts";
import { layHazard } from "./hazards.ts";

export const RAM_SECONDS = 5;

/** Longer than in a race, where nobody can sit on one. */
const CRATE_RETURN_SECONDS = 8;

interface Gadget {
  /** Its share of the crates that each side opens. */
  odds: { attack: number; defend: number };
  use(car: TeamCar, game: Game): void;
}

const TABLE: Record<GadgetName, Gadget> = {
  "boost": { odds: { attack: 0.5, defend: 0.15 }, use: burn },
  "ram": {
    odds: { attack: 0.15, defend: 0.25 },
    use: ({ progress }) => progress.ramSeconds = RAM_SECONDS,
  },
  "oil-slick": { odds: { attack: 0.2, defend: 0.3 }, use: layHazard },
  "barrier": { odds: { attack: 0.15, defend: 0.3 }, use: layHazard },
};

export function gadgetOf({ pocket }: TeamCar): GadgetName | null {
  return pocket.count > 0 ? GADGETS[pocket.item] : null;
}

/** Runs down what is at work on a car, and uses what it holds when the button goes down. */
export function workGadget(car: TeamCar, command: Command, game: Game): void {
  const { pocket, progress, vehicle } = car;
  pocket.burnSeconds = Math.min(countDown(pocket.burnSeconds), vehicle.boostSeconds);
  progress.ramSeconds = countDown(progress.ramSeconds);
  progress.oiledSeconds = countDown(progress.oiledSeconds);
  if (!isAskedFor(pocket, command)) return;
  pocket.count--;
  pocket.itemsUsed++;
  game.events.add("gadget-used", pocket.item, car.seat, vehicle.position);
  TABLE[GADGETS[pocket.item]].use(car, game);
}

export function openCrates(game: Game): void {
  const { cars, crates, events } = game;
  restock(crates);
  for (let seat = 0; seat < cars.length; seat++) {
    const car = cars[seat], { pocket } = car;
    const crate = isWreck(car) ? undefined : crateAt(car, crates);
    if (!crate) continue;
    crate.goneSeconds = CRATE_RETURN_SECONDS;
    events.add("crate", 1 - pocket.count, seat, car.vehicle.position);
    if (pocket.count > 0) continue;
    pocket.item = deal(isAttacking(car, game) ? "attack" : "defend", draw(game));
    pocket.count = 1;
  }
}

function deal(side: keyof Gadget["odds"], chance: number): number {
  let index = 0;
  while (index < GADGETS.length - 1 && (chance -= TABLE[GADGETS[index]].odds[side]) >= 0) index++;
  return index;
}
