// The smallest program that uses the window and the controls. It fills the window with one colour
// and prints what it sees as lines of `[topic, value]`. painter.ts runs and reads it.

import { setTimeout as sleep } from "node:timers/promises";
import { Controls } from "../../src/input/mod.ts";
import { describePlatform, GameWindow } from "../../src/window/mod.ts";

const FRAME_MILLISECONDS = 10;

const { colour, ...options } = JSON.parse(Deno.args[0]);
const window = GameWindow.open(options);
const device = await (await navigator.gpu.requestAdapter())!.requestDevice();
device.onuncapturederror = (event) => print("error", event.error.message);
window.attach(device, navigator.gpu.getPreferredCanvasFormat(), true);

const printed = new Map<string, string>();

function print(topic: string, value: unknown) {
  console.log(JSON.stringify([topic, value]));
}

function printChange(topic: string, value: unknown) {
  if (printed.get(topic) !== JSON.stringify(value)) print(topic, value);
  printed.set(topic, JSON.stringify(value));
}

function paint(frame: GPUTexture) {
  const encoder = device.createCommandEncoder();
  const clearValue = [...colour.map((channel: number) => channel / 255), 1];
  encoder.beginRenderPass({
    colorAttachments: [{ view: frame.createView(), loadOp: "clear", storeOp: "store", clearValue }],
  }).end();
  device.queue.submit([encoder.finish()]);
  window.present();
}

const controls = new Controls();
for (let quitting = false; !quitting; await sleep(FRAME_MILLISECONDS)) {
  const events = window.poll();
  for (const event of events) print("event", event);
  if (events.some(({ kind }) => kind === "pad-added")) print("platform", describePlatform());
  for (const action of controls.handle(events)) {
    print("action", action);
    if (action === "fullscreen") window.toggleFullscreen();
    if (action === "quit") quitting = true;
  }
  printChange("command", controls.command());

  const frame = window.nextFrame();
  if (frame) paint(frame);
  printChange("frame", frame && [frame.width, frame.height]);
}
window.close();
