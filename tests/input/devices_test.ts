// Real key events and a virtual pad, all the way to commands.

import { deepEqual, ok } from "node:assert/strict";
import { Button, idleCommand, STICK_MAX, TRIGGER_MAX } from "../../src/scene/mod.ts";
import { Xvfb } from "../support/mod.ts";
import { HEIGHT, Painter, WIDTH } from "../window/painter.ts";

const DRIFT = Button.drift | Button.trick;
const commands = (painter, fields) => painter.reports("command", { ...idleCommand(), ...fields });

Deno.test("real keys drive, and are let go when the window loses the focus", async () => {
  await using desktop = await Xvfb.start({ windowManager: true });
  await using painter = new Painter(desktop);
  await painter.shows(WIDTH, HEIGHT);

  await desktop.xdotool("keydown", "Up", "keydown", "a", "keydown", "space");
  await commands(painter, { throttle: TRIGGER_MAX, moveX: -STICK_MAX, buttons: DRIFT });
  await desktop.xdotool("keyup", "a", "keyup", "space");
  await commands(painter, { throttle: TRIGGER_MAX });
  await desktop.xdotool("getactivewindow", "windowminimize");
  await commands(painter, {});
});

Deno.test("a pad drives, can be unplugged and plugged in again", async () => {
  await using desktop = await Xvfb.start();
  await using painter = new Painter(desktop, { preload: "./tests/support/virtual_pad.ts" });
  const { program } = painter;

  await program.send("leftX 1", "rightTrigger 1", "rightBumper 1");
  await commands(painter, { moveX: STICK_MAX, throttle: TRIGGER_MAX, buttons: DRIFT });
  await program.send("leftX -1", "rightTrigger 0.41", "rightBumper 0", "leftTrigger 1");
  await commands(painter, { moveX: -STICK_MAX, throttle: 0.4 * TRIGGER_MAX, brake: TRIGGER_MAX });

  const { name } = painter.all("event").find(({ kind }) => kind === "pad-added");
  ok(name && painter.all("platform")[0].pads.includes(name));

  await program.send("unplug");
  await commands(painter, {});
  await program.send("plug", "start 1", "start 0", "a 1");
  await commands(painter, { throttle: TRIGGER_MAX });
  deepEqual(painter.all("action"), ["follow", "pause", "confirm"]);

  await desktop.xdotool("key", "ctrl+c");
  await painter.exitsCleanly();
});
