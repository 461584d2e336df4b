import { Button, type Command } from "../scene/mod.ts";
import type { Pocket } from "./items/pocket.ts";
import type { Progress } from "./race/progress.ts";
import type { Craft } from "./vehicle/craft.ts";

/** A vehicle in a race. */
export interface Racer extends Craft {
  readonly isPlayer: boolean;
  readonly progress: Progress;
  readonly pocket: Pocket;
}

/** Whether it is a player's seat that has not been handed to its bot. `commands` is by seat. */
export function isManned(
  { isPlayer, seat }: Pick<Racer, "isPlayer" | "seat">,
  commands: readonly Command[],
): boolean {
  return isPlayer && (commands[seat].buttons & Button.bot) === 0;
}
