// `deno task package [--output FILE]`: this Deno, the game and its libraries as one file. The
// modules go in as they are, since `deno bundle` needs the network and moves `import.meta.url`.

import { dirname, join, resolve } from "node:path";
import { Command } from "commander";
import { CONFIG, DIST, ENTRY, filesIn, FOLDERS, ROOT } from "./game.ts";
import { libraries, type Library } from "./libraries.ts";
import { licences } from "./licences.ts";
import { REGISTRY, selfExtractor } from "./self_extractor.ts";

const MOST_MEGABYTES = 70;
/** The rest of a package is types, source maps and documents. */
const RUNNABLE = /\.([cm]?js|json|wasm)$/;

const command = new Command("deno task package")
  .description("Write the game as one self-extracting file, for machines like this one.")
  .option("--output <file>", "where to write it", join(DIST, "spindrift"))
  .parse(Deno.args, { from: "user" });
if (Deno.build.os !== "linux") command.error("error: This is for Linux. Use `deno task compile`.");

const bytes = await build();
const megabytes = bytes.length / 1e6, size = `${megabytes.toFixed(1)} MB`;
if (megabytes > MOST_MEGABYTES) {
  command.error(`error: It comes to ${size}, over the limit of ${MOST_MEGABYTES}. Trim assets/.`);
}

// By renaming, so that a launch in the meantime finds the old file or the new one.
const output = resolve(command.opts().output), draft = `${output}.part`;
Deno.mkdirSync(dirname(output), { recursive: true });
Deno.writeFileSync(draft, bytes, { mode: 0o755 });
Deno.renameSync(draft, output);
console.log(`Wrote ${output}, ${size}.`);

async function build(): Promise<Uint8Array> {
  const folder = Deno.makeTempDirSync({ prefix: "spindrift-package-" });
  try {
    await gather(folder);
    return await selfExtractor(folder, CONFIG.version);
  } finally {
    Deno.removeSync(folder, { recursive: true });
  }
}

async function gather(folder: string): Promise<void> {
  const copy = (from: string, to: string) => {
    Deno.mkdirSync(dirname(join(folder, to)), { recursive: true });
    Deno.copyFileSync(from, join(folder, to));
  };
  const inFolders = FOLDERS.flatMap((name) =>
    filesIn(join(ROOT, name)).map((file) => join(name, file))
  );
  for (const file of [ENTRY, ...inFolders]) copy(join(ROOT, file), file);
  copy(Deno.execPath(), "deno");

  const needed = await libraries();
  for (const { name, version, localPath } of needed) {
    for (const file of filesIn(localPath).filter((file) => RUNNABLE.test(file))) {
      copy(join(localPath, file), join("cache/npm", REGISTRY.host, name, version, file));
    }
  }
  Deno.writeTextFileSync(join(folder, "LICENCES.txt"), licences(needed));
  for (const [file, value] of Object.entries(configuration(needed))) {
    Deno.writeTextFileSync(join(folder, file), JSON.stringify(value));
  }
}

/** Deno wants every package that these two files name, whether it is imported or not. */
function configuration(needed: Library[]): Record<string, object> {
  const isNeeded = (specifier: string) =>
    needed.some(({ name, version }) => specifier.replace("npm:", "") === `${name}@${version}`);
  const only = (entries: object, at: 0 | 1) =>
    Object.fromEntries(Object.entries(entries).filter((entry) => isNeeded(entry[at])));
  const lock = JSON.parse(Deno.readTextFileSync(join(ROOT, "deno.lock")));
  return {
    // As a workspace of its own, it is never taken for part of a project in a folder above it.
    "deno.json": { ...CONFIG, imports: only(CONFIG.imports, 1), workspace: [] },
    "deno.lock": {
      version: lock.version,
      specifiers: only(lock.specifiers, 0),
      npm: only(lock.npm, 0),
      workspace: { dependencies: lock.workspace.dependencies.filter(isNeeded) },
    },
  };
}
