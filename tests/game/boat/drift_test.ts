import { deepEqual, equal, ok } from "node:assert/strict";
import { groundSpeed, sideslip } from "../../../src/game/vehicle/vehicle.ts";
import { Button } from "../../../src/scene/mod.ts";
import { alone, flatOut, ofKind, run } from "../fixtures.ts";
import { within } from "../measure.ts";

function turnFor(seconds, buttons) {
  const turning = alone({ x: -30, speed: 29 });
  run(turning.simulation, seconds, flatOut(1, buttons));
  return turning;
}

Deno.test("a held drift slides wider and turns harder than plain steering", () => {
  const [plain, drifting] = [turnFor(1.5, 0).vehicle, turnFor(1.5, Button.drift).vehicle];
  ok(sideslip(drifting) < 2 * sideslip(plain));
  ok(drifting.yawRate > 1.3 * plain.yawRate);
  equal(plain.charge, 0);
});

Deno.test("the longer the drift, the longer the boost that letting go fires", () => {
  const fired = [0.3, 0.7, 1.2, 2].map((seconds) => {
    const { simulation } = turnFor(seconds, Button.drift);
    return ofKind(run(simulation, 0.1, flatOut()), "boost").map(({ amount }) => amount);
  });
  deepEqual(fired, [[], [1], [2], [3]]);
});

Deno.test("a boost takes a boat past its top speed, and wears off", () => {
  const { simulation, vehicle, spec } = turnFor(3.5, Button.drift);
  run(simulation, 1.5, flatOut());
  within(groundSpeed(vehicle) / spec.topSpeedMetresPerSecond, 1.15, 1.35);
  run(simulation, 0.5, flatOut());
  equal(vehicle.boostSeconds, 0);
});

Deno.test("the button does nothing on a straight or at a crawl", () => {
  for (const [speed, steer] of [[29, 0], [0, 1]]) {
    const { simulation, vehicle } = alone({ speed });
    run(simulation, 0.6, flatOut(steer, Button.drift));
    deepEqual([vehicle.drift, vehicle.charge], [0, 0]);
  }
});
