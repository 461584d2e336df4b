import assert from "node:assert/strict";
import { GROUND_NAMES } from "../../src/scene/mod.ts";
import { Chart } from "../../src/ui/hud/chart.ts";
import { gateCentre } from "../../src/ui/hud/view.ts";
import { Hud } from "../../src/ui/mod.ts";
import { LEGENDS, makeEvent, makeScene, makeView, PREFERENCES } from "./fixtures.ts";
import { font, look } from "./reading.ts";
import { assertSays, assertSilent, map } from "./staging.ts";

/** The player faces north, and the next checkpoint is so far to the east and north. */
function rally(east = 0, north = 100) {
  const scene = { ...makeScene(), laps: 1 };
  const [racer] = scene.racers;
  const [x, z] = gateCentre(map.gates[3]);
  racer.body.position = [x - east, 0, z + north];
  racer.motion.wheels = { gear: 3, revs: 0.5, contact: 1, skid: 0, ground: "asphalt" };
  const hud = new Hud(font, map, "Pinewood Pass", "rally");
  return { scene, racer, hud, see: (overrides?) => look(hud, makeView(scene, overrides)) };
}

const named = ({ quads }, text) => quads.findLast((quad) => quad.text === text);

Deno.test("a rally counts checkpoints, and says how far the next one is", () => {
  const { see, scene, racer } = rally(30, 40);
  assertSays(see(), "50 m", "/12 2");
  assertSays(see({ preferences: { ...PREFERENCES, units: "imperial" } }), "55 yd");
  assertSilent(see(), "MISSED", "LAP");
  scene.laps = 3;
  racer.standing.nextGates = [0];
  assertSays(see(), "LAP 2/3", "/12 11");
});

Deno.test("the arrow points to the checkpoint, whichever side that is on", () => {
  for (const [east, north] of [[0, 90], [70, 70], [90, 0], [-60, -60], [-90, 10]]) {
    const [, , , , , , downX, downY] = named(rally(east, north).see(), "<arrow>").floats;
    // It lies on the ground, so up and down are foreshortened.
    const off = Math.atan2(-downX, downY) - Math.atan2(east, north);
    assert.ok(Math.cos(off) > 0.95, `${east}, ${north}`);
  }
});

Deno.test("the arrow makes way for a banner, and goes when lava ends the run", () => {
  const { see, hud, scene, racer } = rally();
  const usual = named(see(), "<arrow>").y;
  hud.notice([makeEvent("hit", scene.seconds - 0.5, 0, 1)]);
  assert.ok(named(see(), "<arrow>").y > usual + 80);
  racer.standing.status = "eliminated";
  hud.notice([makeEvent("eliminated", scene.seconds - 0.1)]);
  assertSays(see(), "BURNT OUT");
  assertSilent(see({ legend: LEGENDS.unbound }), "<arrow>", "ELIMINATED");
});

Deno.test("the arrow warns of deep water and lava on its line, unless the route crosses them", () => {
  const { scene, racer } = rally();
  const [x, , z] = racer.body.position;
  const see = (changes, view?) =>
    look(new Hud(font, { ...map, legs: [], ...changes }, "", "rally"), makeView(scene, view));
  const dry = { heights: map.heights.map(() => 3) };
  const ground = { cells: new Uint8Array(4).fill(GROUND_NAMES.indexOf("lava")), samples: 2 };
  assertSays(see({}), "Deep water: go round");
  assertSays(see({ ...dry, ground }, { canSwim: true }), "Lava: go round");
  assertSilent(see(dry), "go round");
  assertSilent(see({}, { canSwim: true }), "go round");
  assertSilent(see({ legs: [[[x + 3, z], [x + 3, z - 100]]] }), "go round");
});

Deno.test("a driver who stays in trouble is shown the way out", () => {
  const { see, scene, racer: { motion } } = rally();
  const prompts = ["Reverse", "Throttle", "Change up", "Change down"];
  const after = (seconds) => {
    see({ manualGears: 5 });
    scene.seconds += seconds;
    return prompts.filter(see({ manualGears: 5 }).says);
  };
  assert.deepEqual(after(2), []);
  motion.wheels.revs = 1;
  assert.deepEqual([after(1), after(1)], [[], ["Change up"]]);
  motion.wheels.gear = 5;
  assert.deepEqual(after(2), []);
  motion.wheels.revs = 0.2;
  assert.deepEqual(after(2), ["Change down"]);
  motion.velocity = [0, 0, 0];
  assert.deepEqual([after(1), after(1)], [[], ["Reverse"]]);
  motion.throttle = 0;
  assert.deepEqual(after(2), ["Throttle"]);
});

Deno.test("the tilted map turns with the car, and is for wheels only", () => {
  const { see, racer } = rally();
  const preferences = { ...PREFERENCES, minimap: "tilted" };
  const dartTurn = (overrides?) => {
    const [, , , , rightX, rightY] = named(see(overrides), "<dart>").floats;
    return Math.round(Math.atan2(rightY, rightX) / Math.PI * 180);
  };
  racer.body.rotation = [0, -Math.SQRT1_2, 0, Math.SQRT1_2];
  assert.deepEqual([dartTurn(), dartTurn({ preferences })], [90, 0]);
  assert.ok(see({ preferences }).quads.every(({ floats }) => floats.every(Number.isFinite)));
  delete racer.motion.wheels;
  assert.equal(dartTurn({ preferences }), 90);
});

Deno.test("a chart with no gates is fitted to its walls, and shows them and the painted ground", () => {
  const square = (x, z, half) =>
    [[-1, -1], [1, -1], [1, 1], [-1, 1]].map((
      [east, south],
    ) => [x + east * half, z + south * half]);
  const cells = Uint8Array.from(
    { length: 101 * 101 },
    (_, at) => GROUND_NAMES.indexOf(at % 101 > 50 ? "lava" : "grass"),
  );
  const chart = new Chart({
    ...map,
    heights: map.heights.map(() => 3),
    ground: { cells, samples: 101 },
    walls: [square(-80, -80, 10), square(80, 80, 10)],
    legs: [],
    gates: [],
  });
  const { image } = chart.sprite(1);
  const [wall, grass, lava] = [[-80, -80], [-50, 20], [50, 20]].map((point) => {
    const [x, y] = chart.locate(...point);
    const at = Math.floor(y + image.height / 2) * image.width + Math.floor(x + image.width / 2);
    const rgb = [...image.rgba.subarray(4 * at, 4 * at + 3)];
    return "rgb"[rgb.indexOf(Math.max(...rgb))];
  });
  assert.deepEqual([wall, grass, lava], ["b", "g", "r"]);
  assert.ok(chart.locate(90, 90)[0] > 0.4 * chart.width);
});

Deno.test("a car's dial shows its gear, and only a manual driver is taught to change it", () => {
  const { see, scene, racer } = rally();
  scene.raceSeconds = 7;
  racer.motion.wheels.gear = -1;
  const gears = ({ quads }) => quads.filter(({ text }) => text === "R").length;
  const reversing = gears(see());
  racer.motion.wheels.gear = 2;
  assert.equal(reversing - gears(see()), 1);
  assertSays(see({ manualGears: 5 }), "Change gear");
  assertSilent(see(), "Change gear");
});

Deno.test("the gear's badge turns red only where there is a higher gear to change to", () => {
  const { see, scene, racer } = rally();
  const isRed = (gear, revs) => {
    Object.assign(racer.motion.wheels, { gear, revs });
    const look = (manualGears) =>
      see({ legend: LEGENDS.unbound, manualGears }).quads.map((it) => [...it.floats]);
    return `${look(5)}` !== `${look(undefined)}`;
  };
  assert.deepEqual([-1, 1, 4, 5].map((gear) => isRed(gear, 1)), [false, true, true, false]);
  assert.ok(!isRed(2, 0.6));
  scene.raceSeconds = -1;
  assert.ok(!isRed(1, 1));
});
