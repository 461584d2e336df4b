import { Button, type Command } from "../scene/mod.ts";
import type { Vehicle } from "./vehicle/vehicle.ts";
import type { Hull } from "./boat/hull.ts";
import type { BoatSpec } from "./boat/specs.ts";
import type { Stunt } from "./boat/stunts.ts";
import type { Pocket } from "./items/pocket.ts";
import type { Progress } from "./race/progress.ts";
import type { Assists } from "./setup.ts";

/** One seat's components, with what never changes about it. */
export interface Racer {
  readonly seat: number;
  readonly isPlayer: boolean;
  readonly assists: Assists;
  readonly spec: BoatSpec;
  readonly hull: Hull;
  readonly vehicle: Vehicle;
  readonly stunt: Stunt;
  readonly progress: Progress;
  readonly pocket: Pocket;
}

/** Whether it is a player's seat that has not been handed to its bot. `commands` is by seat. */
export function isManned({ isPlayer, seat }: Racer, commands: readonly Command[]): boolean {
  return isPlayer && (commands[seat].buttons & Button.bot) === 0;
}
