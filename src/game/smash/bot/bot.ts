// What a bot knows, and what it keeps from one tick to the next.

import type { Command } from "../../../scene/mod.ts";
import { randomAt, seedCounter } from "../../random.ts";
import { component, type InstanceOf } from "../../state.ts";
import type { Game, TeamCar } from "../game.ts";
import type { Stand } from "../market.ts";
import type { Planner } from "./planner.ts";
import type { Habits } from "./skills.ts";

/** More than it can drive before it plans again. */
export const MOST_STREETS = 10;

export const TRAIL_MARKS = 18;

export const Memory = component({
  state: 1,
  stateSeconds: 1,
  /** When it last looked about it, and last chose its stand and its way. */
  lookTick: 1,
  planTick: 1,
  teleportsSeen: 1,

  /** The stand that it attacks or guards, and the seat that it is trying to ram. */
  stand: 1,
  quarry: 1,
  /** The first `streetCount` are its way there, by index. */
  streets: MOST_STREETS,
  streetCount: 1,

  /** Where it steers for, and how fast it may go. At 0 it means to wait. */
  aim: 3,
  speedLimit: 1,

  /** For how long it has tried to move and hardly done so, and has been getting nowhere. */
  slowSeconds: 1,
  stuckSeconds: 1,
  waitedSeconds: 1,
  /** x, z, x, z... of where it has been lately, the latest first. */
  trail: 2 * TRAIL_MARKS,
});
export type Memory = InstanceOf<typeof Memory>;

export interface Bot {
  readonly car: TeamCar;
  readonly game: Game;
  readonly memory: Memory;
  /** By seat. */
  readonly memories: readonly Memory[];
  readonly planner: Planner;
  readonly habits: Habits;
  readonly command: Command;
}

export function standOf({ game, memory }: Bot): Stand {
  return game.stands[memory.stand];
}

/** From 0 up to 1, and the same for the same `topic`. An autopilot may not touch the game's own dice. */
export function whim({ game, car }: Bot, topic: number): number {
  return randomAt(seedCounter(game.setup.seed, topic * game.cars.length + car.seat));
}

/** The cosine of the angle from a car's nose to a position. */
export function facing({ vehicle: { position, heading } }: TeamCar, to: Float64Array): number {
  const x = to[0] - position[0], z = to[2] - position[2];
  return (x * heading[0] + z * heading[1]) / Math.sqrt(x * x + z * z + 1e-9);
}

/** Does it only in the ticks in which the bot looks about it. */
export function onLook(act: (bot: Bot) => void): (bot: Bot) => void {
  return (bot) => {
    if (bot.memory.lookTick === bot.game.clock.tick) act(bot);
  };
}
