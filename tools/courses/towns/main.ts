// Bakes the towns into assets/courses: `deno run -A tools/courses/towns/main.ts [NAME...]`.

import { COURSE_VERSION } from "../../../src/course/mod.ts";
import { saveBuiltIn } from "../save.ts";
import { blocksOf } from "./blocks.ts";
import { furnish } from "./furniture.ts";
import { GRAND_BAZAAR } from "./grand_bazaar.ts";
import { buildHouses } from "./housing.ts";
import { pave, sculpt } from "./land.ts";
import { pitchOf } from "./pitch.ts";
import { PLUM_MARKET } from "./plum_market.ts";
import { Site } from "./site.ts";

for (const plan of [PLUM_MARKET, GRAND_BAZAAR]) {
  if (Deno.args.length > 0 && !Deno.args.includes(plan.name)) continue;
  const { name, title, look, terrainMetres } = plan;
  const blocks = blocksOf(plan);
  const { smash, crates } = pitchOf(plan);
  const site = new Site(plan, blocks, smash);
  buildHouses(site);
  furnish(site);
  saveBuiltIn(name, {
    file: {
      version: COURSE_VERSION,
      title,
      kind: "land",
      terrain: { size: terrainMetres, lowest: 2, highest: 130 },
      look,
      smash,
      crates,
      scenery: site.scenery,
    },
    terrain: sculpt(plan),
    ground: pave(plan, blocks),
  });
}
