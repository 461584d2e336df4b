// Bakes the built-in sea courses into assets/courses: `deno run -A tools/courses/main.ts [NAME...]`.

import { draftSea } from "../../src/course/generate/mod.ts";
import { CORAL_BAY } from "./coral_bay.ts";
import { EMBER_CRATER } from "./ember_crater.ts";
import { GLACIER_FJORD } from "./glacier_fjord.ts";
import { PORT_LANTERN } from "./port_lantern.ts";
import { saveChosen } from "./save.ts";
import { SMUGGLERS_REACH } from "./smugglers_reach.ts";
import { STORM_SKERRIES } from "./storm_skerries.ts";

const EXTENT = { size: 1024, lowest: -20, highest: 172, samples: 513 };

saveChosen({
  "coral-bay": CORAL_BAY,
  "smugglers-reach": SMUGGLERS_REACH,
  "port-lantern": PORT_LANTERN,
  "storm-skerries": STORM_SKERRIES,
  "glacier-fjord": GLACIER_FJORD,
  "ember-crater": EMBER_CRATER,
}, (design) => draftSea(design, EXTENT));
