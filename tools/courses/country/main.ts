// Bakes the built-in land courses: `deno run -A tools/courses/country/main.ts [NAME...]`.

import { draftLand } from "../../../src/course/generate/mod.ts";
import { saveChosen } from "../save.ts";
import { OTTER_MARSH } from "./otter_marsh.ts";
import { PINEWOOD_PASS } from "./pinewood_pass.ts";
import { SUNFIRE_CANYON } from "./sunfire_canyon.ts";

saveChosen({
  "pinewood-pass": PINEWOOD_PASS,
  "sunfire-canyon": SUNFIRE_CANYON,
  "otter-marsh": OTTER_MARSH,
}, draftLand);
