import { deepEqual } from "node:assert/strict";
import { CommandLatch } from "../../src/match/command_latch.ts";
import { Button, type Command, idleCommand } from "../../src/scene/mod.ts";

/** Each inner list is the values put between two ticks. Gives the value that each tick takes. */
function taken(field: keyof Command, ticks: number[][]) {
  const latch = new CommandLatch();
  return ticks.map((values) => {
    for (const value of values) latch.put({ ...idleCommand(), [field]: value });
    return latch.take()[field];
  });
}

const PRESSES = [["buttons", Button.drift], ["moveX", -127], ["throttle", 255]] as const;

for (const [field, on] of PRESSES) {
  Deno.test(`${field}: a press shorter than a tick lasts one tick`, () => {
    deepEqual(taken(field, [[0, on, 0], [0], []]), [on, 0, 0]);
  });

  Deno.test(`${field}: a hold outlasts slow frames, and fast ones do not delay its release`, () => {
    deepEqual(taken(field, [[on], [], [], [on, on, 0], []]), [on, on, on, 0, 0]);
  });
}

Deno.test("a button let go for less than a tick is let go for one", () => {
  deepEqual(taken("buttons", [[1], [0, 1], []]), [1, 0, 1]);
});

Deno.test("a stick that is moving gives its latest position", () => {
  deepEqual(taken("moveX", [[90, 40], [100, -20]]), [40, -20]);
});
