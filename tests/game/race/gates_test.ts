import { deepEqual, ok } from "node:assert/strict";
import { groundSpeed } from "../../../src/game/vehicle/vehicle.ts";
import { BOATS } from "../../../src/game/boat/specs.ts";
import { clamp } from "../../../src/game/mod.ts";
import { raceSeconds } from "../../../src/game/race/clock.ts";
import {
  alone,
  autopilot,
  CALM,
  FIRST_COURSES,
  flatOut,
  GATE_HALF_WIDTH,
  ofKind,
  player,
  put,
  run,
  runToEnd,
  secondsUntil,
  started,
} from "../fixtures.ts";
import { between, forAll, near, within } from "../measure.ts";

const TOP_SPEED = BOATS.skipjack.topSpeedMetresPerSecond;

/** On the last lap of one, with only the line to come. */
function nearlyHome(pose) {
  const simulation = started(CALM, [player()], { laps: 1 });
  const [{ progress }] = simulation.racers;
  run(simulation, 200, autopilot(simulation), () => progress.lap === 1 && progress.gate === 8);
  put(simulation, 0, { speed: TOP_SPEED, ...pose });
  simulation.racers[0].vehicle.throttle = 1;
  return { simulation, progress, from: raceSeconds(simulation.clock) };
}

Deno.test("the finish is timed within the tick", () => {
  return forAll(12, { metres: between(1, 3) }, ({ metres }) => {
    const { simulation, progress, from } = nearlyHome({ z: -300 + metres });
    runToEnd(simulation, flatOut());
    near(progress.finishTime - from, metres / TOP_SPEED, 0.0005);
  });
});

Deno.test("missing the finish line adds the penalty to the time", () => {
  const { simulation, progress, from } = nearlyHome({ x: 25, z: -299 });
  runToEnd(simulation, flatOut());
  within(progress.finishTime - from, 2, 5);
});

Deno.test("a gate counts if any of the hull goes between its buoys", () => {
  for (const [wide, kind] of [[0.9, "gate"], [1.5, "gate-missed"]]) {
    const { simulation } = alone({ x: -GATE_HALF_WIDTH - wide, z: -290, speed: 29 });
    deepEqual(run(simulation, 1, flatOut()).map(({ kind }) => kind), [kind]);
  }
});

Deno.test("a missed gate is announced at once and counted, and the third disqualifies", () => {
  const { simulation, vehicle } = alone({ x: 25, z: -280, speed: 29 });
  const events = run(simulation, 60, flatOut(), () => vehicle.position[2] < -601);
  const missed = ofKind(events, "gate-missed");
  deepEqual(missed.map(({ amount }) => amount), [1, 2, 3]);
  missed.forEach(({ position }, gate) => near(position[2], CALM.route.gates[gate].z, 0.5));
  deepEqual(ofKind(events, "disqualified").map(({ tick }) => tick), [missed[2].tick]);
  const { status, missedGates } = simulation.scene().racers[0].standing;
  deepEqual([status, missedGates], ["disqualified", 3]);
});

/** Seconds from the gate before `gate` to the third after it, straight through `via` if given. */
function timeAcross(track, gate, via) {
  const simulation = started(track, [player()]);
  const [{ vehicle, progress }] = simulation.racers;
  const drive = autopilot(simulation, 0, { shortCutChance: 0 });
  const before = gate.arrivals[0].from;
  run(simulation, 200, drive, () => progress.lap > 0 && progress.gate === before.index);
  const goal = progress.metres + 450;
  const cut = () => {
    if (!via || progress.missedGates > 0 || progress.gate !== before.index) return drive();
    const [x, z] = [via[0] - vehicle.position[0], via[1] - vehicle.position[2]];
    return flatOut(
      clamp(4 * (z * vehicle.heading[0] - x * vehicle.heading[1]) / Math.hypot(x, z), -1, 1),
    );
  };
  const seconds = secondsUntil(simulation, cut, () => progress.metres > goal);
  return { seconds, isClean: progress.missedGates === 1 && progress.rescues === 0 };
}

// On the later courses one bot's runs differ by a second, which is more than a near miss loses.
for (const { name, track } of FIRST_COURSES) {
  Deno.test(`on ${name} every cut past a gate loses time`, () => {
    let cuts = 0;
    for (const gate of track.route.gates) {
      const honest = timeAcross(track, gate).seconds;
      for (const wide of [-25, -10, -3, 3, 10, 25]) {
        const via = gate.beside(Math.sign(wide) * gate.halfWidth + wide);
        if (track.terrain.heightAt(...via) > -1) continue;
        const { seconds, isClean } = timeAcross(track, gate, via);
        if (!isClean || seconds === Infinity) continue;
        within(seconds - honest, 0.3, 60, `the loss ${wide} m wide of gate ${gate.index}`);
        cuts++;
      }
    }
    ok(cuts > track.route.gates.length, `only ${cuts} cuts could be driven`);
  });
}

Deno.test("a penalty is served only once the boat has slowed to a crawl", () => {
  const { simulation, vehicle } = alone({ y: 30, speed: 35 });
  vehicle.penaltySeconds = 1;
  run(simulation, 3, flatOut(), () => vehicle.penaltySeconds < 1);
  within(groundSpeed(vehicle), 10, 13);
});
