import { deepEqual, equal, ok } from "node:assert/strict";
import { groundSpeed } from "../../../src/game/vehicle/vehicle.ts";
import { Button } from "../../../src/scene/mod.ts";
import {
  alone,
  autopilot,
  bots,
  box,
  CALM,
  FIRST_COURSES,
  flatOut,
  IDLE,
  makeTrack,
  mean,
  ofKind,
  onGrid,
  player,
  put,
  ring,
  run,
  runToEnd,
  secondsUntil,
  seeds,
  started,
} from "../fixtures.ts";
import { within } from "../measure.ts";

Deno.test("a bot's seat, an autopilot and the bot button all drive the same race", () => {
  const [seat] = bots(1);
  const drivers = [
    ["expert", () => IDLE],
    ["player", (simulation) => autopilot(simulation)],
    ["player", () => ({ ...IDLE, buttons: Button.bot })],
  ];
  const [first, ...others] = drivers.map(([driver, commands]) => {
    const simulation = onGrid(FIRST_COURSES[0].track, [{ ...seat, driver }]);
    run(simulation, 40, commands(simulation));
    return simulation.racers[0].vehicle.position;
  });
  deepEqual(others, [first, first]);
});

Deno.test("a bot slows for a hairpin, and makes its gate", () => {
  const gates = ring([[0, 0, 0], [0, -200, 0], [14, -214, 90], [28, -200, 180], [28, 100, 180], [
    14,
    114,
    270,
  ], [0, 100, 0]], 14);
  const simulation = started(makeTrack({ gates }), [player("barracuda")], { laps: 1 });
  const [{ vehicle, progress }] = simulation.racers;
  const drive = autopilot(simulation);
  run(simulation, 20, drive, () => vehicle.position[2] < -150);
  within(groundSpeed(vehicle), 28, 40, "speed on the straight");
  run(simulation, 20, drive, () => vehicle.position[2] < -200);
  within(groundSpeed(vehicle), 10, 24, "speed into the bend");
  runToEnd(simulation, drive);
  deepEqual([progress.missedGates, progress.rescues], [0, 0]);
});

Deno.test("bots steer round a rock on the route", () => {
  const track = makeTrack({ solids: [box(0, 0, 8, 8)] });
  for (const seed of seeds(12)) {
    const simulation = started(track, bots(1, seed), { seed });
    put(simulation, 0, { z: 150, speed: 29 });
    deepEqual(ofKind(run(simulation, 8), "bump"), []);
    ok(simulation.racers[0].vehicle.position[2] < -50);
  }
});

Deno.test("a bot passes a rival that is stopped or slow on its line, without touching", () => {
  for (const seed of seeds(12)) {
    for (const throttle of [0, 120]) {
      const simulation = started(CALM, [...bots(1, seed), player()], { seed });
      const [bot, rival] = simulation.racers.map(({ vehicle }) => vehicle);
      put(simulation, 0, { z: 280, speed: 29 });
      run(simulation, 3);
      const saved = simulation.state.save();
      run(simulation, throttle ? 3 : 1.5);
      const [x] = bot.position;
      simulation.state.restore(saved);
      put(simulation, 1, { x, z: bot.position[2] - (throttle ? 28 : 44), speed: throttle / 6 });
      deepEqual(ofKind(run(simulation, 6, { ...IDLE, throttle }), "bump"), [], `seed ${seed}`);
      ok(bot.position[2] < rival.position[2] - 5, `seed ${seed}`);
    }
  }
});

Deno.test("a bot gives room to a rival that leans on it", () => {
  const simulation = started(CALM, [{ ...player(), driver: "expert" }, player()]);
  const [bot] = simulation.racers.map(({ vehicle }) => vehicle);
  put(simulation, 0, { z: 200, speed: 29 });
  put(simulation, 1, { z: 200, x: -6, heading: 6, speed: 29 });
  deepEqual(ofKind(run(simulation, 3, flatOut()), "bump"), []);
  ok(bot.position[0] > 4);
});

Deno.test("a bot turns round, or backs off a wall, without a rescue", () => {
  const track = makeTrack({ solids: [box(25, 0, 4, 60)] });
  for (const pose of [{ heading: 180 }, { x: 20.7, heading: 90 }, { x: 20.7, heading: 120 }]) {
    const { simulation, vehicle, progress } = alone(pose, track);
    within(secondsUntil(simulation, autopilot(simulation), () => vehicle.position[2] < -50), 2, 8);
    equal(progress.rescues, 0);
  }
});

Deno.test("a bot that is walled in asks to be rescued", () => {
  const pen = [box(40, -12, 26, 2), box(40, 12, 26, 2), box(28, 0, 2, 26), box(52, 0, 2, 26)];
  const { simulation, vehicle, progress } = alone({ x: 40 }, makeTrack({ solids: pen }));
  within(secondsUntil(simulation, autopilot(simulation), () => vehicle.position[2] < -50), 4, 12);
  equal(progress.rescues, 1);
});

for (const { name, track } of FIRST_COURSES) {
  Deno.test(`bots on ${name} spread across the water, keep clear and change places`, () => {
    const races = seeds(4).map((seed) => {
      const simulation = onGrid(track, bots(8, seed), { seed });
      const events = runToEnd(simulation);
      const gates = ofKind(events, "gate");
      const spreads = track.route.gates.map((gate) => {
        const lanes = gates.filter(({ amount }) => amount === gate.index)
          .map(({ position: [x, , z] }) => gate.metresRight(x, z));
        return Math.max(...lanes) - Math.min(...lanes);
      });
      const finishes = ofKind(events, "finish");
      const startOrder = gates.slice(0, 8).map(({ seat }) => seat);
      return {
        spread: mean(spreads),
        bumps: ofKind(events, "bump").length,
        gap: finishes[7].amount - finishes[0].amount,
        moved: finishes.filter(({ seat }, place) => seat !== startOrder[place]).length,
      };
    });
    const usual = (figure) => mean(races.map((race) => race[figure]));
    within(usual("spread"), 10, 30, "metres between the outermost lines at a gate");
    within(usual("bumps"), 0, 40, "bumps");
    within(usual("gap"), 3, 12, "seconds from first to last");
    within(usual("moved"), 4, 8, "racers who finish out of starting order");
  });
}
