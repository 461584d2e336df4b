import { deepEqual, equal, ok } from "node:assert/strict";
import { raceSeconds } from "../../../src/game/race/clock.ts";
import {
  autopilot,
  bots,
  CALM,
  flatOut,
  IDLE,
  ofKind,
  onGrid,
  player,
  put,
  run,
  runToEnd,
  started,
} from "../fixtures.ts";
import { near, within } from "../measure.ts";

const statuses = (simulation) => simulation.result().racers.map(({ status }) => status);

Deno.test("the countdown goes 3, 2, 1, 0, and nobody moves before it ends", () => {
  const simulation = onGrid(CALM, [player(), ...bots(3)]);
  const places = () =>
    simulation.racers.map(({ vehicle }) => [vehicle.position[0], vehicle.position[2]]);
  const grid = places();
  equal(simulation.scene().phase, "countdown");
  const counts = ofKind(run(simulation, 4, flatOut(1)), "countdown");
  deepEqual(counts.map(({ tick, amount }) => [tick / 60, amount]), [[1, 3], [2, 2], [3, 1], [
    4,
    0,
  ]]);
  deepEqual(places(), grid);
  run(simulation, 0.5, flatOut());
  equal(simulation.scene().phase, "racing");
  places().forEach(([, z], seat) => ok(z < grid[seat][1] - 1));
});

Deno.test("30 s after the first player finishes, the rest are ranked by progress", () => {
  const simulation = started(CALM, ["a", "b", "c"].map((name) => ({ ...player(), name })), {
    laps: 1,
  });
  put(simulation, 0, { x: 30, z: 100 });
  put(simulation, 1, { x: 30, z: -100 });
  const drive = autopilot(simulation, 2);
  runToEnd(simulation, (seat) => seat === 2 ? drive() : IDLE);
  const { racers } = simulation.result();
  near(raceSeconds(simulation.clock) - racers[0].time, 30, 1 / 60);
  deepEqual(racers.map(({ name }) => name), ["c", "b", "a"]);
  deepEqual(statuses(simulation), ["finished", "unfinished", "unfinished"]);
});

Deno.test("a race that no player finishes ends at a generous limit that grows with the laps", () => {
  const [one, three] = [1, 3].map((laps) => {
    const simulation = started(CALM, [player(), ...bots(1)], { laps });
    runToEnd(simulation);
    deepEqual(statuses(simulation), ["finished", "unfinished"]);
    within(raceSeconds(simulation.clock) / simulation.result().racers[0].time, 3, 6);
    return raceSeconds(simulation.clock);
  });
  ok(three > 2 * one);
});

Deno.test("bots alone race until the last is home, however late", () => {
  const simulation = started(CALM, bots(2), { laps: 1 });
  simulation.racers[1].vehicle.penaltySeconds = 90;
  runToEnd(simulation);
  const [first, last] = simulation.result().racers;
  ok(last.time > first.time + 40);
  near(raceSeconds(simulation.clock), last.time, 1 / 60);
});

Deno.test("the bots race on after the only player is disqualified", () => {
  const simulation = started(CALM, [player(), ...bots(2)], { laps: 1 });
  put(simulation, 0, { x: 30, z: -290 });
  runToEnd(simulation, flatOut());
  deepEqual(statuses(simulation), ["finished", "finished", "disqualified"]);
});

Deno.test("the result stands while the boats cruise on", () => {
  const simulation = started(CALM, bots(3), { laps: 1 });
  runToEnd(simulation);
  const { racers } = simulation.result();
  run(simulation, 120);
  deepEqual(simulation.result().racers, racers);
});
