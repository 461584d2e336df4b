import assert from "node:assert/strict";
import { Race } from "../../../src/game/mod.ts";
import { bots, COURSES, IDLE, ofKind, player, run } from "../fixtures.ts";

function elimination(seats, laps = 2) {
  const setup = { mode: "elimination", course: "test", seed: 3, laps, items: [], seats };
  return new Race(setup, COURSES[0].track);
}

for (const [count, laps] of [[3, 2], [8, 2], [24, 1]]) {
  Deno.test(`of ${count}, last place drops out when the clock says, until two race for the line`, () => {
    const simulation = elimination(bots(count), laps);
    const dropped = [];
    let before = simulation.scene();
    const events = run(simulation, Infinity, IDLE, (events) => {
      const now = simulation.scene();
      for (const { seat } of ofKind(events, "eliminated")) {
        const racing = now.racers.filter(({ standing }) => standing.status === "racing").length;
        assert.equal(before.secondsToDrop, 1 / 60);
        assert.equal(now.racers[seat].standing.place, racing + 1);
        const metres = (racer) => simulation.racers[racer].progress.metres;
        const rivals = [...now.racers.keys()].filter((other) => !dropped.includes(other));
        assert.equal(metres(seat), Math.min(...rivals.map(metres)));
        dropped.push(seat);
      }
      before = now;
      return simulation.isOver;
    });

    const ticks = ofKind(events, "eliminated").map(({ tick }) => tick);
    assert.equal(ticks.length, count - 2);
    assert.ok(new Set(ticks.slice(1).map((tick, index) => tick - ticks[index])).size <= 1);
    const { racers } = simulation.result();
    assert.deepEqual(racers.slice(0, 2).map(({ status }) => status), ["finished", "finished"]);
    assert.deepEqual(
      racers.slice(2).map(({ name, status, time }) => [name, status, time]),
      dropped.toReversed().map((seat) => [simulation.setup.seats[seat].name, "eliminated", null]),
    );
    assert.equal(before.secondsToDrop, null);
  });
}

Deno.test("a player who never moves is the first out, and the race still ends", () => {
  const simulation = elimination([player(), ...bots(3)], 1);
  const events = run(simulation, 200, IDLE, () => simulation.isOver);
  assert.equal(ofKind(events, "eliminated")[0].seat, 0);
  assert.ok(simulation.isOver);
});
