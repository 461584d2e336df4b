import assert from "node:assert/strict";
import { LEGENDS, makeExtras } from "./fixtures.ts";
import { assertSays, assertSilent, clickOn, race } from "./staging.ts";

function finish({ racers }, ...times) {
  times.forEach((time, seat) => Object.assign(racers[seat].standing, { status: "finished", time }));
}

Deno.test("the results give the winner's time, gaps and the reason for no time", () => {
  const { scene, read } = race({}, 4);
  finish(scene, 184.2, 185.45);
  scene.racers[2].standing.status = "unfinished";
  scene.racers[3].standing.status = "disqualified";
  assertSays(read(), "1 You Reef Runner 3:04.200 1:01.204", "+1.250", "Unfinished", "Disqualified");
});

Deno.test("the headline tells a lone player their place, and several who won", () => {
  const { scene, read } = race({}, 4);
  finish(scene, 180, 181, 182, 183);
  assertSays(read(), "YOU WIN!");
  assertSays(read({ seats: [2] }), "3rd PLACE");
  scene.racers[0].name = "Зоя";
  assertSays(
    read({ seats: [1, 0] }),
    "ЗОЯ WINS!",
    "1 <playerSquare> 2 Зоя",
    "2 <playerCircle> 1 Marina",
  );
  assertSays(read({ seats: [1, 2] }), "RESULTS");
  scene.racers[0].name = "W".repeat(24);
  assertSays(read({ seats: [1, 0] }), "PLAYER 2 WINS!");
  assertSays(read({ seats: [1, 0], players: [2, 1, 0] }), "PLAYER 3 WINS!");
});

Deno.test("a page prompts only for what has a label, and the mouse finds each prompt", () => {
  const { pages, read } = race();
  const viewport = { x: 100, y: 50, width: 800, height: 600 };
  const frame = read({ viewport, confirmLabel: "Again", leaveLabel: "Quiz" });
  assertSays(frame, "Enter Again Q Quiz");
  const [again, quiz] = ["g", "z"].map((letter) =>
    frame.quads.findLast(({ text }) => text === letter)
  );
  assert.equal(clickOn(pages, again.x, again.y), "confirm");
  assert.equal(clickOn(pages, quiz.x, quiz.y), "leave");
  assert.equal(clickOn(pages, quiz.x, quiz.y - 40), undefined);
  assert.equal(clickOn(pages, quiz.x + 40, quiz.y), undefined);

  assertSays(read({ confirmLabel: "Again", legend: LEGENDS.playstation }), "<padCross> Again");
  assertSilent(read({ viewport }), "Enter", "Again", "Quiz");
  assert.equal(clickOn(pages, again.x, again.y), undefined);
});

Deno.test("the results have no best lap after one lap, and no misses where nobody missed", () => {
  const { scene, read } = race({ missedGates: 1 });
  assertSays(read(), "TIME BEST LAP MISSED");
  scene.laps = 1;
  assertSays(read(), "TIME MISSED");
  scene.racers[0].standing.missedGates = 0;
  assertSilent(read(), "BEST LAP", "MISSED", "1:01.204");
});

Deno.test("a page slides in if the race was seen to end", () => {
  const { scene, pages, read } = race();
  pages.standBy(scene);
  scene.seconds += 0.02;
  assertSilent(read(), "Finn");
  for (const _ of [1, 2]) scene.seconds += 0.45, read();
  assertSays(read(), "Finn");
});

Deno.test("a trial ends with its medal, and the time in order among the targets", () => {
  const { scene, read } = race({ status: "finished", time: 90 }, 1);
  const { trial } = makeExtras(scene);
  assertSays(read({ trial }), "SILVER MEDAL", "Gold 1:10.000 +20.000 You 1:30.000", "Bronze 1:50");
  Object.assign(scene.racers[0].standing, { status: "disqualified", time: null });
  assertSays(read({ trial }), "NO MEDAL", "Bronze 1:50.000 – You Disqualified");
});

Deno.test("a trial for several names the winner, and gives each their own time and medal", () => {
  const { scene, read } = race({}, 3);
  finish(scene, 69, 100, 120);
  scene.racers[0].name = "Ana";
  const frame = read({ trial: makeExtras(scene).trial, seats: [0, 1, 2] });
  assertSays(
    frame,
    "ANA WINS!",
    "Ana 1:09.000 Gold",
    "Marina 1:40.000 Bronze",
    "Νικόλαος 2:00.000 –",
  );
});

Deno.test("the records mark in words the new entries and those from earlier rules", () => {
  const { scene, read } = race();
  const { records } = makeExtras(scene);
  const frame = read({ records, page: "records" });
  assertSays(
    frame,
    "TOP TEN",
    "2 Words Wasp 3:01.000 2027-01-04 NEW",
    "2027-01-04 Old rules",
    "10 –",
  );
  const both = read({ records: { ...records, newIndices: [1, 0] }, page: "records" });
  assertSays(both, "NEW RECORD!", "3:00.000 2027-01-04 NEW", "3:01.000 2027-01-04 NEW");
  assertSilent(read({ records }), "Wasp");
});

Deno.test("the cup lists points in its own order, and the podium leaves the middle clear", () => {
  const { scene, read } = race();
  const { cup } = makeExtras(scene);
  assertSays(read({ cup, page: "cup" }), "race 2 of 4", "1 Finn Reef Runner +7 17 2 Coral");
  const podium = read({ cup, page: "podium" });
  assertSays(podium, "CUP WINNERS", "1st Finn 17 points 2nd Coral 16 points 3rd Kai 15 points");
  assert.deepEqual(podium.quads.filter(({ top, bottom }) => bottom > 140 && top < 560), []);
  assertSays(read({ cup, page: "podium", seats: [0, 7] }), "FINN WINS THE CUP!");
});
