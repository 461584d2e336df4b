import assert from "node:assert/strict";
import { LEGENDS, makeEvent, makeExtras } from "./fixtures.ts";
import { assertSays, assertSilent, clickOn, race } from "./staging.ts";

Deno.test("a trial shows the best medal still in reach and the ghost, and no place", () => {
  const { scene, see } = race({}, 1);
  const { trial } = makeExtras(scene);
  assertSays(see({ trial }), "SILVER 1:30.000", "GHOST 1:35.500");
  assertSilent(see({ trial }), "GOLD", "1st", "You");
  scene.raceSeconds = 111;
  assertSilent(see({ trial }), "<ribbon>");
});

Deno.test("a split flashes with its sign, and only just after it was taken", () => {
  const { scene, see } = race({}, 1);
  const { trial } = makeExtras(scene);
  assertSays(see({ trial }), "AHEAD –0.412");
  trial.split.deltaSeconds = 1.5;
  assertSays(see({ trial }), "BEHIND +1.500");
  for (scene.seconds of [80, 90]) assertSilent(see({ trial }), "BEHIND");
});

Deno.test("elimination names the last still racing, and warns the player who is", () => {
  const { scene, hud, see, read } = race();
  scene.secondsToDrop = 3.2;
  scene.racers[7].standing.status = "eliminated";
  hud.notice([makeEvent("eliminated", 83.5, 7)]);
  assertSays(see(), "Coral drops out in 4 s", "Finn is out");
  assertSays(see({ seat: 6, watched: 6 }), "YOU ARE LAST", "OVERTAKE");
  assertSays(see({ seat: 7 }), "ELIMINATED", "8th place");
  assertSays(read(), "Finn Reef Runner Eliminated");
});

Deno.test("a replay keeps its bar when paused or over, and teaches no driving", () => {
  const { scene, see } = race({ warning: "wrong-way" });
  const { replay } = makeExtras(scene, "Trackside");
  scene.raceSeconds = 1;
  for (scene.phase of ["racing", "over"]) {
    const frame = see({ replay: { ...replay, paused: true } });
    assertSays(frame, "1:24 / 3:24 1/4× Trackside You", "Space Play", "Tab Follow", "Q Leave");
    assertSilent(frame, "Throttle", "Rescue");
  }
  assertSays(
    see({ replay, legend: LEGENDS.xbox }),
    "A Pause",
    "RB Follow",
    "Y Camera",
    "Back Leave",
  );
});

Deno.test("the mouse works each of a replay's prompts, and its timeline", () => {
  const { scene, hud, see } = race();
  const { quads } = see({ replay: makeExtras(scene).replay });
  const letters = quads.filter(({ text }) => text.length === 1);
  const spelt = letters.map(({ text }) => text).join("");
  const find = (word) => letters[spelt.lastIndexOf(word)];
  const click = ({ x, y }) => clickOn(hud, x, y);
  assert.deepEqual(
    ["Pause", "Seek", "Speed", "Follow", "Camera", "Leave"].map(find).map(click),
    ["playOrStop", "next", "down", "follow", "camera", "leave"],
  );
  const arrows = quads.filter(({ text, y }) => text === "<arrow>" && y > 600);
  assert.deepEqual(arrows.map(click), ["previous", "next", "up", "down"]);
  assert.equal(Math.round(click({ x: 640, y: find("1:24").y + 24 }).seconds), 102);
  assert.equal(click({ x: 640, y: 300 }), undefined);
});

Deno.test("seeking back takes news away", () => {
  const { scene, hud, see } = race();
  const { replay } = makeExtras(scene);
  const at = (seconds) => (scene.seconds = seconds, see({ replay }));
  hud.notice([makeEvent("hit", 84, 1, 0)]);
  assertSays(at(84.1), "DIRECT HIT");
  assertSilent(at(83.9), "DIRECT HIT");
});

Deno.test("the debug panel gives the costs, and a bot's state goes with its name", () => {
  const { scene, see } = race();
  const { debug } = makeExtras(scene, "dodging");
  const [x, , z] = scene.racers[0].body.position;
  scene.racers[1].body.position = [x, 0, z - 20];
  assertSays(see({ debug }), "Frame 16.7 ms", "Draw calls 42", "Triangles 98765", "Marina dodging");
  assertSilent(see(), "dodging", "Frame");
});
