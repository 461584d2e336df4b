// Joins launcher.sh and an archive of a folder into one file that runs.

import { createHash } from "node:crypto";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { filesIn, outputOf } from "./game.ts";
import template from "./launcher.sh" with { type: "text" };

/** Deno files its copies of packages under the name of the registry that they came from. This is none. */
export const REGISTRY = new URL("https://packaged.invalid/");

/** So that the same files always make the same archive, which names nobody. */
const PLAIN = ["--mtime=@0", "--owner=0", "--group=0", "--numeric-owner", "--mode=u=rwX,go=rX"];

/** For what Deno compiles, and for the ends of the disk's blocks. */
const SPARE_MEGABYTES = 20;

/** `folder` holds `deno`, `deno.json` and `main.ts`. */
export async function selfExtractor(folder: string, version: string): Promise<Uint8Array> {
  const files = filesIn(folder), hash = createHash("sha256");
  let bytes = 0;
  for (const file of files) {
    const content = Deno.readFileSync(join(folder, file));
    hash.update(`${file}\0${content.length}\0`).update(content);
    bytes += content.length;
  }
  const name = `game-${version}-${hash.digest("hex").slice(0, 12)}`;
  const archive = await outputOf("tar", [
    ...["--create", "--file=-", "--sort=name", ...PLAIN],
    ...["--directory", folder, `--transform=s,^\\.,${name},`, "."],
  ]);

  const words: Record<string, (string | number)[]> = {
    NAME: [name],
    MACHINE: [`Linux ${Deno.build.arch}`],
    MEGABYTES: [Math.ceil(bytes / 1e6) + SPARE_MEGABYTES],
    ARCHIVE_LINE: [template.split("\n").length],
    REGISTRY: [REGISTRY.href],
    FILES: files,
  };
  const script = template.replace(/@([A-Z_]+)@/g, (_, key) => words[key].map(quoted).join(" "));
  return await new Blob([script, new Uint8Array(gzipSync(archive))]).bytes();
}

function quoted(word: string | number): string {
  return `'${String(word).replaceAll("'", "'\\''")}'`;
}
