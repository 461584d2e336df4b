// Bakes the built-in courses into assets/courses: `deno run -A tools/courses/main.ts [NAME...]`.

import { encode } from "fast-png";
import { COURSE_VERSION, type WrittenCourseFile } from "../../src/course/mod.ts";
import { type Heightfield, Route } from "../../src/game/mod.ts";
import { CORAL_BAY } from "./coral_bay.ts";
import type { Design } from "./design.ts";
import { PORT_LANTERN } from "./port_lantern.ts";
import { layPowerUps } from "./power_ups.ts";
import { layGates } from "./route.ts";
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

  const folder = new URL(`../../assets/courses/${design.name}/`, import.meta.url);
  Deno.mkdirSync(folder, { recursive: true });
  Deno.writeFileSync(new URL("height.png", folder), heightmap(terrain));
  Deno.writeTextFileSync(
    new URL("course.json", folder),
    layOut({ ...head, ...mood, gates, ...layPowerUps(design, route), scenery }),
  );
  console.log(`${design.name}: ${Math.round(route.lapMetres)} m, ${scenery.length} props`);
}

function heightmap({ heights, samples }: Heightfield): Uint8Array {
  const { lowest, highest } = TERRAIN;
  const data = Uint16Array.from(
    heights,
    (h) => Math.round((h - lowest) / (highest - lowest) * 0xffff),
  );
  return encode({ width: samples, height: samples, depth: 16, channels: 1, data });
}

/** JSON with a line for each field, gate and prop, so that it is easy to edit. */
function layOut(course: WrittenCourseFile): string {
  const line = (value: unknown) =>
    JSON.stringify(value, null, 1).replace(/\n */g, " ")
      .replaceAll("[ ", "[").replaceAll(" ]", "]");
  const fields = Object.entries(course).filter(([, value]) => value !== undefined).map(
    ([name, value]) => {
      const text = Array.isArray(value)
        ? `[\n    ${value.map(line).join(",\n    ")}\n  ]`
        : line(value);
      return `  "${name}": ${text}`;
    },
  );
  return `{\n${fields.join(",\n")}\n}\n`;
}

for (const design of [CORAL_BAY, SMUGGLERS_REACH, PORT_LANTERN, STORM_SKERRIES, ...WILDS]) {
  if (Deno.args.length === 0 || Deno.args.includes(design.name)) bake(design);
}
