// What `--help` says beyond each option's own line.

import type { Command } from "commander";

/** By the words that name the command. */
const EXAMPLES: Record<string, string[]> = {
  "": [
    "",
    "play --players 2 --name Sam --name Kim",
    "play --mode rally --course random:land:7 --vehicle ferret",
    "play --mode heist",
    "host --laps 2 --code kraken",
    "join --name Kim --code kraken",
    "course new my-course --kind land",
    "play --help",
  ],
  "menus": ["menus --fullscreen --quality high"],
  "play": [
    "play --course smugglers-reach --vehicle wasp --laps 5",
    "play --players 2 --name Sam --name Kim",
    "play --mode cup --skill novice --name Sam",
    "play --mode trial --record best.spindrift",
    "play --mode rally --course random:land:7 --vehicle ferret",
    "play --mode smash --players 4",
    "play --mode heist --course customs-house",
  ],
  "simulate": ["simulate --seed 7 --json", "simulate --mode elimination --record bots.spindrift"],
  "photo": ["photo race.png --at 20 --quality high", "photo dusk.png --time dusk --no-hud"],
  "replay": ["replay best.spindrift", "replay best.spindrift --verify"],
  "host": ["host --laps 2 --code kraken", "host --mode smash --players 2 --peers 3"],
  "join": ["join --name Kim --code kraken", "join 192.168.1.20 --players 2"],
  "games": ["games", "games --bind 192.168.1.20 --json"],
  "course new": ["course new my-course --kind sea --seed 7"],
  "course import": [
    "course import island.glb my-course",
    "course import island.glb my-course --replace",
  ],
  "course check": ["course check my-course"],
};

/** They come with a group of options, and have no use in this command. */
const UNLISTED: Record<string, string[]> = {
  photo: ["--record", "--fullscreen", "--quit-after", "--autopilot"],
  games: ["--headless"],
};

/** For the commands beneath it too. */
export function finishHelp(command: Command, words = ""): void {
  const examples = EXAMPLES[words]?.map((example) => `  spindrift ${example}`.trimEnd());
  if (examples) command.addHelpText("after", ["\nExamples:", ...examples].join("\n"));
  for (const option of command.options) {
    if (UNLISTED[words]?.includes(option.long!)) option.hideHelp();
  }
  for (const each of command.commands) finishHelp(each, `${words} ${each.name()}`.trim());
}
