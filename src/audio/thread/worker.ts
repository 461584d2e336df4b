// The mixer's thread. Once loaded it stays in one loop, and sleeps between toppings-up of the queue.

import { releaseMemory } from "../../memory/mod.ts";
import { AudioDevice, FRAMES_PER_SECOND, PlatformError } from "../../window/mod.ts";
import { loadMixer } from "../files/library.ts";
import type { Rack } from "../files/rack.ts";
import { BLOCK_FRAMES } from "../mixer/block.ts";
import type { Mixer } from "../mixer/mixer.ts";
import { NO_DEVICE, type Notice, RETRY_MILLISECONDS, Stage, type Start } from "./messages.ts";
import { Orders } from "./orders.ts";

const MOST_QUEUED_FRAMES = 0.04 * FRAMES_PER_SECOND;
const SLEEP_MILLISECONDS = 7;

/** A device that goes again sooner than this is part of the same trouble, and gets no new notice. */
const SETTLED_MILLISECONDS = 10_000;
const UNPLUGGED = "The audio device was unplugged. Sound will return when there is one.";

const tell = (notice: Notice) => (self as unknown as Worker).postMessage(notice);

addEventListener("message", async (message) => {
  const { library, orders: memory, stage } = (message as MessageEvent<Start>).data;
  const { mixer, rack } = await loadMixer(library, (path, cause) => {
    tell(`${path.replace(/.*[/\\]/, "")} cannot be played: ${cause}.`);
  });
  const orders = new Orders(memory);
  orders.deliver(mixer);
  while (rack.restock());
  releaseMemory();
  if (!move(stage, Stage.open, Stage.seeking)) return;
  try {
    serve(mixer, rack, orders, stage);
  } finally {
    Atomics.store(stage, 0, Stage.closed);
    Atomics.notify(stage, 0);
  }
});

function serve(mixer: Mixer, rack: Rack, orders: Orders, stage: Start["stage"]): void {
  let hasTold = false;
  do {
    let trouble = UNPLUGGED;
    try {
      using device = new AudioDevice(mixer.output);
      const openedAt = performance.now();
      play(device, mixer, rack, orders, stage);
      if (performance.now() - openedAt > SETTLED_MILLISECONDS) hasTold = false;
    } catch (error) {
      if (!(error instanceof PlatformError)) throw error;
      trouble = NO_DEVICE;
    }
    if (!hasTold && stage[0] === Stage.seeking) tell(trouble);
    hasTold = true;
  } while (Atomics.wait(stage, 0, Stage.seeking, RETRY_MILLISECONDS) === "timed-out");
}

function play(
  device: AudioDevice,
  mixer: Mixer,
  rack: Rack,
  orders: Orders,
  stage: Start["stage"],
): void {
  const topUp = () => {
    orders.deliver(mixer);
    while (device.queuedFrames + BLOCK_FRAMES <= MOST_QUEUED_FRAMES) {
      mixer.render();
      device.queueBlock();
    }
  };
  // Whatever was going on when the last device went is long past.
  orders.skip();
  mixer.clear();
  mixer.hush();
  if (!move(stage, Stage.seeking, Stage.playing)) return;
  topUp();
  device.play();
  while (Atomics.wait(stage, 0, Stage.playing, SLEEP_MILLISECONDS) === "timed-out") {
    if (!device.isConnected) move(stage, Stage.playing, Stage.seeking);
    else do topUp(); while (rack.restock());
  }
}

/** It fails if the main thread has asked to close. */
function move(stage: Start["stage"], from: number, to: number): boolean {
  return Atomics.compareExchange(stage, 0, from, to) === from;
}
