// `deno task compile [--target TARGET] [--output FILE]`: the game, by `deno compile`.

import { dirname, join, resolve } from "node:path";
import { Command } from "commander";
import { LEAN_V8 } from "../../src/memory/mod.ts";
import { DIST, ENTRY, FOLDERS, ROOT } from "./game.ts";
import { libraries } from "./libraries.ts";
import { licences } from "./licences.ts";

const options = new Command("deno task compile")
  .description("Write the game as one executable. Deno fetches a runtime for each new target.")
  .option("--target <target>", "one that `deno compile` knows", Deno.build.target)
  .option("--output <file>", "where to write it (default: dist/TARGET/spindrift)")
  .parse(Deno.args, { from: "user" })
  .opts();
const output = resolve(options.output ?? join(DIST, options.target, "spindrift"));

// Left to find them itself, Deno misses the Vorbis decoder, whose files are loaded by their paths.
const needed = await libraries();
const packages = needed.map(({ name, version }) => `npm:${name}@${version}`);

const { code } = await new Deno.Command(Deno.execPath(), {
  args: [
    ...["compile", "-A", "--no-check", "--exclude-unused-npm"],
    // A compiled program ignores the DENO_V8_FLAGS that `restartLean` sets.
    `--v8-flags=${LEAN_V8}`,
    ...[...FOLDERS, ...packages].map((each) => `--include=${each}`),
    ...[`--target=${options.target}`, `--output=${output}`, ENTRY],
  ],
  cwd: ROOT,
}).spawn().status;
if (code !== 0) Deno.exit(code);
Deno.writeTextFileSync(join(dirname(output), "LICENCES.txt"), licences(needed));
