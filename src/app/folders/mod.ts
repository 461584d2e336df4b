// Where the platform keeps a program's files. Neither folder need exist yet.

import { join } from "node:path";
import envPaths from "env-paths";

const paths = () => envPaths("spindrift", { suffix: "" });

export function dataFolder(): string {
  return paths().data;
}

export function settingsFolder(): string {
  return paths().config;
}

/** For the player's own music. */
export function musicFolder(): string {
  return join(dataFolder(), "music");
}

/** For the player's own courses. */
export function coursesFolder(): string {
  return join(dataFolder(), "courses");
}
