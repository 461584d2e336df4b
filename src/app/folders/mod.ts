// Where the platform keeps a program's files. No folder need exist yet.

import { join } from "node:path";
import envPaths from "env-paths";

let diverted: { data: string; config: string } | undefined;
const usual = () => envPaths("spindrift", { suffix: "" });
const paths = () => diverted ?? usual();

/** From now on, this thread keeps everything there, and sees none of the player's files. */
export function divertFolders(folder: string): void {
  diverted = { data: folder, config: folder };
}

export function dataFolder(): string {
  return paths().data;
}

export function settingsFolder(): string {
  return paths().config;
}

/** For what can be made again. It holds nothing of the player's, so it is never diverted. */
export function cacheFolder(): string {
  return usual().cache;
}

/** For the player's own music. */
export function musicFolder(): string {
  return join(dataFolder(), "music");
}

/** For the player's own courses. */
export function coursesFolder(): string {
  return join(dataFolder(), "courses");
}
