// The automatic render scale, on machines of known speed.

import { equal, ok } from "node:assert/strict";
import { Governor } from "../../src/app/governor.ts";

const GOAL = 1 / 60;

/** Gives the scale and the time of each frame of that many seconds. */
function run(governor: Governor, seconds: number, cost: (scale: number) => number) {
  const frames = [];
  for (let elapsed = 0; elapsed < seconds; elapsed += frames.at(-1).time) {
    // A frame that misses one refresh waits for the next.
    const time = Math.ceil(cost(governor.scale) / GOAL) * GOAL;
    frames.push({ scale: governor.scale, time });
    governor.count(time, GOAL);
  }
  return frames;
}

Deno.test("a fast machine keeps every pixel, through hitches", () => {
  let frame = 0;
  const frames = run(new Governor(), 60, () => ++frame % 20 ? 0.005 : 0.2);
  ok(frames.every(({ scale }) => scale === 1));
});

Deno.test("a slow one settles on the finest scale that is on time, and seldom strays", () => {
  const governor = new Governor();
  const cost = (scale) => 0.027 * scale ** 2;
  run(governor, 300, cost);
  const frames = run(governor, 600, cost);
  ok(frames.filter(({ scale }) => scale === 0.75).length > 0.99 * frames.length);
  equal(governor.wantsLowerTier, false);
});

Deno.test("the scale comes back up when the load eases", () => {
  const governor = new Governor();
  run(governor, 6, (scale) => 0.06 * scale ** 2);
  equal(governor.scale, 0.5);
  ok(governor.wantsLowerTier);
  run(governor, 40, () => 0.005);
  equal(governor.scale, 1);
});

Deno.test("pixels are not given up where they are not what is slow", () => {
  const governor = new Governor();
  const frames = run(governor, 120, () => 0.03);
  equal(governor.scale, 1);
  ok(frames.filter(({ scale }) => scale === 1).length > 0.9 * frames.length);
});
