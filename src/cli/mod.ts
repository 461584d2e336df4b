// The command line. Each command's code is loaded only when it is run.

import { Command, CommanderError } from "commander";
import config from "../../deno.json" with { type: "json" };
import { isMendable, UsageError } from "./errors.ts";
import { withJson, withMatchOptions, withWindowOptions } from "./options.ts";
import { seconds } from "./values.ts";

const ExitStatus = { failed: 1, wrongUsage: 2 };
const LATEST_PHOTO_SECONDS = 36_000;

const EXAMPLES = `
Examples:
  spindrift
  spindrift play --course smugglers-reach --vehicle wasp --laps 5
  spindrift simulate --seed 7 --json
  spindrift photo race.png --at 20 --quality high`;

/** Sets `Deno.exitCode` if the command fails. */
export async function runCommandLine(args: string[]): Promise<void> {
  const program = new Command("spindrift")
    .description("An arcade boat racer. With no command, it starts a race.")
    .version(config.version)
    .addHelpText("after", EXAMPLES)
    .exitOverride();

  withWindowOptions(program.command("play").description("race in a window"))
    .action(async (options) => (await import("./commands/play.ts")).play(options));
  withMatchOptions(program.command("simulate").description("run a race of bots at full speed"), 0)
    .action(async (options) => (await import("./commands/simulate.ts")).simulate(options));
  withWindowOptions(program.command("photo <file.png>").description("picture an autopilot race"))
    .option("--at <seconds>", "from the match's first frame", seconds(LATEST_PHOTO_SECONDS), 10)
    .action(async (file, options) => (await import("./commands/photo.ts")).photo(file, options));
  withJson(program.command("courses").description("list the courses"))
    .action(async (options) => (await import("./commands/courses.ts")).courses(options));
  withJson(program.command("doctor").description("check that this machine can run the game"))
    .action(async (options) => (await import("./commands/doctor.ts")).doctor(options));

  const namesNoCommand = args.length === 0 || /^--(?!help$|version$)/.test(args[0]);
  try {
    await program.parseAsync(namesNoCommand ? ["play", ...args] : args, { from: "user" });
  } catch (error) {
    // Commander has already printed its own message.
    if (error instanceof CommanderError) {
      Deno.exitCode = error.exitCode && ExitStatus.wrongUsage;
    } else if (isMendable(error)) {
      console.error("error: %s", error.message);
      Deno.exitCode = error instanceof UsageError ? ExitStatus.wrongUsage : ExitStatus.failed;
    } else throw error;
  }
}
