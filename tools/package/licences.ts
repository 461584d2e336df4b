// One text that credits everything in a single executable that is not ours.

import { join } from "node:path";
import { filesIn, ROOT } from "./game.ts";
import type { Library } from "./libraries.ts";

/** For what is inside a binary, and comes with no licence of its own. */
const KEPT_HERE = join(ROOT, "tools/package/licences");

export function licences(libraries: Library[]): string {
  const assets = join(ROOT, "assets");
  const sections = [
    ...filesIn(KEPT_HERE).map((file) => [file.replace(".txt", ""), read(KEPT_HERE, file)]),
    ...filesIn(assets).filter((file) => file.endsWith(".txt"))
      .map((file) => [`assets/${file}`, read(assets, file)]),
    ...libraries.map((library) => [`${library.name} ${library.version}`, licenceOf(library)]),
  ];
  return sections.map(([title, text]) => `${title}\n${"=".repeat(title.length)}\n\n${text}\n`)
    .join("\n\n");
}

function licenceOf({ localPath }: Library): string {
  const texts = filesIn(localPath).filter((file) => /^(licen[cs]e|notice|copying)/i.test(file));
  if (texts.length > 0) return texts.map((file) => read(localPath, file)).join("\n\n");
  const { license, author } = JSON.parse(read(localPath, "package.json"));
  return `By ${author?.name ?? author}, under https://spdx.org/licenses/${license}.html`;
}

function read(folder: string, file: string): string {
  return Deno.readTextFileSync(join(folder, file)).trim();
}
