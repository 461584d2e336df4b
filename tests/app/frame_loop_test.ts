import { deepEqual } from "node:assert/strict";
import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { FrameLoop } from "../../src/app/frame_loop.ts";
import { ScreenStack } from "../../src/app/screen_stack.ts";
import { Controls, NO_BINDINGS } from "../../src/input/mod.ts";

const FRAMES = 12;
const TICKS_PER_FRAME = 3;

/** Sends the number of each tick, and then writes it where a blocked thread can see it. */
const TICKER = `
  const { parentPort, workerData: sent } = require("node:worker_threads");
  setInterval(() => {
    parentPort.postMessage(sent[0] + 1);
    Atomics.add(sent, 0, 1);
    Atomics.notify(sent, 0);
  }, 8);`;

function appWith(screen) {
  const nothing = () => {}, takeNotices = () => [], screens = new ScreenStack();
  screens.push(screen);
  return {
    screens,
    controls: new Controls(NO_BINDINGS, nothing),
    window: { nextFrame: () => ({}), present: nothing, poll: () => [], showCursor: nothing },
    display: { pace: nothing, draw: nothing },
    bulletin: { draw: nothing },
    sound: { takeNotices },
    settings: { values: { display: { frameCap: 0 }, interface: {} }, takeNotices },
  };
}

Deno.test("what a Worker sends during one frame has arrived by the next", async () => {
  const sent = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(TICKER, { eval: true, workerData: sent });
  let arrived = 0, due = 0;
  worker.on("message", (tick) => arrived = tick);
  await once(worker, "message");
  const lags = [];
  const draw = () => {
    lags.push(Math.max(0, due - arrived));
    due = Atomics.load(sent, 0) + TICKS_PER_FRAME;
    for (let tick; (tick = Atomics.load(sent, 0)) < due;) Atomics.wait(sent, 0, tick);
  };
  const loop = new FrameLoop(appWith({ draw, listen() {} }), {});
  while (lags.length < FRAMES) await loop.turn();
  await worker.terminate();
  // The first turns begin wherever in the event loop the test did.
  deepEqual(lags.slice(3), Array(FRAMES - 3).fill(0));
});
