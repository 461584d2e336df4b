// Bakes models into assets/models: `deno run -A tools/models/main.ts [NAME...]`, or all of them.

import { bake } from "./bake.ts";
import { catalogue } from "./catalogue.ts";
import { encodeGlb } from "./kit/gltf.ts";

const FOLDER = new URL("../../assets/models/", import.meta.url);

function complain(message: string): void {
  console.error(message);
  Deno.exitCode = 1;
}

for (const name of Deno.args.length > 0 ? Deno.args : catalogue.keys()) {
  const model = catalogue.get(name);
  if (!model) {
    complain(`There is no model "${name}". Choose from: ${[...catalogue.keys()].join(", ")}`);
    continue;
  }
  const levels = bake(model);
  const counts = levels.map((level) => level.faces.length);
  const summary = `${name}: ${counts.join("/")} triangles`;
  if (counts.some((count, level) => count > model.budgets[level])) {
    complain(`${summary} is over its budget of ${model.budgets.join("/")}, so it was not written`);
    continue;
  }
  await Deno.writeFile(
    new URL(`${name}.glb`, FOLDER),
    await encodeGlb(levels, model.sockets ?? [], model.rig),
  );
  console.log(summary);
}
