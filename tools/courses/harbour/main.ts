// Bakes the heist levels into assets/courses: `deno run -A tools/courses/harbour/main.ts [NAME...]`.

import { COURSE_VERSION } from "../../../src/course/mod.ts";
import { type Draft } from "../../../src/course/write.ts";
import type { Point } from "../../../src/scene/mod.ts";
import { saveBuiltIn } from "../save.ts";
import { ADMIRALS_VAULT } from "./admirals_vault.ts";
import { CUSTOMS_HOUSE } from "./customs_house.ts";
import { FISH_QUAY } from "./fish_quay.ts";
import type { Plan } from "./plan.ts";
import { Shore, TERRAIN } from "./shore.ts";

const HARBOUR = {
  kind: "land",
  terrain: TERRAIN,
  sea: { swell: 0.12, heading: 20 },
  time: "night",
  look: {
    shallows: "#1fa8a4",
    deeps: "#0a4f86",
    sand: "#4b4a52",
    grass: "#4b4a52",
    rock: "#3d3c46",
    clarity: 2,
  },
} as const;

function draft(plan: Plan): Draft {
  const { title, weather, medals } = plan;
  const shore = new Shore(plan.chart);
  const centred = (at: number[]) =>
    shore.middle.map((middle, axis) => Math.round((at[axis] - middle) * 100) / 100) as Point;
  const moved = <Mark extends { at: Point }>(mark: Mark) => ({ ...mark, at: centred(mark.at) });
  const heist = {
    start: moved(plan.start),
    chest: moved(plan.chest),
    coins: plan.coins.map(centred),
    pickups: plan.pickups.map(moved),
    guards: plan.guards.map(({ path, sight }) => ({ path: path.map(moved), sight })),
  };
  // Two walls that meet would each put a pier there.
  const placed = new Map(
    [shore.props(), ...plan.scenery].flat().map((prop) => [prop.join(), prop]),
  );
  const scenery = [...placed.values()].map(([model, x, z, heading]) => (
    { model, at: centred([x, z]), heading: heading || undefined }
  ));
  const file = {
    version: COURSE_VERSION,
    title,
    ...HARBOUR,
    weather,
    medals,
    heist,
    scenery,
  } as const;
  return { file, terrain: shore.terrain() };
}

for (const plan of [FISH_QUAY, CUSTOMS_HOUSE, ADMIRALS_VAULT]) {
  if (Deno.args.length === 0 || Deno.args.includes(plan.name)) saveBuiltIn(plan.name, draft(plan));
}
