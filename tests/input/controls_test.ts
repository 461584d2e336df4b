// From window events to commands and actions.

import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { Controls } from "../../src/input/mod.ts";
import { Button, idleCommand, STICK_MAX, TRIGGER_MAX } from "../../src/scene/mod.ts";
import { KEY_BY_SCANCODE } from "../../src/window/keys.ts";
import { PAD_AXES, PAD_BUTTONS } from "../../src/window/pads.ts";

const PAD = 7;
const key = (key, down = true) => ({ kind: "key", key, down });
const button = (button, down = true) => ({ kind: "pad-button", pad: PAD, button, down });
const axis = (axis, value) => ({ kind: "pad-axis", pad: PAD, axis, value });
const released = (event) => ({ ...event, down: false });
const command = (fields) => ({ ...idleCommand(), ...fields });

function controlsAfter(...events) {
  const controls = new Controls();
  controls.handle([{ kind: "pad-added", pad: PAD, name: "Pad" }, ...events]);
  return controls;
}

const steering = (x, y = 0) => controlsAfter(axis("leftX", x), axis("leftY", y)).command().moveX;

const position = fc.double({ min: -1, max: 1, noNaN: true });
const padEvent = fc.oneof(
  fc.tuple(fc.constantFrom(...PAD_BUTTONS), fc.boolean()).map((args) => button(...args)),
  fc.tuple(fc.constantFrom(...PAD_AXES), position).map((args) => axis(...args)),
);
const anyEvent = fc.oneof(
  padEvent,
  fc.tuple(fc.constantFrom(...KEY_BY_SCANCODE.values()), fc.boolean()).map((args) => key(...args)),
);

const BACK = { moveY: -STICK_MAX, buttons: Button.backwards };
const DRIFT = { buttons: Button.drift | Button.trick };
const DRIVING = [
  [{ moveX: -STICK_MAX }, key("ArrowLeft"), key("KeyA"), button("left")],
  [{ moveX: STICK_MAX }, key("ArrowRight"), key("KeyD"), button("right")],
  [{ throttle: TRIGGER_MAX }, key("ArrowUp"), key("KeyW"), button("a")],
  [{ brake: TRIGGER_MAX }, button("b")],
  [{ ...BACK, brake: TRIGGER_MAX }, key("ArrowDown"), key("KeyS")],
  [BACK, button("down")],
  [{ moveY: STICK_MAX }, key("KeyF"), button("up")],
  [DRIFT, key("Space"), key("ShiftLeft"), key("ShiftRight"), button("rightBumper")],
  [{ buttons: Button.item }, key("KeyE"), key("KeyX"), button("leftBumper"), button("x")],
  [{ buttons: Button.backwards }, key("KeyB"), button("rightStick")],
  [{ buttons: Button.rescue }, key("KeyR"), button("back")],
].flatMap(([fields, ...presses]) => presses.map((press) => [press, command(fields)]));

Deno.test("a key or button drives for as long as it is held", () => {
  for (const [press, expected] of DRIVING) {
    const controls = controlsAfter(press);
    deepEqual([controls.command(), controls.command()], [expected, expected]);
    controls.handle([released(press)]);
    deepEqual(controls.command(), idleCommand());
  }
});

Deno.test("a tap between two commands shows in exactly one", () => {
  for (const [press, expected] of DRIVING) {
    const controls = controlsAfter(press, released(press));
    controls.handle([]);
    deepEqual([controls.command(), controls.command()], [expected, idleCommand()]);
  }
});

Deno.test("opposite keys cancel, and one of two equal keys keeps holding", () => {
  equal(controlsAfter(key("ArrowLeft"), key("KeyD")).command().moveX, 0);
  const controls = controlsAfter(key("ArrowUp"), key("KeyW"));
  controls.command();
  controls.handle([key("KeyW", false)]);
  equal(controls.command().throttle, TRIGGER_MAX);
});

Deno.test("each action comes once, on the press", () => {
  const cases = [
    ["confirm", key("Enter"), key("NumpadEnter"), button("a")],
    ["pause", key("Escape"), key("KeyP"), button("start")],
    ["leave", key("KeyQ"), button("back")],
    ["restart", key("KeyR"), button("x")],
    ["camera", key("KeyC"), button("y")],
    ["follow", key("Tab"), button("rightBumper")],
    ["faster", key("ArrowUp"), button("up")],
    ["slower", key("ArrowDown"), button("down")],
    ["fullscreen", key("F11")],
    ["debug", key("F3")],
    ["previous", key("ArrowLeft"), button("left")],
    ["next", key("ArrowRight"), button("right")],
  ];
  for (const [action, ...presses] of cases) {
    for (const press of presses) {
      const controls = controlsAfter();
      deepEqual([controls.handle([press]), controls.handle([released(press)])], [[action], []]);
    }
  }
  deepEqual(controlsAfter().handle([{ kind: "quit" }]), ["quit"]);
});

Deno.test("a chord replaces its plain key only while the modifier is down", () => {
  deepEqual(controlsAfter(key("AltLeft")).handle([key("Enter")]), ["fullscreen"]);
  deepEqual(controlsAfter(key("AltLeft"), key("AltLeft", false)).handle([key("Enter")]), [
    "confirm",
  ]);
  deepEqual(controlsAfter(key("ControlRight")).handle([key("KeyC")]), ["quit"]);
  deepEqual(controlsAfter().handle([key("KeyC")]), ["camera"]);
  const chords = [button("start"), button("leftStick")];
  deepEqual(controlsAfter(button("rightStick")).handle(chords), ["fullscreen", "debug"]);
  deepEqual(controlsAfter().handle(chords), ["pause"]);
});

Deno.test("a stick that wobbles round the point of pressing is one press", () => {
  const controls = controlsAfter();
  const pressed = [0.6, 0.66, 0.6, 0.66, 0.55, 0.3, 0.6].map((pull) => {
    controls.handle([axis("leftY", pull)]);
    return Number(controls.command().buttons === Button.backwards);
  });
  deepEqual(pressed, [0, 1, 1, 1, 1, 0, 0]);
});

Deno.test("the stick has a round dead zone, no step at its edge, and a gentle middle", () => {
  equal(steering(0.1, 0.1), 0);
  ok(steering(0.1, -0.9) > 0);
  ok(steering(0.17) <= 1);
  ok(steering(0.5) > STICK_MAX / 4 && steering(0.5) < STICK_MAX / 2);
  equal(steering(0.96), STICK_MAX);
});

Deno.test("more stick never steers less, and left mirrors right", async () => {
  await fc.assert(fc.property(position, position, position, (a, b, y) => {
    ok(steering(Math.min(a, b), y) <= steering(Math.max(a, b), y));
    // Halves round upwards on both sides.
    ok(Math.abs(steering(a, y) + steering(-a, y)) <= 1);
  }));
});

Deno.test("triggers are analogue, with slack at both ends", () => {
  const throttle = (pull) => controlsAfter(axis("rightTrigger", pull)).command().throttle;
  deepEqual([0.03, 0.41, 0.97].map(throttle), [0, 0.4 * TRIGGER_MAX, TRIGGER_MAX]);
  equal(controlsAfter(axis("leftTrigger", 1)).command().brake, TRIGGER_MAX);
});

Deno.test("losing the focus lets go of everything", async () => {
  await fc.assert(fc.property(fc.array(anyEvent, { size: "medium" }), (events) => {
    const controls = controlsAfter(...events, { kind: "focus", focused: false }, axis("leftY", 0));
    deepEqual(controls.command(), idleCommand());
  }));
});

Deno.test("unplugging lets go of the pad and not of the keyboard", async () => {
  await fc.assert(fc.property(fc.array(padEvent), (events) => {
    const controls = controlsAfter(key("KeyW"), ...events, { kind: "pad-removed", pad: PAD });
    deepEqual([controls.command(), controls.device], [
      command({ throttle: TRIGGER_MAX }),
      "keyboard",
    ]);
  }));
});

Deno.test("prompts follow the device last used, and a resting stick is not use", () => {
  equal(controlsAfter().device, "keyboard");
  equal(controlsAfter(button("a")).device, "pad");
  equal(controlsAfter(axis("leftX", 0.8)).device, "pad");
  equal(controlsAfter(button("a"), key("KeyW"), axis("leftX", 0.05)).device, "keyboard");
});
