// What the debug overlay shows of the simulation's insides.

import type { Colour, Vec3 } from "./geometry.ts";

export interface Diagnostics {
  /** Colliders and driving lines. */
  lines: { points: Vec3[]; colour: Colour; closed: boolean }[];
  /** By seat: what each bot is doing, or null where a player drives. */
  botStates: (string | null)[];
}
