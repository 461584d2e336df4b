// What both kinds of single executable are made of.

import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const DIST = join(ROOT, "dist");

export const ENTRY = "main.ts";
/** Whole, since nothing imports a Worker or an asset. */
export const FOLDERS = ["src", "assets"];

export const CONFIG = JSON.parse(readFileSync(join(ROOT, "deno.json"), "utf8"));

/** Relative to `folder`, and sorted. */
export function filesIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(folder, join(parentPath, name)))
    .sort();
}

/** Gives its standard output. If it fails, so does this program, after what it has said. */
export async function outputOf(command: string, args: string[]): Promise<Uint8Array<ArrayBuffer>> {
  const { success, stdout } = await new Deno.Command(command, {
    args,
    cwd: ROOT,
    stderr: "inherit",
  }).output();
  if (!success) throw new Error(`${command} ${args[0]} failed.`);
  return stdout;
}
