// A course's play hash follows what affects play, and nothing else.

import { equal, notEqual } from "node:assert/strict";
import { parse } from "jsonc-parser";
import { loadCourse } from "../../../src/course/mod.ts";
import { Folder, POND_TEXT, pondWith } from "../../support/mod.ts";
import { FURNISHINGS, pond } from "./recorded.ts";

const { scenery, gates, terrain } = parse(POND_TEXT);

function hashWith(fields: Record<string, unknown>) {
  using folder = Folder.course(pondWith({ ...FURNISHINGS, ...fields }));
  return loadCourse(folder.path).playHash;
}

Deno.test("looks and formatting leave the play hash as it is", () => {
  equal(hashWith({ title: "Puddle", look: {}, scenery: [scenery[1]] }), pond.playHash);
  equal(hashWith({ gates: gates.with(3, { width: 32, ...gates[3] }) }), pond.playHash);
});

Deno.test("the ground, the sea, a gate or an obstacle changes the play hash", () => {
  const edits = [
    { terrain: { ...terrain, highest: 42 } },
    { sea: { swell: 0.5, heading: 90 } },
    { gates: gates.with(3, { ...gates[3], width: 33 }) },
    { scenery: [] },
    { crates: [] },
    { mines: [] },
  ];
  for (const edit of edits) notEqual(hashWith(edit), pond.playHash);
});
