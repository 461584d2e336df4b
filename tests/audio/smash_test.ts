import { deepEqual, equal } from "node:assert/strict";
import { EVERYONE, GADGETS } from "../../src/scene/mod.ts";
import { car, event } from "./scenes.ts";
import { above, countBursts, rms } from "./signal.ts";
import { audible, Studio } from "./studio.ts";

const standsThatAre = (...states) => states.map((state) => ({ state }));

/** The player, in seat 0, defends. */
const game = (parts = {}, events = []) => ({
  racers: [car("hare"), car("bison")],
  events,
  smash: {
    round: 1,
    stage: "playing",
    secondsLeft: 60,
    scores: [0, 0],
    stands: standsThatAre("open", "waiting", "smashed"),
    cars: [{ team: 1, isAttacking: false }, { team: 0, isAttacking: true }],
    ...parts,
  },
});

/** What is said once things have come to that. */
function said(parts, events = []) {
  const studio = new Studio();
  studio.run(0.1, () => game());
  studio.run(1.5, () => game(parts, events));
  return studio.captions.map(({ text }) => text);
}

Deno.test("the announcer calls each turn of a game", () => {
  const lastStand = { stands: standsThatAre("open", "smashed") };
  deepEqual(said({}), []);
  deepEqual(said(lastStand, [event("stand-smashed", 0, 1)]), ["One stand left!"]);
  deepEqual(said({ round: 3, stands: standsThatAre("open") }), []);
  deepEqual(said({ stage: "break", round: 2 }), ["Sudden death!"]);
  deepEqual(said({ stage: "over", scores: [10, 20] }), ["The Rings win!"]);
  equal(said({ stage: "break" }, [event("round-over", 0, EVERYONE, 12)])[0], "A clean sweep!");
});

Deno.test("the clock ticks once in each of the last ten seconds, and stops with the round", () => {
  const ticks = (from, stage = "playing") =>
    countBursts(
      new Studio({ "clock-tick": 900 })
        .run(3, (seconds) => game({ stage, secondsLeft: from - seconds })).left,
    );
  deepEqual([ticks(11.5), ticks(10.2), ticks(5, "break")], [2, 3, 0]);
});

Deno.test("a stand is heard bursting from across the town, on its own side", () => {
  const events = [event("stand-smashed", 0, 1, 10, [150, 0, 0])];
  const { left, right } = new Studio({ "stand-burst": 300 }).run(0.2, () => game({}, events));
  above(rms(right), 0.003);
  above(rms(right), 2 * rms(left));
});

Deno.test("each power-up has its own sound", () => {
  const clips = ["ram-fitted", "oil-spilt", "put-down"];
  const used = (_, index) => audible(clips, () => game({}, [event("gadget-used", 0, 0, index)]));
  deepEqual(GADGETS.map(used), [[], ...clips.map((clip) => [clip])]);
});
