// Where the platform keeps a program's files. Neither folder need exist yet.

import envPaths from "env-paths";

const paths = () => envPaths("spindrift", { suffix: "" });

export function dataFolder(): string {
  return paths().data;
}

export function settingsFolder(): string {
  return paths().config;
}
