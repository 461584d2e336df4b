import assert from "node:assert/strict";
import { Chart } from "../../src/ui/hud/chart.ts";
import { standingsWindow } from "../../src/ui/hud/standings.ts";
import { LEGENDS, makeEvent, onRoute } from "./fixtures.ts";
import { assertSays, assertSilent, map, race } from "./staging.ts";

Deno.test("the instruments show place, lap, times, speed and missed gates", () => {
  const frame = race({ missedGates: 2, bestLapSeconds: 59.5 }).see();
  assertSays(frame, "1st/8", "/3 2 LAP", "1:20.000", "LAST 1:01.204", "BEST 0:59.500", "97 km/h");
  assertSays(frame, "MISSED <cross><cross>");
  assertSilent(frame, "<cross><cross><cross>", "SLIPSTREAM", "Throttle");
});

Deno.test("the countdown names the course, counts to GO and teaches this device's controls", () => {
  const { scene, see } = race();
  const at = (raceSeconds, legend = LEGENDS.keyboard) => {
    Object.assign(scene, { raceSeconds, phase: raceSeconds < 0 ? "countdown" : "racing" });
    return see({ legend });
  };
  assertSays(at(-3.5), "CORAL BAY", "3 laps", "<arrow> W Throttle", "Space Hold in a turn");
  // Raised text is drawn twice: its shadow, then its face.
  assertSays(at(-2.5), "boost 33");
  assertSays(at(-0.01), "boost 11");
  assertSays(at(0), "GO!");
  assertSays(at(1, LEGENDS.xbox), "RT Throttle", "RB Hold");
  assertSays(at(-2, LEGENDS.xbox), "just after 1", "Y Camera", "Look back", "Back Rescue");
  assertSays(at(7), "Space + <arrow> <arrow> <arrow> Roll and flip");
  assertSays((at(-3), see({ modeTitle: "Time trial" })), "Time trial · 3 laps");
  assertSilent(at(1, LEGENDS.xbox), "GO!", "CORAL", "Space");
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
  assert.ok(heights[0] > 1.15 * atRest);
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

Deno.test("speed and distance follow the chosen units", () => {
  const { see } = race({ nextGates: [8] }, 1);
  const project = () => ({ x: -300, y: 300, depth: 50 });
  const [metric, imperial] = ["metric", "imperial"].map((units) =>
    see({ project, preferences: { units, textScale: 1 } })
  );
  assertSays(imperial, "60 mph");
  const [, metres] = metric.text.match(/<arrow>(\d+)m$/),
    [, yards] = imperial.text.match(/(\d+)yd$/);
  assert.ok(Math.abs(yards * 0.9144 - metres) < 1);
});

Deno.test("the standings hold the leader and the player, in order, for any field", () => {
  for (let count = 1; count <= 24; count++) {
    const order = [...Array(count).keys()];
    for (const [focus, most] of order.flatMap((place) => [[place, 3], [place, 5]])) {
      const rows = standingsWindow(order, focus, most);
      assert.deepEqual(rows, order.filter((place) => rows.includes(place)));
      assert.equal(rows.length, Math.min(count, most));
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
