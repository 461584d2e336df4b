// The options of `bench`.

import type { Command } from "commander";
import type { Measure } from "../../app/bench/mod.ts";
import { MODES, MOST_RACERS } from "../../game/mod.ts";
import { MOST_PLAYERS } from "../../scene/mod.ts";
import { QUALITIES, withJson } from "../options.ts";
import { each, listOf, seconds, size, wholeNumber } from "../values.ts";

export const MEASURES = [
  "frames",
  "ticks",
  "rollback",
  "loading",
  "seeking",
  "menus",
] as const satisfies Measure[];

const MOST = { seconds: 600, frames: 100_000 };

const EXAMPLES = `
Lists are separated by commas. With no options it times everything, and says how long that will take.
Ctrl-C stops it and prints what has been measured.

Examples:
  spindrift bench --course coral-bay --mode race
  spindrift bench --only frames --quality low --views 1 --frames 300
  spindrift bench --only ticks,rollback --course random:land:7 --json`;

export function addBenchCommand(program: Command): void {
  withJson(program.command("bench").description("time the game on this machine"))
    .option("--only <a,b>", MEASURES.join(", "), listOf(MEASURES))
    .option("--mode <a,b>", MODES.join(", "), listOf(MODES))
    .option(
      "--course <course>",
      "a name, a folder or random:SEED; give it again for more",
      each(String),
    )
    .option("--quality <a,b>", QUALITIES.join(", "), listOf(QUALITIES))
    .option("--views <a,b>", "for frames (default: 1,4,8)", counts(MOST_PLAYERS))
    .option("--racers <a,b>", "for ticks and rollbacks (default: 8,24)", counts(MOST_RACERS))
    .option("--seconds <n>", "for each measurement", seconds(MOST.seconds), 3)
    .option("--frames <n>", "go on until there are this many", wholeNumber(1, MOST.frames), 5)
    .option("--from <seconds>", "how far into a match to start", seconds(MOST.seconds), 10)
    .option("--size <WxH>", "the picture's size (default: 1280x720)", size)
    .option("--offscreen", "open no window, even if there is a display")
    .addHelpText("after", EXAMPLES)
    .action(async (options) => (await import("./bench.ts")).bench(options));
}

function counts(most: number): (text: string, before?: number[]) => number[] {
  return (text, before = []) => [
    ...before,
    ...text.split(",").map((count) => wholeNumber(1, most)(count.trim())),
  ];
}
