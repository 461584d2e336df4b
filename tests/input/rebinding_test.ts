// Changing bindings and tuning, in the game and in the file.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import * as fc from "fast-check";
import * as v from "valibot";
import { BindingsFile } from "../../src/input/mod.ts";
import { Button, STICK_MAX } from "../../src/scene/mod.ts";
import { KEYS, PAD_BUTTONS } from "../../src/window/mod.ts";
import { axis, button, key, plug, Sofa, tap, unplug } from "./sofa.ts";

function alone(file?) {
  const sofa = new Sofa(file);
  sofa.seats.fill(1);
  const [pad] = sofa.poll(plug(1)).connected;
  return { sofa, pad, keyboard: sofa.controls.devices[0] };
}

function rebind(sofa, editor, input, press, how?) {
  const asking = editor.listen(input, how);
  deepEqual(sofa.actions(...tap(press)), []);
  return asking.outcome;
}

function buttonsOf(sofa, press) {
  sofa.poll();
  sofa.command();
  sofa.poll(...tap(press));
  return sofa.command().buttons;
}

Deno.test("a new key replaces or joins the old, and only the difference is saved", () => {
  const { sofa, keyboard } = alone();
  const editor = sofa.controls.edit(keyboard);
  deepEqual(rebind(sofa, editor, "rescue", key("KeyT")), { kind: "bound", message: "" });
  rebind(sofa, editor, "rescue", key("KeyY"), "add");
  deepEqual(sofa.file, { keyboard: { whole: { rescue: ["KeyT", "KeyY"] } } });
  deepEqual([buttonsOf(sofa, key("KeyT")), buttonsOf(sofa, key("KeyR"))], [Button.rescue, 0]);
  deepEqual(editor.rows.filter(({ isChanged }) => isChanged), [
    { input: "rescue", title: "Rescue", labels: ["T", "Y"], isChanged: true },
  ]);
  rebind(sofa, editor, "rescue", key("KeyR"));
  deepEqual(sofa.file, {});
});

Deno.test("a clash takes the control away, and swaps if that was the only one", () => {
  const { sofa, pad } = alone();
  const editor = sofa.controls.edit(pad);
  equal(rebind(sofa, editor, "drift", button("y")).message, `Y was in use. "Camera" is now RB.`);
  equal(
    rebind(sofa, editor, "lookBack", button("x")).message,
    `X was in use. "Use a power-up" is now LB.`,
  );
  equal(
    rebind(sofa, editor, "item", button("y"), "add").message,
    `Y was in use. "Drift and trick" is now not bound.`,
  );
  equal(rebind(sofa, editor, "drift", axis("rightY", -1)).kind, "bound");
  deepEqual(pad.legend.labels.drift, ["R stick ↑"]);
  editor.reset();
  deepEqual([sofa.file, pad.legend.labels.drift], [{}, ["RB"]]);
});

Deno.test("listening ends on Esc, Start, another's cancel, unplugging, or in time", () => {
  for (const event of [key("Escape"), button("start"), button("b", 2), unplug(1), undefined]) {
    const { sofa, pad } = alone();
    const asking = sofa.controls.edit(pad).listen("drift");
    deepEqual([sofa.actions(plug(2), key("KeyW"), button("a", 2)), asking.outcome], [
      [],
      undefined,
    ]);
    deepEqual(event ? sofa.actions(event) : sofa.wait(6000), []);
    deepEqual([asking.outcome.kind, sofa.file], [event ? "cancelled" : "timed-out", {}]);
    deepEqual(sofa.actions(key("ArrowUp")), ["up"]);
  }
});

Deno.test("half a keyboard cannot take the other half's key", () => {
  const { sofa } = alone();
  const editor = sofa.controls.edit(sofa.controls.editableDevices[1]);
  match(rebind(sofa, editor, "drift", key("ArrowUp")).message, /other half/);
  rebind(sofa, editor, "drift", key("KeyG"));
  deepEqual(sofa.file, { keyboard: { left: { drift: ["KeyG"] } } });
});

Deno.test("no rebinding changes the menus or loses the way into them", async () => {
  const press = fc.oneof(
    fc.constantFrom(...KEYS).map((name) => key(name)),
    fc.constantFrom(...PAD_BUTTONS).map((name) => button(name)),
  );
  const MENUS = ["confirm", "cancel", "up", "down", "previous", "next", "pause"];
  const ways = [
    ...["Enter", "Escape", "ArrowUp", "ArrowLeft"].map((name) => key(name)),
    ...["a", "b", "start", "down"].map((name) => button(name)),
  ];
  const menuActions = (sofa) =>
    ways.map((way) => sofa.actions(...tap(way)).filter((action) => MENUS.includes(action)));
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.nat(11), press, fc.boolean()), { size: "medium" }),
      (steps) => {
        const { sofa, pad, keyboard } = alone();
        for (const [row, press, adds] of steps) {
          const editor = sofa.controls.edit(press.kind === "key" ? keyboard : pad);
          rebind(sofa, editor, editor.rows[row].input, press, adds ? "add" : "replace");
        }
        deepEqual(menuActions(sofa), menuActions(alone().sofa));
        deepEqual(alone(sofa.file).pad.legend, pad.legend);
      },
    ),
    { seed: 4, numRuns: 40 },
  );
  const edited = alone({ pad: { Pad: { pause: ["a"], drift: ["start"] } } });
  deepEqual(menuActions(edited.sofa), menuActions(alone().sofa));
});

Deno.test("a profile's bindings lie over everyone's, and follow the player", () => {
  const { sofa, pad } = alone({ pad: { pad: { item: "Y", camera: [] } } });
  rebind(sofa, sofa.controls.edit(pad, "Ana"), "rescue", button("paddle1"));
  deepEqual(sofa.file.profiles, { Ana: { pad: { Pad: { rescue: ["paddle1"] } } } });
  const fired = () => ["y", "paddle1"].map((name) => buttonsOf(sofa, button(name)));
  deepEqual(fired(), [Button.item, 0]);
  sofa.player.profile = "ANA";
  deepEqual(fired(), [Button.item, Button.rescue]);
  sofa.player.profile = "constructor";
  deepEqual(fired(), [Button.item, 0]);
});

Deno.test("tuning changes the steering and its preview, and never the menus", () => {
  const { sofa, pad } = alone();
  const editor = sofa.controls.edit(pad);
  const steering = (x) => sofa.poll(axis("leftX", x)) && sofa.command().moveX;
  const usual = steering(0.4);
  editor.tune("sensitivity", 2);
  ok(steering(0.4) > usual);
  deepEqual([editor.stick.raw.x, Math.round(editor.stick.tuned.x * STICK_MAX)], [
    0.4,
    steering(0.4),
  ]);
  editor.tune("deadZone", 7);
  editor.tune("fullLock", 0.1 + 0.2);
  deepEqual(sofa.file.pad.Pad, { sensitivity: 2, deadZone: 0.5, fullLock: 0.3 });
  deepEqual([steering(0.4), sofa.actions(axis("leftX", 0.52)), steering(1)], [
    0,
    ["next"],
    STICK_MAX,
  ]);
});

Deno.test("the file takes names in any case, and names the field that is wrong", () => {
  const joystick = (changes) => ({ joystick: { Wheel: changes } });
  deepEqual(
    v.parse(BindingsFile, joystick({ up: ["HAT1UP", " Pedal2- "] })),
    joystick({ up: ["hat1Up", "pedal2-"] }),
  );
  const { issues } = v.safeParse(BindingsFile, {
    keyboard: { whole: { drift: ["keyq", "a"] } },
    pad: { Pad: { deadZone: 2, confirm: ["b"] } },
  });
  deepEqual(issues.map(v.getDotPath), [
    "keyboard.whole.drift.1",
    "pad.Pad.deadZone",
    "pad.Pad.confirm",
  ]);
});

Deno.test("the example in the manual is a bindings file that works", async () => {
  const manual = await Deno.readTextFile(new URL("../../docs/controls.md", import.meta.url));
  const sofa = new Sofa(JSON.parse(manual.match(/```json\n(.*?)```/s)[1]));
  const [wheel] =
    sofa.poll(plug(1, { type: "joystick", name: "Wheel", product: "1209:0001" })).connected;
  ok(wheel.isBound);
});

Deno.test("a file from before there were gears or thieves keeps its keys to itself", () => {
  const whole = {
    item: ["Space"],
    drift: ["ShiftRight"],
    camera: ["Digit2"],
    throttle: ["ShiftLeft"],
  };
  const { sofa, keyboard } = alone({ keyboard: { whole } });
  const { gearUp, gearDown, run, sneak } = keyboard.legend.labels;
  deepEqual([gearUp, gearDown, run.length, sneak], [["C"], ["1"], 1, ["E", "X"]]);
  sofa.command();
  sofa.poll(key("Space"), key("ShiftLeft"));
  const { buttons, throttle, moveY } = sofa.player.command(true);
  deepEqual([buttons, throttle, moveY], [Button.item, 0, STICK_MAX]);
});
