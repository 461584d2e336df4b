import { deepEqual } from "node:assert/strict";
import { COURSE_KINDS, Track } from "../../../src/game/mod.ts";
import { CALM } from "../fixtures.ts";

Deno.test("a course with no gates has an empty route", () => {
  for (const kind of COURSE_KINDS) {
    const { route } = new Track({ ...CALM.data, kind, gates: [] });
    deepEqual([route.gates, route.points, route.lapMetres], [[], [], 0]);
  }
});
