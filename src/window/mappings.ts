// Teaches SDL more pads, from text in the format of gamecontrollerdb.txt.

import { remapPads } from "./events.ts";
import { toCString } from "./library.ts";
import { fromCString, sdl } from "./sdl.ts";

const MAPPING = /^([0-9a-f]{32}|xinput),[^,]*,.*:/i;

/**
 * Returns how many were taken. Comments, lines that are not mappings and those for another platform
 * are passed over. SDL's own reader would also pass over a line that names no platform.
 */
export function addPadMappings(text: string): number {
  const platform = fromCString(sdl().SDL_GetPlatform()).toLowerCase();
  const isForHere = (line: string) =>
    (line.match(/,platform:([^,]*)/)?.[1].toLowerCase() ?? platform) === platform;
  const taken = text.split("\n").map((line) => line.trim())
    .filter((line) => MAPPING.test(line) && isForHere(line))
    .filter((line) => sdl().SDL_GameControllerAddMapping(toCString(line)) >= 0);
  remapPads();
  return taken.length;
}
