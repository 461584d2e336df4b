// Import it before playing a mode that is not a race: the game loads those only on demand.

import { loadModes, MODES } from "../../src/game/mod.ts";

await loadModes(MODES);
