// The command line. Each command's code is loaded only when it is run.

import { Command } from "commander";
import config from "../../deno.json" with { type: "json" };
import { addBenchCommand } from "./commands/bench_command.ts";
import { addCourseCommands } from "./commands/course_commands.ts";
import { report } from "./errors.ts";
import { finishHelp } from "./help.ts";
import { addLanCommands, withNetworkOptions } from "./lan.ts";
import { withJson, withMatchOptions, withPlayerOptions, withWindowOptions } from "./options.ts";
import { writeOutput } from "./terminal.ts";
import { seconds } from "./values.ts";

const LATEST_PHOTO_SECONDS = 36_000;

/** Sets `Deno.exitCode` if the command fails. */
export async function runCommandLine(args: string[]): Promise<void> {
  const program = new Command("spindrift")
    .description("An arcade racer. With no command, it opens the menus.")
    .version(config.version)
    .configureOutput({ writeOut: (text) => writeOutput(text.trimEnd()), outputError: () => {} })
    .exitOverride();

  const menus = withNetworkOptions(
    withWindowOptions(program.command("menus").description("open the menus")),
  )
    .action(async (options) => (await import("./commands/menus.ts")).menus(options));
  withPlayerOptions(program.command("play").description("play a match in a window"))
    .action(async (options) => (await import("./commands/play.ts")).play(options));
  withMatchOptions(program.command("simulate").description("run a match of bots at full speed"), 0)
    .action(async (options) => (await import("./commands/simulate.ts")).simulate(options));
  withPlayerOptions(program.command("photo <file.png>").description("picture a match of bots"))
    .option("--at <seconds>", "from the match's first frame", seconds(LATEST_PHOTO_SECONDS), 10)
    .option("--no-hud", "show the world alone")
    .action(async (file, options) => (await import("./commands/photo.ts")).photo(file, options));
  withWindowOptions(withJson(program.command("replay <file>").description("watch a replay")))
    .option("--verify", "race its commands again without a window, and print the result")
    .action(async (file, options) => (await import("./commands/replay.ts")).replay(file, options));
  addLanCommands(program);
  withJson(program.command("records").description("print the highscores"))
    .action(async (options) => (await import("./commands/records.ts")).records(options));
  withJson(program.command("courses").description("list the courses"))
    .action(async (options) => (await import("./commands/courses.ts")).courses(options));
  addCourseCommands(program);
  addBenchCommand(program);
  withJson(program.command("doctor").description("check that this machine can run the game"))
    .action(async (options) => (await import("./commands/doctor.ts")).doctor(options));
  finishHelp(program);

  const [name, ...rest] = withCommandFirst(args, menus);
  try {
    await program.parseAsync([name, ...rest], { from: "user" });
  } catch (error) {
    const isKnown = program.commands.some((command) => command.name() === name);
    Deno.exitCode = report(error, isKnown ? `spindrift ${name}` : "spindrift");
  }
}

/** The command may be in any letter case. If none is named, it is the menus or, given a match's options, `play`. */
function withCommandFirst(args: string[], menus: Command): string[] {
  const [first, ...rest] = args;
  if (first === undefined || /^--(?!help$|version$)/.test(first)) {
    const suitsMenus = (arg: string) =>
      menus.options.some(({ long }) => long === arg.split("=")[0]);
    return [
      args.filter((arg) => arg.startsWith("--")).every(suitsMenus) ? "menus" : "play",
      ...args,
    ];
  }
  return first.startsWith("-") ? args : [first.toLowerCase(), ...rest];
}
