import assert from "node:assert/strict";
import { DrawList, EVERYONE } from "../../src/scene/mod.ts";
import { drawEmblem, POWER_UP_NAMES } from "../../src/ui/emblems.ts";
import { Painter } from "../../src/ui/painter.ts";
import { LEGENDS, makeEvent, makeThreat } from "./fixtures.ts";
import { font } from "./reading.ts";
import { assertSays, assertSilent, race } from "./staging.ts";

Deno.test("every power-up's emblem differs in shape, and unknown names share one", () => {
  const shapesOf = (name) => {
    const painter = new Painter(font), shapes = [];
    const list = Object.assign(new DrawList(), { add: ({ x, y }) => shapes.push([x, y]) });
    painter.begin(list, { x: 0, y: 0, width: 960, height: 720 });
    drawEmblem(painter, name, 0, 0, 64);
    return shapes.join();
  };
  assert.equal(new Set([...POWER_UP_NAMES, "anchor"].map(shapesOf)).size, 13);
  assert.equal(shapesOf("anchor"), shapesOf("constructor"));
});

Deno.test("the slot spins when a crate fills it, then names and counts what it holds", () => {
  const { scene, hud, see } = race();
  scene.racers[0].item = { name: "triple-rockets", count: 3 };
  hud.notice([makeEvent("crate", 83.9, 0, 1)]);
  assertSilent(see(), "Triple");
  scene.seconds = 85;
  hud.notice([makeEvent("crate", 84.9, 0, 0)]);
  assertSays(see(), "<rocket><rocket><rocket> ×3 Triple Rockets");
  scene.racers[0].item = null;
  assertSilent(see(), "<rocket>", "Use power-up");
});

Deno.test("the item's button is taught for the first three pickups only", () => {
  const { scene, hud, see } = race();
  scene.racers[0].item = { name: "shield", count: 1 };
  const taught = [10, 20, 30, 40].map((seconds) => {
    hud.notice([makeEvent("crate", seconds, 0, 1)]);
    scene.seconds = seconds + 1;
    return see({ legend: LEGENDS.xbox }).says("LB Use power-up");
  });
  assert.deepEqual(taught, [true, true, true, false]);
});

Deno.test("a threat shows on its side of the boat, however the boat is turned", () => {
  const { scene: { racers: [racer] }, see } = race({ nextGates: [] });
  const side = (bearing) => {
    racer.threats = [makeThreat(racer, "rocket", bearing, 1)];
    const { x, y } = see().quads.find(({ text }) => text === "<rocket>");
    return x < 540 ? "left" : x > 740 ? "right" : y < 360 ? "ahead" : "behind";
  };
  const compass = [0, 1, 2, 3].map((quarters) => quarters * Math.PI / 2);
  assert.deepEqual(compass.map(side), ["ahead", "right", "behind", "left"]);
  racer.body.rotation = [0, -Math.SQRT1_2, 0, Math.SQRT1_2];
  assert.deepEqual(compass.map(side), ["left", "ahead", "right", "behind"]);
});

Deno.test("a threat gains chevrons as it nears, and those from one side share a badge", () => {
  const { scene: { racers: [racer] }, see } = race({ nextGates: [] });
  const chevrons = (...times) => {
    racer.threats = times.map((seconds) => makeThreat(racer, "rocket", 3, seconds));
    return see().quads.filter(({ text }) => text === "<chevron>").length;
  };
  assert.deepEqual([chevrons(4), chevrons(1.5), chevrons(0.5), chevrons(0.5, 4)], [1, 2, 3, 3]);
  assertSays(see(), "<rocket> ×2");
});

Deno.test("only things with a marker show on the minimap", () => {
  const { scene, see } = race();
  scene.things = ["ghost", null].map((marker) => ({ marker, body: { position: [9e3, 0, 0] } }));
  const [ghost, ...others] = see().quads.filter(({ text }) => /ghost|star/.test(text));
  assert.ok(ghost.x < 200 && ghost.y > 500 && others.length === 0);
});

Deno.test("events are announced briefly, to those whom they touch", () => {
  const NEWS = [
    ["good-start", 0, 2, "GREAT START"],
    ["trick", 0, 2, "DOUBLE TRICK"],
    ["trick", 0, 5, "5 TRICKS"],
    ["trick-failed", 0, 0, "BAD LANDING"],
    ["hit", 0, 1, "Hit by Marina"],
    ["hit", 0, EVERYONE, "OUCH"],
    ["hit", 1, 0, "You hit Marina"],
    ["blocked", 0, 5, "Sent by Kai"],
  ];
  for (const [kind, seat, amount, words] of NEWS) {
    const { scene, hud, see } = race();
    hud.notice([makeEvent(kind, 83.5, seat, amount)]);
    assertSays(see(), words);
    assertSilent(see({ seat: 2, watched: 2 }), words);
    scene.seconds = 87;
    assertSilent(see(), words);
  }
});
