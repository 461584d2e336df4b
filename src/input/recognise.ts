// Whether a pad that has just been plugged in is one that was unplugged.

import type { Hardware } from "../window/mod.ts";

/** Whether nothing shows that the two are different pads. */
export function mayBe(a: Hardware, b: Hardware | undefined): boolean {
  if (!b) return false;
  // One pad has another GUID over a cable than without, but the same serial.
  if (a.serial && b.serial) return serialOf(a) === serialOf(b) && a.product === b.product;
  return a.guid === b.guid;
}

/** Which of the lost pads it is, by its index. Undefined if it is none, or could be several. */
export function recognise(pad: Hardware, lost: (Hardware | undefined)[]): number | undefined {
  let suspects = [...lost.keys()].filter((index) => mayBe(pad, lost[index]));
  for (const clue of [serialOf, ({ port }: Hardware) => port]) {
    const matching = suspects.filter((index) => clue(pad) && clue(pad) === clue(lost[index]!));
    if (matching.length) suspects = matching;
  }
  return suspects.length === 1 ? suspects[0] : undefined;
}

/** SDL's drivers write one address as "A0:B1" or as "a0-b1". */
function serialOf({ serial }: Hardware): string {
  return serial.toLowerCase().replace(/[:-]/g, "");
}
