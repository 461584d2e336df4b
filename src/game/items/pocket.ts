// A racer's dealings with power-ups: what it holds, what is at work on it, and its last hit.

import { Button, type Command } from "../../scene/mod.ts";
import { component, type InstanceOf } from "../state.ts";
import { ITEM_NAMES, type ItemName } from "./names.ts";

export const Pocket = component({
  /** An index of `ITEM_NAMES`, and how many uses are left. */
  item: 1,
  count: 1,
  /** 1 while the button stays down. */
  pressed: 1,
  itemsUsed: 1,

  shieldSeconds: 1,
  /** While this runs, every attack passes under it. */
  leapSeconds: 1,
  burnSeconds: 1,
  /** While this runs, a whirlpool has hold of it. */
  heldSeconds: 1,
  immuneSeconds: 1,

  /** While this runs, a missed gate is forgiven. */
  excusedSeconds: 1,
  /** While this runs, land that it touches is land that it was thrown on to. */
  thrownSeconds: 1,
  hitPosition: 3,
  hitHeading: 2,
});

export type Pocket = InstanceOf<typeof Pocket>;

export function itemIn(pocket: Pocket): ItemName | null {
  return pocket.count > 0 ? ITEM_NAMES[pocket.item] : null;
}

const USES: Partial<Record<ItemName, number>> = { "triple-rockets": 3 };

export function putInPocket(pocket: Pocket, name: ItemName): void {
  pocket.item = ITEM_NAMES.indexOf(name);
  pocket.count = USES[name] ?? 1;
}

/** Whether the button has just gone down, with something in the pocket. Call it in every tick. */
export function isAskedFor(pocket: Pocket, { buttons }: Command): boolean {
  const wasPressed = pocket.pressed;
  pocket.pressed = buttons & Button.item ? 1 : 0;
  return pocket.pressed > wasPressed && pocket.count > 0;
}
