// The npm packages that the game imports, as against those of its tools and tests.

import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesIn, outputOf, ROOT } from "./game.ts";

export interface Library {
  name: string;
  version: string;
  /** In Deno's cache. */
  localPath: string;
}

/** The part of `deno info --json` that is read. Packages are named by their keys. */
interface Graph {
  modules: { npmPackage?: string; error?: string }[];
  npmPackages: Record<string, Library & { dependencies: string[] }>;
}

export async function libraries(): Promise<Library[]> {
  const { modules, npmPackages } = await graphOfEveryModule();
  const broken = modules.find(({ error }) => error);
  if (broken) throw new Error(broken.error);
  // A set's loop also visits what is added to it on the way.
  const needed = new Set(modules.flatMap(({ npmPackage }) => npmPackage ?? []));
  for (const key of needed) npmPackages[key].dependencies.forEach((other) => needed.add(other));
  return [...needed].sort().map((key) => npmPackages[key]);
}

async function graphOfEveryModule(): Promise<Graph> {
  const imports = filesIn(join(ROOT, "src")).filter((file) => file.endsWith(".ts"))
    .map((file) => `import "${pathToFileURL(join(ROOT, "src", file))}";\n`);
  const entry = Deno.makeTempFileSync({ suffix: ".ts" });
  try {
    Deno.writeTextFileSync(entry, imports.join(""));
    const json = await outputOf(Deno.execPath(), ["info", "--json", "--config=deno.json", entry]);
    return JSON.parse(new TextDecoder().decode(json));
  } finally {
    Deno.removeSync(entry);
  }
}
