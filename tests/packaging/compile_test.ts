// `deno compile` fetches its runtime, which a test may not. With Deno itself in its place the
// program does not run, so only what is embedded in it is tested.

import { deepEqual, match, ok } from "node:assert/strict";
import { Buffer } from "node:buffer";
import { join } from "node:path";
import { LEAN_V8 } from "../../src/memory/mod.ts";
import { filesIn } from "../../tools/package/game.ts";
import { Folder, ROOT, runTool } from "../support/mod.ts";

/** Deno writes each part as JSON, after its length in eight bytes. */
function partOf(program: Buffer, start: string) {
  const at = program.lastIndexOf(start);
  return JSON.parse(program.toString("utf8", at, at + program.readUint32LE(at - 8)));
}

/** By path. A file's `m` is where its JavaScript is, if it was TypeScript. */
function embedded(entries, folder = ""): [string, { m?: unknown }][] {
  return entries.flatMap(({ File, Dir }) =>
    Dir ? embedded(Dir.e, `${folder}${Dir.n}/`) : File ? [[folder + File.n, File]] : []
  );
}

Deno.test("a compiled program holds the game, its assets, its libraries and no more", async () => {
  using folder = new Folder();
  const output = join(folder.path, "spindrift");
  const task = [Deno.execPath(), "task", "compile", "--output", output];
  await runTool("unshare", ["-rn", ...task], { DENORT_BIN: Deno.execPath() });
  const program = Buffer.from(Deno.readFileSync(output).buffer);

  const files = new Map(embedded(partOf(program, `[{"Dir":{"n":".deno_compile_node_modules"`)));
  const paths = [...files.keys()], isLibrary = (path) => path.startsWith(".deno_compile");
  const own = ["assets", "src"].flatMap((name) =>
    filesIn(join(ROOT, name)).map((file) => join(name, file))
  );
  deepEqual(
    paths.filter((path) => !isLibrary(path)).sort(),
    ["deno.json", "main.ts", ...own].sort(),
  );
  // Nothing imports a Worker, so Deno might have taken it for data.
  const workers = own.filter((path) => path.endsWith("worker.ts"));
  ok(workers.length >= 3 && workers.every((path) => files.get(path).m));

  const libraryFiles = paths.filter(isLibrary).join("\n");
  match(libraryFiles, /\/ogg-vorbis\/[\d.]+\/src\/EmscriptenWasm\.js$/m);
  match(libraryFiles, /\/common\/[\d.]+\/src\/WASMAudioDecoderCommon\.js$/m);
  match(libraryFiles, /\/simple-yenc\/.*\.js$/m);
  deepEqual(libraryFiles.match(/fast-check|fira-sans|opentype|msdfgen/g), null);

  const { v8_flags, unstable_config: { features } } = partOf(program, `{"argv":[`);
  ok(v8_flags.join().endsWith(LEAN_V8));
  ok(features.includes("webgpu") && features.includes("net"));
  match(Deno.readTextFileSync(join(folder.path, "LICENCES.txt")), /Xiph.*Fira Sans.*commander/s);
});
