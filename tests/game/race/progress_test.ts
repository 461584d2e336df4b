import { deepEqual, equal, ok } from "node:assert/strict";
import { TRIGGER_MAX } from "../../../src/scene/mod.ts";
import {
  alone,
  autopilot,
  CALM,
  FIRST_COURSES,
  flatOut,
  IDLE,
  ofKind,
  player,
  put,
  run,
  runToEnd,
  started,
} from "../fixtures.ts";
import { near, within } from "../measure.ts";

const standing = (simulation, seat = 0) => simulation.scene().racers[seat].standing;

Deno.test("gates come in order, and the laps add up to the race", () => {
  const simulation = started(CALM, [player()], { laps: 2 });
  const events = runToEnd(simulation, autopilot(simulation));
  const lap = CALM.route.gates.map(({ index }) => index);
  deepEqual(ofKind(events, "gate").map(({ amount }) => amount), [...lap, ...lap, 0]);
  const [first] = ofKind(events, "lap");
  const { time, lastLapSeconds, bestLapSeconds } = standing(simulation);
  near(first.amount + lastLapSeconds, time);
  equal(bestLapSeconds, Math.min(first.amount, lastLapSeconds));
  equal(ofKind(events, "finish")[0].amount, time);
});

Deno.test("places change as boats pass", () => {
  const simulation = started(CALM, [player(), player()]);
  put(simulation, 0, { z: 20, x: 6 });
  put(simulation, 1, {});
  const places = () => [0, 1].map((seat) => standing(simulation, seat).place);
  deepEqual(places(), [2, 1]);
  run(simulation, 3, (seat) => seat === 0 ? flatOut() : IDLE);
  deepEqual(places(), [1, 2]);
});

Deno.test("shuttling over the line earns nothing", () => {
  const { simulation, progress, vehicle } = alone({ z: -295 });
  const events = [];
  for (let pass = 0; pass < 4; pass++) {
    events.push(...run(simulation, 9, flatOut(), () => vehicle.position[2] < -305));
    events.push(
      ...run(simulation, 9, { ...IDLE, brake: TRIGGER_MAX }, () => vehicle.position[2] > -295),
    );
    near(progress.metres, -5, 0.5);
  }
  deepEqual(events.map(({ kind }) => kind), ["gate"]);
  equal(progress.lap, 1);
});

Deno.test("a whole lap backwards earns nothing, and has to be made up", () => {
  for (const { track } of FIRST_COURSES) {
    const simulation = started(track, [player()], { laps: 1 });
    const [{ progress }] = simulation.racers;
    const events = [];
    let point = track.route.points[progress.point];
    for (let step = 0; step < 3 * track.route.points.length && progress.circuit > -2; step++) {
      point = point.previous;
      put(simulation, 0, { x: point.x, z: point.z, y: 9, speed: 20 });
      events.push(...run(simulation, 1 / 60));
    }
    deepEqual(events, []);
    within(progress.metres / track.route.lapMetres, -2.01, -2);
    const made = run(simulation, 100, autopilot(simulation));
    deepEqual([ofKind(made, "gate"), progress.lap], [[], 0]);
  }
});

Deno.test("going the wrong way is warned of, until the boat turns round", () => {
  const { simulation, vehicle } = alone({ heading: 180 });
  run(simulation, 0.5, flatOut());
  equal(standing(simulation).warning, null);
  run(simulation, 0.5, flatOut());
  equal(standing(simulation).warning, "wrong-way");
  run(simulation, 5, flatOut(1), () => vehicle.heading[1] < 0);
  ok(!standing(simulation).warning);
});
