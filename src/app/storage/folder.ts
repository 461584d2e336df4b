import { join } from "node:path";
import envPaths from "env-paths";
import { inFolder, replaceFile } from "./files.ts";

/** Where the platform keeps a program's data. It may not exist yet. */
export function dataFolder(): string {
  return envPaths("spindrift", { suffix: "" }).data;
}

/** Gives the file's path. */
export async function saveLastReplay(bytes: Uint8Array, folder = dataFolder()): Promise<string> {
  const path = inFolder(join(folder, "replays", "last.spindrift"));
  await replaceFile(path, bytes);
  return path;
}
