// Who has which device, as people join and leave and pads come and go.

import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { MOST_PLAYERS } from "../../src/scene/mod.ts";
import { KEYS } from "../../src/window/mod.ts";
import { axis, button, key, plug, Sofa, tap, unplug } from "./sofa.ts";

const names = ({ seats }) => seats.players.map(({ device }) => device?.name);
const indices = (players) => players.map(({ index }) => index);
const steering = ({ seats }) => seats.players.map((player) => Math.sign(player.command().moveX));

/** Pads 1, 2 and so on, each joined in turn and then unplugged. */
function deserted(...pads) {
  const sofa = new Sofa();
  const { connected } = sofa.poll(...pads.map((details, index) => plug(index + 1, details)));
  for (const device of connected) sofa.seats.join(device);
  const { unplugged } = sofa.poll(...pads.map((_, index) => unplug(index + 1)));
  deepEqual(unplugged, sofa.seats.players);
  return sofa;
}

Deno.test("eight may join, once each, and those after a leaver move up", () => {
  const sofa = new Sofa();
  const { connected } = sofa.poll(...Array.from({ length: 9 }, (_, pad) => plug(pad)));
  const players = connected.map((device) => sofa.seats.join(device));
  deepEqual([sofa.seats.players.length, players[MOST_PLAYERS]], [MOST_PLAYERS, undefined]);
  sofa.seats.leave(players[0]);
  equal(sofa.seats.join(connected[1]), undefined);
  deepEqual(connected.slice(0, 3).map(({ hardware }) => hardware.light), [undefined, 0, 1]);
  equal(sofa.poll(button("a", 2)).presses[0].player, players[2]);
});

Deno.test("identical pads that return in the other order are known by serial, or else port", () => {
  const cases = [
    [{ serial: "A0:01", port: "1" }, { serial: "A0:02", port: "2" }, {
      serial: "a0-02",
      port: "1",
    }],
    [{ port: "1" }, { port: "2" }, { port: "2" }],
    [{ serial: "0", port: "1" }, { serial: "0", port: "2" }, { serial: "0", port: "2" }],
    [{ guid: "one" }, { guid: "other" }, { guid: "other" }],
  ];
  for (const [first, second, secondAgain] of cases) {
    const sofa = deserted(first, second);
    deepEqual(indices(sofa.poll(plug(3, secondAgain)).replugged), [1]);
    deepEqual(indices(sofa.poll(plug(4, { ...first, port: "9" })).replugged), [0]);
    sofa.poll(axis("leftX", 1, 3));
    deepEqual(steering(sofa), [0, 1]);
  }
});

Deno.test("of pads that cannot be told apart, the first to press takes the first seat", () => {
  const sofa = deserted({}, {});
  deepEqual(sofa.poll(plug(3), plug(4), axis("leftX", 1, 3)).replugged, []);
  const { replugged, presses } = sofa.poll(button("a", 4));
  deepEqual([indices(replugged), presses], [[0, 1], []]);
  deepEqual(steering(sofa), [0, 1]);
});

Deno.test("another pad takes a waiting seat, and its profile, only by pressing a button", () => {
  const sofa = deserted({ serial: "1", type: "ps4" });
  sofa.player.profile = "Ana";
  equal(sofa.player.legend.family, "playstation");
  deepEqual(sofa.poll(plug(2, { serial: "2" })).replugged, []);
  deepEqual(sofa.poll(button("x", 2)).replugged, [sofa.player]);
  deepEqual([sofa.player.device.profile, sofa.command().buttons], ["Ana", 0]);
  deepEqual(sofa.poll(plug(3, { serial: "1" })).replugged, []);
});

Deno.test("a lone player is told of losing only the pad in use", () => {
  const sofa = new Sofa();
  sofa.seats.fill(1);
  sofa.poll(plug(1), plug(2), button("a", 2));
  deepEqual([sofa.poll(unplug(1)).unplugged, sofa.poll(unplug(2)).unplugged], [[], [sofa.player]]);
  deepEqual([names(sofa), sofa.seats.secondKeyboard], [["Keyboard"], undefined]);
  deepEqual(sofa.poll(plug(3)).replugged, [sofa.player]);
});

Deno.test("fill deals pads first, even those found a moment later, but not once play begins", () => {
  const sofa = new Sofa();
  sofa.seats.fill(4);
  deepEqual(names(sofa), ["Keyboard (left)", "Keyboard (right)", undefined, undefined]);
  sofa.poll(plug(1, { name: "One" }));
  deepEqual(names(sofa), ["One", "Keyboard (left)", "Keyboard (right)", undefined]);
  deepEqual(indices(sofa.poll(key("KeyW"), plug(2, { name: "Two" })).replugged), [3]);
  deepEqual(names(sofa), ["One", "Keyboard (left)", "Keyboard (right)", "Two"]);
  sofa.seats.fill(3);
  deepEqual(names(sofa), ["One", "Two", "Keyboard"]);
});

Deno.test("a second player joins on the half that the first is not using", () => {
  for (const [used, joining, half] of [["KeyS", "M", "right"], ["ArrowDown", "Z", "left"]]) {
    const sofa = new Sofa();
    const first = sofa.seats.join(sofa.poll(...tap(key(used))).presses[0].device);
    equal(sofa.seats.secondKeyboard.legend.labels.confirm[0], joining);
    const [{ action, device, player }] = sofa.poll(key(`Key${joining}`)).presses;
    deepEqual([action, device.name, player], ["confirm", `Keyboard (${half})`, undefined]);
    const second = sofa.seats.join(device);
    equal(sofa.poll(key(used)).presses[0].player, first);
    sofa.poll(key("KeyA"), key("ArrowRight"));
    deepEqual(steering(sofa), half === "right" ? [-1, 1] : [1, -1]);
    sofa.seats.leave(first);
    deepEqual([names(sofa), second.index], [["Keyboard"], 0]);
  }
});

Deno.test("a key that the first player drives with is not offered for joining", () => {
  const sofa = new Sofa({ keyboard: { whole: { drift: ["KeyM"] } } });
  sofa.seats.join(sofa.controls.devices[0]);
  deepEqual(sofa.actions(key("KeyM")), []);
  equal(sofa.seats.secondKeyboard.legend.labels.confirm[0], "Z");
});

Deno.test("no key of a shared keyboard drives both boats or acts twice, or needs a number pad", () => {
  const sofa = new Sofa();
  sofa.seats.fill(2);
  const idle = JSON.stringify(sofa.command());
  for (const name of KEYS) {
    const actions = sofa.actions(...tap(key(name)));
    equal(new Set(actions).size, actions.length, name);
    ok(sofa.seats.players.filter((player) => JSON.stringify(player.command()) !== idle).length < 2);
  }
  for (const { legend } of sofa.seats.players) {
    for (const [input, [first]] of Object.entries(legend.labels)) {
      ok(first && !first.startsWith("Num"), input);
    }
  }
});

Deno.test("whoever starts typing on a shared keyboard has its Enter and Esc", () => {
  const sofa = new Sofa();
  sofa.seats.fill(2);
  sofa.poll(key("Space"));
  sofa.controls.isTyping = true;
  equal(sofa.poll(key("KeyL"), key("Enter")).presses[0].player, sofa.player);
});

Deno.test("whatever comes and goes, no device has two players or outlives its plug", async () => {
  const step = fc.tuple(fc.nat(5), fc.nat(9), fc.constantFrom("", "a", "b"));
  await fc.assert(
    fc.property(fc.array(step, { size: "large" }), (steps) => {
      const sofa = new Sofa();
      const { seats, controls } = sofa;
      const plugged = new Set();
      for (const [what, n, serial] of steps) {
        if (what < 2) {
          sofa.poll(plugged.delete(n) ? unplug(n) : plugged.add(n) && plug(n, { serial }));
        }
        if (what === 2) sofa.poll(...tap(button("a", n)));
        if (what === 3) seats.join(controls.editableDevices.at(n % 5) ?? controls.lastUsed);
        if (what === 4 && seats.players[n]) seats.leave(seats.players[n]);
        if (what === 5 && serial === "a") seats.fill(n);
        const held = seats.players.flatMap(({ device }) => device ?? []);
        equal(new Set(held).size, held.length);
        ok(held.every((device) => controls.devices.includes(device)));
        deepEqual(indices(seats.players), [...seats.players.keys()]);
      }
    }),
    { seed: 4 },
  );
});
