// The groups of options that several commands share.

import type { Command } from "commander";
import {
  BOAT_NAMES,
  type BoatName,
  type Mode,
  MODES,
  MOST_LAPS,
  MOST_RACERS,
  type Skill,
  SKILLS,
} from "../game/mod.ts";
import type { Quality } from "../render/mod.ts";
import type { Size } from "../window/mod.ts";
import { oneOf, playerName, seconds, size, wholeNumber } from "./values.ts";

const USUAL_FIELD = 8;
/** Listed again here, because loading the renderer would slow every command. */
export const QUALITIES = ["low", "medium", "high"] as const satisfies Quality[];
export const LARGEST_SEED = 0xffff_ffff;

export interface OutputOptions {
  json?: boolean;
}

export interface MatchOptions extends OutputOptions {
  mode: Mode;
  course: string;
  bots: number;
  skill: Skill;
  laps: number;
  seed?: number;
}

export interface WindowOptions extends MatchOptions {
  name: string;
  vehicle: BoatName;
  size: Size;
  fullscreen?: boolean;
  quality?: Quality;
  autopilot?: boolean;
  quitAfter?: number;
}

export function withJson(command: Command): Command {
  return command.option("--json", "print one JSON value and nothing else");
}

export function withMatchOptions(command: Command, players: number): Command {
  return withJson(command)
    .option("--mode <mode>", MODES.join(", "), oneOf(MODES), MODES[0])
    .option("--course <name|folder>", "see `spindrift courses`", "coral-bay")
    .option(
      "--bots <n>",
      "how many bots race",
      wholeNumber(players ? 0 : 1, MOST_RACERS - players),
      USUAL_FIELD - players,
    )
    .option("--skill <skill>", `the bots' skill: ${SKILLS.join(", ")}`, oneOf(SKILLS), "expert")
    .option("--laps <n>", `1 to ${MOST_LAPS}`, wholeNumber(1, MOST_LAPS), 3)
    .option(
      "--seed <n>",
      "fixes the bots' boats and lines (default: random)",
      wholeNumber(0, LARGEST_SEED),
    );
}

export function withWindowOptions(command: Command): Command {
  return withMatchOptions(command, 1)
    .option("--name <name>", "your name", playerName, "You")
    .option("--vehicle <name>", BOAT_NAMES.join(", "), oneOf(BOAT_NAMES), BOAT_NAMES[0])
    .addOption(
      command.createOption("--size <WxH>", "the picture's size").argParser(size).default(
        size("1280x720"),
        "1280x720",
      ),
    )
    .option("--fullscreen", "fill the screen")
    .option(
      "--quality <tier>",
      `${QUALITIES.join(", ")} (default: to suit the GPU)`,
      oneOf(QUALITIES),
    )
    .option("--autopilot", "let a bot drive your boat")
    .option("--quit-after <seconds>", "leave this long after the first frame", seconds(1e6));
}
