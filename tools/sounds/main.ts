// Bakes effects into assets/sounds: `deno run -A tools/sounds/main.ts [NAME...]`, or all of them.
// The name `announcer` bakes every spoken line.

import { fileURLToPath } from "node:url";
import { bakeAnnouncer } from "./announcer/mod.ts";
import { renderEffect, save } from "./master.ts";
import { RECIPES } from "./recipes/mod.ts";

const FOLDER = fileURLToPath(new URL("../../assets/sounds", import.meta.url));
const ANNOUNCER = "announcer";

const names = [...Object.keys(RECIPES), ANNOUNCER];
const unknown = Deno.args.find((name) => !names.includes(name));
if (unknown !== undefined) {
  console.error(`There is no sound "${unknown}". Choose from: ${names.join(", ")}`);
  Deno.exit(1);
}

const scratch = await Deno.makeTempDir({ prefix: "spindrift-sounds-" });
try {
  for (const name of Deno.args.length > 0 ? Deno.args : names) {
    if (name === ANNOUNCER) await bakeAnnouncer(`${FOLDER}/${ANNOUNCER}`, scratch);
    else await save(renderEffect(name), RECIPES[name].rate, `${FOLDER}/${name}.ogg`, scratch);
    console.log(name);
  }
} finally {
  await Deno.remove(scratch, { recursive: true });
}
