import assert from "node:assert/strict";
import { Painter } from "../../src/ui/painter.ts";
import { drawKeys, drawPrompts, keysFor, keysWidth } from "../../src/ui/prompts.ts";
import { LEGENDS, makeLegend } from "./fixtures.ts";
import { font, look } from "./reading.ts";
import { assertSays, assertSilent, race } from "./staging.ts";

function paint(draw) {
  const painter = new Painter(font);
  const viewport = { x: 0, y: 0, width: 960, height: 720 };
  return look({ draw: (list) => (painter.begin(list, viewport), draw(painter)) });
}

Deno.test("the lessons follow rebinding and the keyboard's layout, and skip what is unbound", () => {
  const { scene, see } = race();
  Object.assign(scene, { raceSeconds: -2, phase: "countdown" });
  const frame = see({ legend: makeLegend("keyboard", { throttle: "Z", left: "Ф", right: "ß" }) });
  assertSays(frame, "Z Throttle Ф ß Steer");
  assertSilent(frame, "Brake", "drift", "Camera");
});

Deno.test("a prompt is left out if what must be held is unbound, and an empty strip is not drawn", () => {
  const prompts = [{ inputs: ["item"], holding: "back", label: "Backwards" }];
  const legend = makeLegend("xbox", { item: "X" });
  assert.deepEqual(paint((painter) => drawPrompts(painter, prompts, legend)).quads, []);
});

Deno.test("directions of one stick or D-pad are one picture, and arrow keys are not", () => {
  const steer = { inputs: ["left", "right"] }, seek = { inputs: ["previous", "next"] };
  assert.deepEqual(keysFor(steer, LEGENDS.xbox), ["Stick ←→"]);
  assert.deepEqual(keysFor(seek, LEGENDS.xbox), ["←→"]);
  assert.deepEqual(keysFor(seek, LEGENDS.keyboard), ["←", "→"]);
  const mixed = makeLegend("xbox", { left: "Stick ←", right: "R stick →" });
  assert.deepEqual(keysFor(steer, mixed), ["Stick ←", "R stick →"]);
});

Deno.test("each family's buttons are drawn as its own", () => {
  const drawn = (family, ...labels) => paint((painter) => drawKeys(painter, labels, 0, 0, family));
  assertSays(drawn("playstation", ..."✕○□△"), "<padCross><padCircle><padSquare><padTriangle>");
  const colours = (family) =>
    new Set([..."ABXY"].map((label) => drawn(family, label).quads[0].floats.slice(16, 19).join()));
  assert.deepEqual([colours("xbox").size, colours("nintendo").size], [4, 1]);
  assert.equal(drawn("xbox", "←").text, "<playerCross>");
  assert.equal(drawn("keyboard", "←", "Alt+Enter").text, "<arrow>Alt+Enter");
  assert.equal(drawn("nintendo", "RS++").text, "RS++");
  assert.equal(drawn("joystick", "Hat 2 ←").text, "Hat2left");
});

Deno.test("keys take the width that was promised", () => {
  const labels = ["A", "Space", "Ctrl+C", "Stick ←→", "↑", "R3", "Axis 2+"];
  paint((painter) => {
    const taken = drawKeys(painter, labels, 0, 0, "xbox");
    assert.ok(Math.abs(taken - keysWidth(painter, labels)) < 1e-9);
  });
});
