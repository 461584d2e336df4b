// The groups of options that several commands share.

import type { Command } from "commander";
import type { WindowOptions } from "../app/mod.ts";
import {
  ITEM_NAMES,
  type ItemName,
  LARGEST_SEED,
  MOST_LAPS,
  MOST_RACERS,
  type Skill,
  SKILLS,
  type TimeOfDay,
  TIMES,
  VEHICLE_NAMES,
  type VehicleName,
  type WeatherName,
  WEATHERS,
} from "../game/mod.ts";
import { PLAYABLE_MODES } from "../match/mod.ts";
import type { Quality } from "../render/mod.ts";
import { MOST_PLAYERS, TEAMS } from "../scene/mod.ts";
import { each, listOf, oneOf, playerName, seconds, size, wholeNumber } from "./values.ts";

/** Listed again here, because loading the renderer would slow every command. */
export const QUALITIES = ["low", "medium", "high", "ultra"] as const satisfies Quality[];

export const TEAM_NAMES = TEAMS.map(({ name }) => name.toLowerCase());

export interface OutputOptions {
  json?: boolean;
}

/** Where one is left out, the mode or a replay chooses it. */
export interface MatchOptions extends OutputOptions {
  mode?: typeof PLAYABLE_MODES[number];
  course?: string;
  weather?: WeatherName;
  time?: TimeOfDay;
  reverse?: boolean;
  bots?: number;
  skill: Skill;
  laps?: number;
  seed?: number;
  items?: "on" | "off";
  without?: ItemName[];
  rival?: string;
  record?: string;
}

export interface PlayerOptions extends MatchOptions, WindowOptions {
  players?: number;
  /** By player. */
  name?: string[];
  vehicle?: VehicleName[];
  team?: string[];
  autopilot?: boolean;
  ghost?: string;
}

/** In the help, where each group has a heading, this is for a command's own options. */
export const OWN_OPTIONS = "Options:";

export function withJson(command: Command): Command {
  return command.option("--json", "print one JSON value and nothing else");
}

export function withMatchOptions(command: Command, players: number): Command {
  return withJson(command)
    .optionsGroup("The match:")
    .option(
      "--mode <mode>",
      `${PLAYABLE_MODES.join(", ")} (default: to suit the course)`,
      oneOf(PLAYABLE_MODES),
    )
    .option(
      "--course <course>",
      "a name from `spindrift courses`, a folder, random:SEED, random:sea:SEED or random:land:SEED",
    )
    .option(
      "--weather <weather>",
      `${WEATHERS.join(", ")} (default: the course's)`,
      oneOf(WEATHERS),
    )
    .option(
      "--time <time>",
      `when it starts: ${TIMES.join(", ")} (default: the course's)`,
      oneOf(TIMES),
    )
    .option("--reverse", "race the course backwards")
    .option(
      "--bots <n>",
      "how many bots play (default: to suit the mode)",
      wholeNumber(players ? 0 : 1, MOST_RACERS - players),
    )
    .option("--skill <skill>", `the bots' skill: ${SKILLS.join(", ")}`, oneOf(SKILLS), "skilled")
    .option(
      "--laps <n>",
      `1 to ${MOST_LAPS} (default: 3, or 1 in a rally)`,
      wholeNumber(1, MOST_LAPS),
    )
    .option(
      "--seed <n>",
      "fixes the bots and the crates (default: random)",
      wholeNumber(0, LARGEST_SEED),
    )
    .option("--items <on|off>", "power-ups (default: on)", oneOf(["on", "off"]))
    .option(
      "--without <a,b>",
      `power-ups to leave out: ${ITEM_NAMES.join(", ")}`,
      listOf(ITEM_NAMES),
    )
    .option("--rival <replay>", "make one bot drive the line of that replay's player")
    .option("--record <file>", "save a replay")
    .optionsGroup(OWN_OPTIONS);
}

export function withWindowOptions(command: Command): Command {
  return command
    .optionsGroup("The picture:")
    .option("--size <WxH>", "its size (default: as in the settings, or 1280x720 for a photo)", size)
    .option("--fullscreen", "fill the screen")
    .option(
      "--quality <tier>",
      `${QUALITIES.join(", ")} (default: to suit the GPU)`,
      oneOf(QUALITIES),
    )
    .option("--quit-after <seconds>", "leave this long after the first frame", seconds(1e6))
    .optionsGroup(OWN_OPTIONS);
}

/** Who is at this machine. */
export function withSeatOptions(command: Command): Command {
  return withWindowOptions(command)
    .optionsGroup("The players:")
    .option("--players <n>", `1 to ${MOST_PLAYERS}, in split-screen`, wholeNumber(1, MOST_PLAYERS))
    .option("--name <name>", "your name; give it again for each player", each(playerName))
    .option("--vehicle <name>", `${VEHICLE_NAMES.join(", ")}; likewise`, each(oneOf(VEHICLE_NAMES)))
    .option(
      "--team <name>",
      `in Smash, ${TEAM_NAMES.join(" or ")}; likewise`,
      each(oneOf(TEAM_NAMES)),
    )
    .option("--autopilot", "let a bot play for each player")
    .optionsGroup(OWN_OPTIONS);
}

export function withPlayerOptions(command: Command): Command {
  return withSeatOptions(withMatchOptions(command, 1))
    .option("--ghost <replay>", "run against that replay, not against your best");
}
