// Things and surges are blended with those of the same id, wherever they are in the list.

import { deepEqual } from "node:assert/strict";
import { blendScenes, Match } from "../../src/match/mod.ts";
import type { Scene } from "../../src/scene/mod.ts";
import { armed, pond } from "./replay/recorded.ts";

const start = new Match(armed(), pond.track).scene();

function sceneWith(...items: [id: number, amount: number][]): Scene {
  const size = { aheadX: 1, aheadZ: 0, halfLengthMetres: 9, halfWidthMetres: 9 };
  const surges = items.map(([id, x]) => ({ id, x, z: 0, heightMetres: x, ...size }));
  return {
    ...start,
    sea: { ...start.sea, surges },
    things: items.map(([id, x]) => ({
      id,
      body: { model: "rocket", position: [x, 0, 0], rotation: [0, 0, 0, 1], parts: [] },
      scale: x,
      velocity: [x, 0, 0],
      paint: [1, 1, 1],
      opacity: 1,
      trail: null,
      marker: null,
    })),
  };
}

Deno.test("what stays is blended, what is new appears, and what has gone is gone", () => {
  const blend = blendScenes(sceneWith([1, 9], [2, 4]), sceneWith([2, 8], [3, 7]), 0.25);
  const expected = sceneWith([2, 5], [3, 7]);
  deepEqual([blend.things, blend.sea], [expected.things, expected.sea]);
});

Deno.test("a body may gain a part", () => {
  const later = structuredClone(start);
  later.racers[0].body.parts.push({ model: "shield", socket: "pilot", rotation: [0, 1, 0, 0] });
  deepEqual(blendScenes(start, later, 0.5).racers[0].body.parts.at(-1)!.rotation, [0, 1, 0, 0]);
});
