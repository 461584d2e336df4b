// Courses that players have written must go on opening. Neither this test nor its fixture changes
// when the format does.

import { deepEqual, equal } from "node:assert/strict";
import { loadCourse } from "../../src/course/mod.ts";
import { POND } from "../support/mod.ts";

Deno.test("a version 1 course opens whole", () => {
  const { name, title, look, track, props } = loadCourse(POND);
  deepEqual([name, title], ["pond", "Pond"]);
  deepEqual(look, {
    ...look,
    sunHeading: 120,
    sunElevation: 35,
    sunlight: [1, 1, 1],
    zenith: [0, 0.4, 1],
    horizon: [0.8, 1, 1],
    shallows: [0.2, 1, 0.8],
    deeps: [0, 0.2, 0.6],
    sand: [1, 0.8, 0.6],
    grass: [0.2, 0.6, 0.2],
    rock: [0.6, 0.6, 0.4],
    peak: [0.4, 0.4, 0.4],
  });

  // The islet, open sea, and the one white pixel, which is the second of the top row.
  const heights = [[0, 0], [100, 100], [-120, -128]].map(([x, z]) => track.terrain.heightAt(x, z));
  deepEqual(heights, [4, -10, 41]);
  const [swell] = track.sea.waves;
  equal(swell.heightMetres, 0.4);
  equal(Math.round(Math.atan2(swell.turnsPerMetreX, -swell.turnsPerMetreZ) * 180 / Math.PI), 90);

  const to = (gate: number, ...via: number[][]) => ({ gate, via });
  deepEqual(track.data.gates, [
    { at: [-36, 0], heading: 0, width: 36, next: [to(1)] },
    { at: [0, -36], heading: 90, width: 32, next: [to(2), to(3, [27, -16], [26, 18])] },
    { at: [40, 0], heading: 180, width: 28, next: [to(3)] },
    { at: [0, 36], heading: 270, width: 32, next: [to(0)] },
  ]);

  deepEqual(
    props.slice(-3).map(({ model, position, heading, scale }) => [model, position, heading, scale]),
    [
      ["palm", [0, 4, 0], 0, 1],
      ["rock-stack", [80, 0, -70], 45, 1.5],
      ["duck", [-70, 0, 20], 0, 1],
    ],
  );
  equal(track.solids.near(80, -70).length, 1);
});
