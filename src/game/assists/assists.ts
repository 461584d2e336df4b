// What a player's assists make of their command. They keep no memory: each tick's help follows from
// the state and the command alone, so it replays and rolls back with them.

import { type Command, TRIGGER_MAX } from "../../scene/mod.ts";
import { hasStarted, raceSeconds } from "../race/clock.ts";
import type { Racer } from "../racer.ts";
import type { Assists } from "../setup.ts";
import type { World } from "../world.ts";
import { assistSteering } from "./steering.ts";

/** Long enough before the signal for the engine to be pulling its hardest. */
const REVVING_SECONDS = 0.25;

/** Changes the command in place. */
export function assist(command: Command, racer: Racer, world: World): Command {
  assistThrottle(command, racer.assists, raceSeconds(world.clock));
  if (racer.assists.steering && hasStarted(world.clock)) assistSteering(command, racer, world);
  return command;
}

/** `seconds` are since the start signal. */
export function assistThrottle(command: Command, assists: Assists, seconds: number): void {
  if (!assists.autoAccelerate || seconds <= -REVVING_SECONDS) return;
  command.throttle = Math.max(command.throttle, TRIGGER_MAX - command.brake);
}
