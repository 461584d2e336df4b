// What each power-up does when it is used, and the button that uses it.

import { Button, type Command, STICK_MAX } from "../../scene/mod.ts";
import { countDown } from "../exact.ts";
import { Status } from "../race/status.ts";
import type { Racer } from "../racer.ts";
import type { World } from "../world.ts";
import { burn, jump, raiseShield } from "./aids.ts";
import { layMine } from "./mines.ts";
import { ITEM_NAMES, type ItemName } from "./names.ts";
import { isAskedFor } from "./pocket.ts";
import { fireAtLeader, fireHoming, fireStraight } from "./rockets.ts";
import { Kind } from "./shot.ts";
import { openWhirlpool, raiseWave } from "./surges.ts";

interface Item {
  /** `way` is 1 for ahead and -1 for astern. */
  use(racer: Racer, way: number, world: World): void;
  /** It goes astern unless the stick is pushed forwards. */
  isDropped?: true;
  /** While this holds, a press does nothing and the power-up is kept. */
  mustWait?(racer: Racer, world: World): boolean;
}

const rocket = (kind: number): Item => ({
  use: (racer, way, world) => fireStraight(kind, racer, way, world),
});
const mine = (kind: number): Item => ({
  use: (racer, way, world) => layMine(kind, racer, way, world),
  isDropped: true,
});
const seaIsFull = (_: Racer, { waters }: World) => waters.isFull;

const ITEMS: Record<ItemName, Item> = {
  "rocket": rocket(Kind.rocket),
  "homing-rocket": { use: fireHoming },
  "triple-rockets": rocket(Kind.triple),
  "leader-rocket": { use: (racer, _, world) => fireAtLeader(racer, world) },
  "mine": mine(Kind.mine),
  "magnetic-mine": mine(Kind.magnet),
  "fake-crate": mine(Kind.fake),
  "shield": { use: raiseShield },
  "jump": { use: jump },
  "boost": {
    use: (racer, _, world) => burn(racer, world),
    mustWait: ({ vehicle }) => vehicle.penaltySeconds > 0,
  },
  "whirlpool": { use: openWhirlpool, isDropped: true, mustWait: seaIsFull },
  "rogue-wave": { use: (racer, _, world) => raiseWave(racer, world), mustWait: seaIsFull },
};

/** Runs down what is at work on a racer, and uses what it holds when the button goes down. */
export function workPocket(racer: Racer, command: Command, world: World): void {
  const { vehicle, pocket, progress, stunt } = racer;
  pocket.shieldSeconds = countDown(pocket.shieldSeconds);
  pocket.leapSeconds = countDown(pocket.leapSeconds);
  pocket.burnSeconds = Math.min(countDown(pocket.burnSeconds), vehicle.boostSeconds);
  pocket.heldSeconds = countDown(pocket.heldSeconds);
  pocket.immuneSeconds = countDown(pocket.immuneSeconds);
  pocket.excusedSeconds = countDown(pocket.excusedSeconds);
  pocket.thrownSeconds = countDown(pocket.thrownSeconds);

  if (!isAskedFor(pocket, command)) return;
  const item = ITEMS[ITEM_NAMES[pocket.item]];
  const isAble = progress.status === Status.racing && stunt.tumbleSeconds === 0;
  if (!isAble || item.mustWait?.(racer, world)) return;

  pocket.count--;
  pocket.itemsUsed++;
  world.events.add("item-used", pocket.item, racer.seat, vehicle.position);
  item.use(racer, wayOf(item, command), world);
  world.waters.refresh(world);
}

function wayOf({ isDropped }: Item, { buttons, moveY }: Command): number {
  if (buttons & Button.backwards) return -1;
  return isDropped && moveY <= STICK_MAX / 2 ? -1 : 1;
}
