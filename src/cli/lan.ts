// The commands for playing on a LAN, and their options.

import { type Command, InvalidArgumentError } from "commander";
import { LONGEST_CODE, type NetworkOptions } from "../match/mod.ts";
import {
  type OutputOptions,
  OWN_OPTIONS,
  type PlayerOptions,
  withJson,
  withMatchOptions,
  withSeatOptions,
} from "./options.ts";
import { wholeNumber } from "./values.ts";

/** Listed again here, because loading the network would slow every command. */
const MOST_MACHINES = 8;
const LAST_PORT = 65535;

export type LanOptions = NetworkOptions & OutputOptions & { headless?: boolean };
export type JoinOptions = LanOptions & Partial<PlayerOptions>;
export type HostOptions = LanOptions & PlayerOptions & { peers?: number };

export function addLanCommands(program: Command): void {
  const host = program.command("host").description("open a lobby on the LAN");
  withLanOptions(withSeatOptions(withMatchOptions(host, 1)))
    .option(
      "--peers <n>",
      "start once this many machines, this one included, are in and ready",
      wholeNumber(1, MOST_MACHINES),
    )
    .action(async (options) => (await import("./commands/host.ts")).host(options));

  const join = program.command("join [address[:port]]")
    .description("join that game, or the one found on the LAN");
  withLanOptions(withSeatOptions(withJson(join)))
    .option("--record <file>", "save a replay")
    .action(async (address, options) =>
      (await import("./commands/join.ts")).join(address, options)
    );

  withLanOptions(withJson(program.command("games").description("list the games on the LAN")))
    .action(async (options) => (await import("./commands/games.ts")).games(options));
}

function withLanOptions(command: Command): Command {
  return withNetworkOptions(command)
    .option("--headless", "use no window, GPU or sound; the autopilot drives");
}

export function withNetworkOptions(command: Command): Command {
  return command
    .optionsGroup("The network:")
    .option(
      "--port <n>",
      "the host's UDP port (default: 47810 to 47819)",
      wholeNumber(1, LAST_PORT),
    )
    .option("--bind <address>", "keep all traffic on that address's interface")
    .option("--code <word>", "the game's join code", joinCode)
    .optionsGroup(OWN_OPTIONS);
}

function joinCode(text: string): string {
  if (text.trim() && text.length <= LONGEST_CODE) return text;
  throw new InvalidArgumentError(`Give 1 to ${LONGEST_CODE} characters.`);
}
