import { Failure } from "../scene/mod.ts";

/** The command line asked for something that does not exist. */
export class UsageError extends Failure {}

/** Whether its message alone tells the player what to do. Anything else is a bug in the game. */
export function isMendable(error: unknown): error is Error {
  // By name, so that commands without a window need not load its folder.
  return error instanceof Failure || (error instanceof Error && error.name === "PlatformError");
}
