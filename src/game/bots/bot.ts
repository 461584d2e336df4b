// What the steps of a bot's thinking share.

import type { Racer } from "../racer.ts";
import { component, type InstanceOf } from "../state.ts";
import type { World } from "../world.ts";
import type { DrivingLine, LinePoint } from "./driving_line.ts";
import type { DrivingStyle } from "./style.ts";

export const BotMemory = component({
  /** The turn that it has lately asked for, in radians a second. */
  intendedTurn: 1,
  slowSeconds: 1,
  reverseSeconds: 1,
  /** How far it had come when it last made headway, and how long ago that was. */
  markMetres: 1,
  stuckSeconds: 1,
  teleportsSeen: 1,
});

export type BotMemory = InstanceOf<typeof BotMemory>;

/** What it means to do. Worked out afresh in every tick, so it is no part of the state. */
export interface Plan {
  /** Where it is on its line, and the part of the line that it steers for. */
  here: LinePoint;
  aim: LinePoint;
  /** Radians a second to the right, and the limits that keep it in open water. */
  turn: number;
  leastTurn: number;
  mostTurn: number;
  speedLimit: number;
}

export interface Bot {
  readonly racer: Racer;
  readonly world: World;
  readonly style: DrivingStyle;
  readonly line: DrivingLine;
  readonly memory: BotMemory;
  readonly plan: Plan;
}
