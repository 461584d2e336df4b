import assert from "node:assert/strict";
import { makeEvent, makeExtras } from "./fixtures.ts";
import { assertSays, assertSilent, race } from "./staging.ts";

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

Deno.test("a trial ends with its medal, and the time in order among the targets", () => {
  const { scene, see } = race({ status: "finished", time: 90 }, 1);
  const { trial } = makeExtras(scene);
  scene.phase = "over";
  assertSays(see({ trial }), "SILVER MEDAL", "Gold 1:10.000 +20.000 You 1:30.000", "Bronze 1:50");
  Object.assign(scene.racers[0].standing, { status: "disqualified", time: null });
  assertSays(see({ trial }), "NO MEDAL", "Bronze 1:50.000 – You Disqualified");
});

Deno.test("elimination names the last still racing, and warns the player who is", () => {
  const { scene, hud, see } = race();
  scene.secondsToDrop = 3.2;
  scene.racers[7].standing.status = "eliminated";
  hud.notice([makeEvent("eliminated", 83.5, 7)]);
  assertSays(see(), "Coral drops out in 4 s", "Finn is out");
  assertSays(see({ seat: 6, watched: 6 }), "YOU ARE LAST", "OVERTAKE");
  assertSays(see({ seat: 7 }), "ELIMINATED", "8th place");
  scene.phase = "over";
  assertSays(see(), "Finn Reef Runner Eliminated");
});

Deno.test("the records mark in words the new entry and those from earlier rules", () => {
  const { scene, see } = race();
  const { records } = makeExtras(scene);
  scene.phase = "over";
  const frame = see({ records, page: "records", confirmLabel: "Next" });
  assertSays(frame, "2 Words Wasp 3:01.000 2027-01-04 NEW", "3:02.000 2027-01-04 Old rules");
  assertSays(frame, "10 –", "Enter Next");
  assertSilent(see({ records }), "Wasp");
});

Deno.test("the cup lists points in its own order, and the podium leaves the middle clear", () => {
  const { scene, see } = race();
  const { cup } = makeExtras(scene);
  scene.phase = "over";
  assertSays(see({ cup, page: "cup" }), "race 2 of 4", "1 Finn Reef Runner +7 17 2 Coral");
  const podium = see({ cup, page: "podium" });
  assertSays(podium, "1st Finn 17 points 2nd Coral 16 points 3rd Kai 15 points");
  assert.deepEqual(podium.quads.filter(({ top, bottom }) => bottom > 140 && top < 560), []);
});

Deno.test("a replay keeps its bar when paused or over, and teaches no driving", () => {
  const { scene, see } = race({ warning: "wrong-way" });
  const { replay } = makeExtras(scene, "Trackside");
  scene.raceSeconds = 1;
  for (scene.phase of ["racing", "over"]) {
    const frame = see({ replay, paused: true });
    assertSays(frame, "1:24 / 3:24 1/4× Trackside You", "Space Play", "Tab Racer", "Q Quit");
    assertSilent(frame, "PAUSED", "Throttle", "Rescue", "Race again");
  }
  assertSays(see({ replay, device: "pad" }), "A Pause", "RB Racer", "Y Camera", "Back Quit");
});

Deno.test("seeking back takes news away", () => {
  const { scene, hud, see } = race();
  const { replay } = makeExtras(scene);
  const at = (seconds) => (scene.seconds = seconds, see({ replay }));
  hud.notice([makeEvent("hit", 84, 1, 0)]);
  assertSays(at(84.1), "DIRECT HIT");
  assertSilent(at(83.9), "DIRECT HIT");
});

Deno.test("a notice shows over the results too, and then goes", () => {
  const { scene, see } = race();
  const { notice } = makeExtras(scene, "Replay saved");
  scene.phase = "over";
  assertSays(see({ notice }), "Replay saved");
  scene.seconds = notice.atSeconds - 0.01;
  assertSays(see({ notice }), "Replay saved");
  scene.seconds += 5;
  assertSilent(see({ notice }), "Replay saved");
});

Deno.test("the debug panel gives the costs, and a bot's state goes with its name", () => {
  const { scene, see } = race();
  const { debug } = makeExtras(scene, "dodging");
  const [x, , z] = scene.racers[0].body.position;
  scene.racers[1].body.position = [x, 0, z - 20];
  assertSays(see({ debug }), "Frame 16.7 ms", "Draw calls 42", "Triangles 98765", "Marina dodging");
  assertSilent(see(), "dodging", "Frame");
});
