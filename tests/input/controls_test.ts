// From window events to commands and actions.

import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { Button, idleCommand, STICK_MAX, TRIGGER_MAX } from "../../src/scene/mod.ts";
import { KEYS, US_KEY_LABELS } from "../../src/window/mod.ts";
import { PAD_AXES, PAD_BUTTONS } from "../../src/window/pads.ts";
import { axis, button, key, plug, released, Sofa, unplug } from "./sofa.ts";

const command = (fields) => ({ ...idleCommand(), ...fields });

function controlsAfter(...events) {
  const sofa = new Sofa();
  sofa.seats.fill(1);
  sofa.poll(plug(1), ...events);
  return sofa;
}

const steering = (x, y = 0) => controlsAfter(axis("leftX", x), axis("leftY", y)).command().moveX;

const position = fc.double({ min: -1, max: 1, noNaN: true });
const padEvent = fc.oneof(
  fc.tuple(fc.constantFrom(...PAD_BUTTONS), fc.boolean()).map((args) => button(...args)),
  fc.tuple(fc.constantFrom(...PAD_AXES), position).map((args) => axis(...args)),
);
const anyEvent = fc.oneof(
  padEvent,
  fc.tuple(fc.constantFrom(...KEYS), fc.boolean()).map((args) => key(...args)),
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
    controls.poll(released(press));
    deepEqual(controls.command(), idleCommand());
  }
});

Deno.test("a tap between two commands shows in exactly one", () => {
  for (const [press, expected] of DRIVING) {
    const controls = controlsAfter(press, released(press));
    deepEqual([controls.command(), controls.command()], [expected, idleCommand()]);
  }
});

Deno.test("opposite keys cancel, and one of two equal keys keeps holding", () => {
  equal(controlsAfter(key("ArrowLeft"), key("KeyD")).command().moveX, 0);
  const controls = controlsAfter(key("ArrowUp"), key("KeyW"));
  controls.command();
  controls.poll(key("KeyW", false));
  equal(controls.command().throttle, TRIGGER_MAX);
});

Deno.test("each action comes once, on the press", () => {
  const cases = [
    ["confirm", key("Enter"), key("NumpadEnter"), key("Space"), button("a")],
    ["cancel", key("Escape"), key("Backspace"), button("b")],
    ["option", key("Tab"), button("y")],
    ["pause", key("Escape"), key("KeyP"), button("start")],
    ["playOrStop", key("Space"), key("Enter"), key("Escape"), button("a"), button("start")],
    ["leave", key("KeyQ"), button("back")],
    ["restart", key("KeyR"), button("x")],
    ["camera", key("KeyC"), button("y")],
    ["follow", key("Tab"), button("rightBumper")],
    ["up", key("ArrowUp"), key("KeyW"), button("up"), axis("leftY", -1)],
    ["down", key("ArrowDown"), key("KeyS"), button("down"), axis("leftY", 1)],
    ["previous", key("ArrowLeft"), key("KeyA"), button("left"), axis("leftX", -1)],
    ["next", key("ArrowRight"), key("KeyD"), button("right"), axis("leftX", 1)],
    ["previousTab", key("PageUp"), key("KeyQ"), button("leftBumper")],
    ["nextTab", key("PageDown"), key("KeyE"), button("rightBumper")],
    ["fullscreen", key("F11")],
    ["debug", key("F3")],
  ];
  for (const [action, ...presses] of cases) {
    for (const press of presses) {
      const sofa = controlsAfter();
      deepEqual(sofa.actions(press).filter((given) => given === action), [action]);
      deepEqual(sofa.actions(released(press)), []);
    }
  }
  deepEqual(controlsAfter().actions({ kind: "quit" }), ["quit"]);
});

Deno.test("a chord replaces its plain key only while the modifier is down", () => {
  deepEqual(controlsAfter(key("AltLeft")).actions(key("Enter")), ["fullscreen"]);
  equal(controlsAfter(key("AltLeft"), key("AltLeft", false)).actions(key("Enter"))[0], "confirm");
  deepEqual(controlsAfter(key("ControlRight")).actions(key("KeyC")), ["quit"]);
  deepEqual(controlsAfter().actions(key("KeyC")), ["camera"]);
  const chords = [button("start"), button("leftStick")];
  deepEqual(controlsAfter(button("rightStick")).actions(...chords), ["fullscreen", "debug"]);
  deepEqual(controlsAfter().actions(...chords), ["pause", "playOrStop"]);
});

Deno.test("only a direction repeats, after a wait, until it is let go", () => {
  for (const press of [key("ArrowDown"), button("down"), axis("leftY", 1)]) {
    const sofa = controlsAfter(press, key("Enter"));
    deepEqual(sofa.wait(300), []);
    const repeats = sofa.wait(1000);
    ok(repeats.length > 5 && repeats.length < 15);
    ok(repeats.every(({ action, isRepeat }) => action === "down" && isRepeat));
    sofa.poll(released(press));
    deepEqual(sofa.wait(1000), []);
  }
});

Deno.test("a stick gives one direction at a time, and a wobble gives no more", () => {
  const sofa = controlsAfter();
  deepEqual(sofa.actions(axis("leftX", 0.7), axis("leftY", 0.7)), ["next"]);
  deepEqual(sofa.actions(axis("leftX", 0.4), axis("leftX", 0.6), axis("leftX", 0.4)), []);
  deepEqual(sofa.actions(axis("leftX", 0.1)), ["down"]);
});

Deno.test("a button held from a menu fires nothing until it is pressed again", () => {
  const cases = [[key("KeyR"), Button.rescue], [button("x"), Button.item]];
  for (const [press, bit] of cases) {
    const sofa = controlsAfter();
    const buttonsAfter = (...events) => sofa.poll(...events) && sofa.command().buttons;
    deepEqual([buttonsAfter(press, key("KeyW")), buttonsAfter()], [0, 0]);
    equal(sofa.command().throttle, TRIGGER_MAX);
    deepEqual([buttonsAfter(released(press)), buttonsAfter(press)], [0, bit]);
  }
});

Deno.test("while typing, letters type and only a few keys act", () => {
  const sofa = controlsAfter();
  const text = { kind: "text", text: "é" };
  equal(sofa.poll(text).typed, "");
  sofa.controls.isTyping = true;
  equal(sofa.poll(text, text).typed, "éé");
  deepEqual(sofa.actions(...["KeyW", "KeyQ", "KeyP", "Space", "Backspace"].map((k) => key(k))), []);
  deepEqual(sofa.actions(key("ArrowUp"), button("b")), ["up", "cancel"]);
  deepEqual(sofa.actions(key("ControlLeft"), key("KeyC")), ["quit"]);
});

Deno.test("a click is reported where it was made, and the pointer then catches up", () => {
  const sofa = controlsAfter();
  const click = { kind: "mouse-button", button: "left", down: true, x: 5, y: 6 };
  const rest = { isDown: false, rightClicked: false, wheel: 0, moved: true };
  const { pointer } = sofa.poll(click, released(click), { kind: "mouse-move", x: 50, y: 60 });
  deepEqual(pointer, { ...rest, x: 5, y: 6, clicked: true });
  deepEqual(sofa.poll().pointer, { ...rest, x: 50, y: 60, clicked: false });
  equal(sofa.poll().pointer.moved, false);
});

Deno.test("legends name each maker's buttons, and the layout's keys", () => {
  const legend = (type) => new Sofa().poll(plug(1, { type })).connected[0].legend;
  const firsts = ({ family, labels }) => [family, labels.confirm[0], labels.throttle[0]];
  deepEqual(["xbox", "ps5", "nintendo"].map(legend).map(firsts), [
    ["xbox", "A", "RT"],
    ["playstation", "✕", "R2"],
    ["nintendo", "A", "ZR"],
  ]);
  const sofa = controlsAfter(key("KeyW"));
  deepEqual(sofa.player.legend.labels.fullscreen, ["F11", "Alt+Enter"]);
  sofa.poll({ kind: "layout", labels: { ...US_KEY_LABELS, KeyW: "Z" } });
  deepEqual(sofa.player.legend.labels.throttle, ["↑", "Z"]);
});

Deno.test("a stick that wobbles round the point of pressing is one press", () => {
  const controls = controlsAfter();
  const pressed = [0.6, 0.66, 0.6, 0.66, 0.55, 0.3, 0.6].map((pull) => {
    controls.poll(axis("leftY", pull));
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
    const controls = controlsAfter(key("KeyW"), ...events, unplug(1));
    deepEqual([controls.command(), controls.player.device.kind], [
      command({ throttle: TRIGGER_MAX }),
      "keyboard",
    ]);
  }));
});

Deno.test("prompts follow the device last used, and a resting stick is not use", () => {
  const used = (...events) => controlsAfter(key("KeyW"), ...events).player.device.kind;
  deepEqual(
    [used(), used(axis("leftX", 0.12)), used(axis("rightX", 0.4))],
    Array(3).fill("keyboard"),
  );
  deepEqual([used(button("a")), used(axis("leftX", 0.4))], ["pad", "pad"]);
});
