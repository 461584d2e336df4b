// Bakes assets/textures: `deno run -A tools/textures/main.ts [NAME...]`.

import { encode } from "fast-png";
import { clouds } from "./clouds.ts";
import { deck } from "./cloud_deck.ts";
import { lace } from "./sea_lace.ts";
import { leaves, materials } from "./materials.ts";
import { sprites } from "./sprites.ts";
import { grain, ground, ripples } from "./surfaces.ts";

for (
  const [name, make] of Object.entries({
    clouds,
    deck,
    grain,
    ground,
    lace,
    leaves,
    materials,
    ripples,
    sprites,
  })
) {
  if (Deno.args.length > 0 && !Deno.args.includes(name)) continue;
  const file = new URL(`../../assets/textures/${name}.png`, import.meta.url);
  Deno.writeFileSync(file, encode(make(), { zlib: { level: 9 } }));
}
