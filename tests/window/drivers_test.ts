import { deepEqual, ok } from "node:assert/strict";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { Folder, Program } from "../support/mod.ts";

const SCRIPT = `
  import { tuneDrivers } from "./src/window/drivers.ts";
  tuneDrivers(Deno.args[0]);
  const names = ["LP_NATIVE_VECTOR_WIDTH", "MESA_SHADER_CACHE_DIR"];
  console.log(JSON.stringify(names.map((name) => Deno.env.get(name))));`;

async function tuned(cache, env = {}) {
  await using program = new Program(Deno.execPath(), ["eval", SCRIPT, cache], env);
  await program.finished();
  return JSON.parse(program.lines[0]);
}

Deno.test("wider shaders are never cached among other programs'", {
  ignore: Deno.build.os !== "linux" || Deno.build.arch !== "aarch64",
}, async () => {
  using folder = new Folder();
  const cache = join(folder.path, "new", "cache"), file = join(folder.path, "file");
  deepEqual(await tuned(cache), ["256", cache]);
  ok(existsSync(cache));
  deepEqual(await tuned(cache, { MESA_SHADER_CACHE_DIR: folder.path }), [null, folder.path]);
  deepEqual(await tuned(cache, { LP_NATIVE_VECTOR_WIDTH: "128" }), ["128", null]);
  Deno.writeTextFileSync(file, "");
  deepEqual(await tuned(join(file, "cache")), [null, null]);
});
