// Real key events and virtual pads, all the way to commands.

import { deepEqual, equal, ok } from "node:assert/strict";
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
  await using painter = new Painter(desktop, { pads: "xbox" });
  const { program } = painter;

  await program.send("leftX 1", "rightTrigger 1", "rightBumper 1");
  await commands(painter, { moveX: STICK_MAX, throttle: TRIGGER_MAX, buttons: DRIFT });
  await program.send("leftX -1", "rightTrigger 0.41", "rightBumper 0", "leftTrigger 1");
  await commands(painter, { moveX: -STICK_MAX, throttle: 0.4 * TRIGGER_MAX, brake: TRIGGER_MAX });

  const { name } = painter.all("event").find(({ kind }) => kind === "pad-added").hardware;
  ok(name && painter.all("platform")[0].pads.includes(name));

  await program.send("unplug");
  await commands(painter, {});
  await program.send("plug", "start 1", "start 0", "a 1");
  await commands(painter, { throttle: TRIGGER_MAX });
  deepEqual(painter.all("action").slice(-4), ["pause", "playOrStop", "confirm", "playOrStop"]);
  deepEqual([painter.all("unplugged"), painter.all("replugged")], [[0], [0]]);

  await desktop.xdotool("key", "ctrl+c");
  await painter.exitsCleanly();
});

Deno.test("four pads join, steer their own boats, and each gets its seat back", async () => {
  await using desktop = await Xvfb.start();
  const pads = "xbox,playstation AA:01,playstation AA:02,nintendo";
  await using painter = new Painter(desktop, { pads, players: 0 });
  const { program } = painter;

  await program.send("4 tap a", "2 tap a", "3 tap a", "1 tap a");
  await painter.reports("seated", ["nintendo", "playstation", "playstation", "xbox"]);
  await program.send("2 leftX -1", "1 leftX 1");
  await painter.reports("steering", [0, -1, 0, 1]);

  await program.send("2 unplug", "3 unplug");
  await painter.reports("seated", ["nintendo", null, null, "xbox"]);
  await program.send("3 plug", "2 plug", "3 leftX 1", "2 leftX -1");
  await painter.reports("steering", [0, -1, 1, 1]);
  deepEqual([painter.all("unplugged"), painter.all("replugged")], [[1, 2], [2, 1]]);

  const light = (pad) => program.stderr.match(new RegExp(`(?<=pad ${pad} light )\\d`, "g"))?.at(-1);
  await program.waitFor("the lights", () => [1, 2, 3, 4].map(light).join() === "4,2,3,1");
  await desktop.xdotool("key", "F5");
  await program.waitFor("rumble", () => program.stderr.includes("pad 2 rumble 0.50 0.50"));
});

Deno.test("a Nintendo pad's A confirms even if SDL is told to go by position", async () => {
  await using desktop = await Xvfb.start();
  const env = { SDL_GAMECONTROLLER_USE_BUTTON_LABELS: "0" };
  await using painter = new Painter(desktop, { pads: "nintendo,xbox", env });
  // By position, the button on the right is "b".
  await painter.program.send("1 tap b", "2 tap b");
  await painter.reports("action", "cancel");
  deepEqual(painter.all("action"), ["confirm", "playOrStop", "cancel"]);
});

Deno.test("an unknown wheel goes through the guide, and then joins and drives", async () => {
  await using desktop = await Xvfb.start();
  await using painter = new Painter(desktop, { pads: "wheel", players: 0 });
  const sweep = (
    axis,
    to,
    rest,
  ) => [`${axis} ${(to + rest) / 2}`, `${axis} ${to}`, `${axis} ${rest}`];
  const tap = (button) => [`tap button${button}`];
  const answers = [
    tap(1),
    sweep("axis1", -0.5, 0),
    sweep("axis1", 0.5, 0),
    tap(1),
    tap(2),
    sweep("axis2", -1, 1),
    sweep("axis3", -1, 1),
    ...[3, 4, 5].map(tap),
    ["hat1 up", "hat1 centre"],
    ["hat1 down", "hat1 centre"],
  ];
  for (const [step, orders] of answers.entries()) {
    await painter.program.send(...orders);
    await painter.reports("guide", step);
  }
  await desktop.xdotool("key", "Return", "Return", "Return");
  await painter.reports("guide", "bound");
  const { left, throttle, up } = painter.all("saved")[0].joystick["Virtual Wheel 1209:0001"];
  deepEqual([left, throttle, up], [["axis1-"], ["pedal2-"], ["hat1Up"]]);

  await painter.program.send("tap button1", "axis1 -0.5", "axis2 -1");
  await commands(painter, { moveX: -STICK_MAX, throttle: TRIGGER_MAX });
  deepEqual(painter.all("action"), ["confirm", "playOrStop", "previous"]);
});

const WHEEL_AS_PAD = (guid) =>
  `\uFEFF# A comment\r\n${guid},Mapped wheel,a:b2,leftx:a0,\r\nnonsense\r\n` +
  `${guid},Elsewhere,a:b0,platform:Amiga,\r\n`;

Deno.test("a mapping makes a joystick a pad, given before the window opens or after", async () => {
  await using desktop = await Xvfb.start();
  const added = (painter) => painter.all("event").flatMap(({ hardware }) => hardware ?? []);
  await using plain = new Painter(desktop, { pads: "wheel" });
  const { guid, type } = await plain.program.waitFor("the wheel", () => added(plain)[0]);
  equal(type, "joystick");
  await plain.program.stop();

  for (const when of ["mappings", "lateMappings"]) {
    await using painter = new Painter(desktop, { pads: "wheel", [when]: WHEEL_AS_PAD(guid) });
    await painter.program.waitFor("the wheel", () => added(painter)[0]);
    await painter.shows(WIDTH, HEIGHT);
    if (when === "lateMappings") await desktop.xdotool("key", "F4");
    await painter.reports("mappings", 1);
    await painter.program.send("button3 1", "axis1 1");
    await commands(painter, { throttle: TRIGGER_MAX, moveX: STICK_MAX });
    equal(added(painter).at(-1).name, "Mapped wheel");
  }
});
