// Bakes effects into assets/sounds: `deno run -A tools/sounds/main.ts [NAME...]`, or all of them.
// The name `announcer` bakes all of its lines, and `guards` all of their calls.

import { fileURLToPath } from "node:url";
import { renderEffect, save } from "./master.ts";
import { RECIPES } from "./recipes/mod.ts";
import { bakeAnnouncer } from "./voices/announcer.ts";
import { bakeGuards } from "./voices/guards.ts";

const FOLDER = fileURLToPath(new URL("../../assets/sounds", import.meta.url));

const VOICES: Record<string, (scratch: string) => Promise<void>> = {
  announcer: (scratch) => bakeAnnouncer(`${FOLDER}/announcer`, scratch),
  guards: (scratch) => bakeGuards(FOLDER, scratch),
};

const names = Object.keys({ ...RECIPES, ...VOICES });
const unknown = Deno.args.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no sound "${unknown}". Choose from: ${names.join(", ")}`);
  Deno.exit(1);
}

const scratch = await Deno.makeTempDir({ prefix: "spindrift-sounds-" });
try {
  for (const name of Deno.args.length > 0 ? Deno.args : names) {
    if (name in VOICES) await VOICES[name](scratch);
    else await save(renderEffect(name), RECIPES[name], `${FOLDER}/${name}.ogg`, scratch);
    console.log(name);
  }
} finally {
  await Deno.remove(scratch, { recursive: true });
}
