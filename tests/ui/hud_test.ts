import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Hud } from "../../src/ui/mod.ts";
import { Chart } from "../../src/ui/hud/chart.ts";
import { standingsWindow } from "../../src/ui/hud/standings.ts";
import { makeEvent, makeExtras, makeScene, makeThreat, makeView, onRoute } from "./fixtures.ts";
import { font, look } from "./reading.ts";
import { assertSays, assertSilent, map, race } from "./staging.ts";

Deno.test("the instruments show place, lap, times, speed and missed gates", () => {
  const frame = race({ missedGates: 2, bestLapSeconds: 59.5 }).see();
  assertSays(frame, "1st/8", "/3 2 LAP", "1:20.000", "LAST 1:01.204", "BEST 0:59.500", "97 km/h");
  assertSays(frame, "MISSED <cross><cross>");
  assertSilent(frame, "<cross><cross><cross>", "SLIPSTREAM", "Throttle");
});

Deno.test("the countdown names the course, counts to GO and teaches this device's controls", () => {
  const { scene, see } = race();
  const at = (raceSeconds, device = "keyboard") => {
    Object.assign(scene, { raceSeconds, phase: raceSeconds < 0 ? "countdown" : "racing" });
    return see({ device });
  };
  assertSays(at(-3.5), "CORAL BAY", "3 laps", "<arrow> W Throttle", "Space Hold in a turn");
  // Raised text is drawn twice: its shadow, then its face.
  assertSays(at(-2.5), "boost 33");
  assertSays(at(-0.01), "boost 11");
  assertSays(at(0), "GO!");
  assertSays(at(1, "pad"), "RT Throttle", "RB Hold");
  assertSays(at(-2, "pad"), "just after 1", "Y Camera", "Look back", "Back Rescue");
  assertSays(at(7), "Space + <arrow> <arrow> <arrow> Roll and flip");
  assertSays((at(-3), see({ modeTitle: "Time trial" })), "Time trial 3 laps");
  assertSilent(at(1, "pad"), "GO!", "CORAL", "Space");
});

Deno.test("a lap is announced from its tick, briefly, and only to its racer", () => {
  const { scene, hud, see } = race({ lap: 3 });
  hud.notice([makeEvent("lap", 84.5)]);
  assertSilent(see(), "LAST LAP");
  scene.seconds = 85;
  assertSays(see(), "LAST LAP!", "1:01.204");
  assertSilent(see({ seat: 1, watched: 1 }), "Lap time");
  scene.seconds = 90;
  assertSilent(see(), "LAST LAP");
});

Deno.test("a missed gate's penalty outranks a warning, which offers a rescue", () => {
  const penalised = race({ warning: "wrong-way", penaltySeconds: 2.44, missedGates: 1 }).see();
  assertSays(penalised, "GATE MISSED", "2.4 s");
  assertSilent(penalised, "WRONG WAY");
  assertSays(race({ warning: "wrong-way" }).see(), "WRONG WAY", "R Rescue");
  assertSays(race({ warning: "off-course" }).see(), "OFF COURSE");
});

Deno.test("a player who is out is told why, whom they watch and how long is left", () => {
  const finished = race({ status: "finished", time: 79, place: 2 });
  finished.scene.secondsLeft = 28.2;
  const frame = finished.see({ watched: 1 });
  assertSays(frame, "FINISH!", "2nd in 1:19.000", "WATCHING Marina", "TIME LEFT 29 s");

  const { hud, see } = race({ status: "disqualified", missedGates: 3 });
  hud.notice([makeEvent("disqualified", 83)]);
  assertSays(see({ watched: 1 }), "DISQUALIFIED");
});

Deno.test("the place pops when it is seen to change, and is at rest in a lone still", () => {
  const height = ({ quads }) => {
    const numeral = quads.find((quad) => quad.text === "2" && quad.x < 150 && quad.y < 100);
    return numeral.bottom - numeral.top;
  };
  const atRest = height(race({ place: 2 }).see());
  const { scene, see } = race();
  see();
  scene.racers[0].standing.place = 2;
  const heights = [84.02, 84.3, 84.6].map((seconds) => (scene.seconds = seconds, height(see())));
  assert.ok(heights[0] > 1.2 * atRest);
  assert.equal(heights[2], atRest);
});

Deno.test("the next gate is marked in view, and pointed to from the edge on its side", () => {
  const { see } = race({ nextGates: [8] }, 1);
  const marks = (x, depth) =>
    see({ project: () => ({ x, y: 300, depth }) }).quads
      .filter(({ text }) => text === "<chevron>" || text === "<arrow>")
      .map(({ text, x }) => [text, x < 80 ? "left" : x > 1200 ? "right" : Math.round(x)]);
  assert.deepEqual(marks(700, 50), [["<chevron>", 700]]);
  assert.deepEqual(marks(-300, 50), [["<arrow>", "left"]]);
  assert.deepEqual(marks(700, -50), [["<arrow>", "right"]]);
});

Deno.test("the results give the winner's time, gaps and the reason for no time", () => {
  const { scene, see } = race({ status: "finished", time: 184.2 }, 4);
  scene.phase = "over";
  Object.assign(scene.racers[1].standing, { status: "finished", time: 185.45 });
  scene.racers[2].standing.status = "unfinished";
  scene.racers[3].standing.status = "disqualified";
  assertSays(see(), "1 You Reef Runner 3:04.200 1:01.204", "+1.250", "Unfinished", "Disqualified");
  assertSays(see(), "Enter Race again Q Quit");
  assertSays(see({ device: "pad" }), "A Race again Back Quit");
});

Deno.test("the pause card shows the current device's buttons", () => {
  const { see } = race();
  assertSays(see({ paused: true }), "Esc Resume R Restart Q Quit");
  assertSays(see({ paused: true, device: "pad" }), "Start Resume X Restart Back Quit");
});

Deno.test("the standings hold the leader and the player, in order, for any field", () => {
  for (let count = 1; count <= 24; count++) {
    const order = [...Array(count).keys()];
    for (const focus of order) {
      const rows = standingsWindow(order, focus);
      assert.deepEqual(rows, order.filter((place) => rows.includes(place)));
      assert.equal(rows.length, Math.min(count, 5));
      assert.ok(rows.includes(0) && rows.includes(focus));
    }
  }
});

Deno.test("the chart shows land, sea and route where they are, painted once per density", () => {
  const chart = new Chart(map);
  const { image } = chart.sprite(2);
  const colourAt = (point) => {
    const [x, y] = chart.locate(...point).map((units) => units * 2);
    const at = 4 *
      (Math.floor(y + image.height / 2) * image.width + Math.floor(x + image.width / 2));
    return [...image.rgba.subarray(at, at + 3)];
  };
  const [land, sea] = [colourAt([60, 0]), colourAt([180, 0])];
  assert.ok(land[1] > land[2] && sea[2] > sea[1]);
  assert.deepEqual(colourAt(onRoute(0.25)), [255, 255, 255]);
  assert.equal(chart.sprite(2).image, image);
});

Deno.test("the middle of the screen is clear while racing", () => {
  const { scene, see } = race({ penaltySeconds: 2, nextGates: [] }, 1);
  scene.secondsLeft = 5;
  const inMiddle = (quad) => quad.right > 260 && quad.left < 1020 && quad.bottom > 180;
  assert.deepEqual(see().quads.filter(inMiddle), []);
});

Deno.test("nothing leaves its viewport, whatever the shape, the field or the moment", async () => {
  const hud = new Hud(font, map, "The Very Long And Winding Straits Of Somewhere Far Away");
  const situation = fc.record({
    viewport: fc.record({
      x: fc.nat(2000),
      y: fc.nat(2000),
      width: fc.integer({ min: 320, max: 3840 }),
      height: fc.integer({ min: 240, max: 2160 }),
    }),
    racers: fc.integer({ min: 1, max: 24 }),
    name: fc.oneof(fc.constant("W".repeat(40)), fc.string({ unit: "grapheme" })),
    raceSeconds: fc.constantFrom(-4, -3, -1.5, 0, 2, 80, 3600),
    over: fc.boolean(),
    paused: fc.boolean(),
    watched: fc.nat(),
    device: fc.constantFrom("keyboard", "pad"),
    warning: fc.constantFrom(null, "wrong-way", "off-course"),
    gate: fc.nat(map.gates.length - 1),
    bearing: fc.integer({ min: 0, max: 6 }),
    page: fc.constantFrom("results", "records", "cup", "podium"),
    extras: fc.subarray(["trial", "replay", "notice", "debug"]),
  });
  const staysInside = fc.property(situation, ({ racers, name, raceSeconds, over, ...rest }) => {
    const { warning, gate, viewport, bearing, extras, ...view } = rest;
    const phase = over ? "over" : raceSeconds < 0 ? "countdown" : "racing";
    const scene = { ...makeScene(racers), raceSeconds, seconds: raceSeconds + 4, phase };
    Object.assign(scene, { secondsLeft: 10, secondsToDrop: 4 });
    const all = makeExtras(scene, name);
    for (const extra of ["records", "cup", ...extras]) view[extra] = all[extra];
    for (const racer of scene.racers) {
      racer.name = name;
      racer.item = { name, count: 3 };
      racer.threats = [makeThreat(racer, "rocket", bearing, 0.2)];
      Object.assign(racer.standing, { warning, nextGates: [gate] });
      Object.assign(racer.motion, { boost: 1, boostLevel: 3, slipstream: 1 });
    }
    const watched = view.watched % racers;
    for (const quad of look(hud, makeView(scene, { ...view, viewport, watched })).quads) {
      assert.ok(quad.floats.every(Number.isFinite));
      // The pause veil's soft edge lies half a pixel outside.
      assert.ok(quad.left > viewport.x - 1 && quad.right < viewport.x + viewport.width + 1);
      assert.ok(quad.top > viewport.y - 1 && quad.bottom < viewport.y + viewport.height + 1);
    }
  });
  await fc.assert(staysInside, { seed: 4, numRuns: 300 });
});
