// The smallest program that uses the window and the controls. It fills the window with one colour
// and prints what it sees as lines of `[topic, value]`. painter.ts runs and reads it.

import { setTimeout as sleep } from "node:timers/promises";
import { Controls, NO_BINDINGS } from "../../src/input/mod.ts";
import { addPadMappings, describePlatform, GameWindow } from "../../src/window/mod.ts";

const FRAME_MILLISECONDS = 10;

const printed = new Map<string, string>();

const { colour, players, mappings, lateMappings, ...options } = JSON.parse(Deno.args[0]);
if (mappings) print("mappings", addPadMappings(mappings));
const window = GameWindow.open(options);
const device = await (await navigator.gpu.requestAdapter())!.requestDevice();
device.onuncapturederror = (event) => print("error", event.error.message);
window.attach(device, navigator.gpu.getPreferredCanvasFormat(), true);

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

const controls = new Controls(NO_BINDINGS, (file) => print("saved", file));
const { seats } = controls;
seats.fill(players);
let guide;
let quitting = false;

/** Keys that stand in for a settings screen. */
const ERRANDS = {
  F1: () => window.setTyping(controls.isTyping = !controls.isTyping),
  F2: () => window.resize({ width: 500, height: 320 }),
  F4: () => print("mappings", addPadMappings(lateMappings)),
  F5: () => controls.edit(controls.devices.at(-1)).tune("rumble", 0.5),
  F6: () => {
    print("displays", window.displays.length);
    for (const index of [7, -1, 0]) window.moveToDisplay(index);
  },
};

for (; !quitting; await sleep(FRAME_MILLISECONDS)) {
  const events = window.poll();
  for (const event of events) if (!/layout|mouse|redraw/.test(event.kind)) print("event", event);
  if (events.some(({ kind }) => kind === "pad-added")) print("platform", describePlatform());
  const { presses, pointer, typed, unbound, unplugged, replugged } = controls.handle(events);
  for (const { action, device, isRepeat } of presses) {
    if (!isRepeat) print("action", action);
    if (action === "fullscreen") window.setFullscreen(!window.isFullscreen);
    if (action === "quit") quitting = true;
    if (action === "confirm") seats.join(device);
  }
  for (const { key, down } of events) if (down) ERRANDS[key]?.();
  if (typed) print("typed", typed);
  if (pointer.clicked) print("click", [pointer.x, pointer.y]);
  if (pointer.rightClicked) print("right-click", [pointer.x, pointer.y]);
  if (pointer.wheel) print("wheel", pointer.wheel);
  for (const { index } of unplugged) print("unplugged", index);
  for (const { index } of replugged) print("replugged", index);
  if (unbound.length) guide = controls.edit(unbound[0]).guide();

  printChange("pointer", [pointer.x, pointer.y]);
  printChange("guide", guide && (guide.outcome ?? guide.index));
  printChange("keys", controls.devices[0].legend.labels);
  printChange("seated", seats.players.map(({ device }) => device?.legend.family ?? null));
  const commands = seats.players.map((player) => player.command());
  printChange("command", commands[0]);
  printChange("steering", commands.map(({ moveX }) => Math.sign(moveX)));

  const frame = window.nextFrame();
  if (frame) paint(frame);
  printChange("frame", frame && [frame.width, frame.height]);
}
window.close();
