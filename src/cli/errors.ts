// Turns whatever went wrong into a line or two and an exit status.

import { CommanderError } from "commander";
import { Failure } from "../scene/mod.ts";
import { PlatformError } from "../window/mod.ts";
import { writeError } from "./terminal.ts";

export const ExitStatus = { done: 0, failed: 1, wrongUsage: 2 };

/** The command line asked for something that does not exist. */
export class UsageError extends Failure {}

/** Whether its message alone tells the player what to do. Anything else is a bug in the game. */
export function isMendable(error: unknown): error is Error {
  return error instanceof Failure || error instanceof PlatformError;
}

/** Prints the error and gives the exit status. `command` is the one whose help would explain it. */
export function report(error: unknown, command: string): number {
  if (error instanceof CommanderError) {
    // This is also how Commander stops once it has printed the help or the version.
    if (error.exitCode === 0) return ExitStatus.done;
    if (error.code === "commander.help") return ExitStatus.wrongUsage;
    const cause = error.message.replace(/^error: /, "").replaceAll("\n", " ");
    writeError(`${cause}\nSee \`${command} --help\`.`);
    return ExitStatus.wrongUsage;
  }
  if (isMendable(error)) writeError(error.message);
  else if (Deno.env.has("SPINDRIFT_TRACE")) writeError(Deno.inspect(error));
  else {
    const [cause] = String(error).split("\n");
    writeError(`${cause}\nThis is a bug in Spindrift. Set SPINDRIFT_TRACE=1 to see where it is.`);
  }
  return error instanceof UsageError ? ExitStatus.wrongUsage : ExitStatus.failed;
}
