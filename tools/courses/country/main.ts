// Bakes the built-in land courses: `deno run -A tools/courses/country/main.ts [NAME...]`.

import { draftLand } from "../../../src/course/generate/mod.ts";
import { saveChosen } from "../save.ts";
import { PINEWOOD_PASS } from "./pinewood_pass.ts";

saveChosen({ "pinewood-pass": PINEWOOD_PASS }, draftLand);
