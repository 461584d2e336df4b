// Bakes the built-in sea courses into assets/courses: `deno run -A tools/courses/main.ts [NAME...]`.

import { COURSE_VERSION } from "../../src/course/mod.ts";
import { Route } from "../../src/game/mod.ts";
import { CORAL_BAY } from "./coral_bay.ts";
import type { Design } from "./design.ts";
import { PORT_LANTERN } from "./port_lantern.ts";
import { layPowerUps } from "./power_ups.ts";
import { layGates } from "./route.ts";
import { saveBuiltIn } from "./save.ts";
import { dressCourse } from "./scenery.ts";
import { SMUGGLERS_REACH } from "./smugglers_reach.ts";
import { STORM_SKERRIES } from "./storm_skerries.ts";
import { sculptTerrain, TERRAIN } from "./terrain.ts";
import { WILDS } from "./wilds.ts";

function bake(design: Design): void {
  const gates = layGates(design);
  const route = new Route(gates);
  const terrain = sculptTerrain(design, route);
  const scenery = dressCourse(design, route, terrain);
  const { title, sea, weather, time, look, medals, reverseMedals } = design;
  const head = { version: COURSE_VERSION, title, terrain: TERRAIN, sea } as const;
  const mood = { weather, time, look, medals, reverseMedals };

  const file = { ...head, ...mood, gates, ...layPowerUps(design, route), scenery };
  saveBuiltIn(design.name, { file, terrain });
}

for (const design of [CORAL_BAY, SMUGGLERS_REACH, PORT_LANTERN, STORM_SKERRIES, ...WILDS]) {
  if (Deno.args.length === 0 || Deno.args.includes(design.name)) bake(design);
}
