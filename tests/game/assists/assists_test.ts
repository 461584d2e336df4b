import { deepEqual, equal, ok } from "node:assert/strict";
import { groundSpeed, headway } from "../../../src/game/vehicle/vehicle.ts";
import { MISSED_GATE_LIMIT } from "../../../src/game/race/gates.ts";
import { Status } from "../../../src/game/race/status.ts";
import { Button, TRIGGER_MAX } from "../../../src/scene/mod.ts";
import { recklessDriver } from "../../support/matches.ts";
import {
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
  type Pose,
  put,
  run,
  seeds,
  started,
} from "../fixtures.ts";
import { within } from "../measure.ts";
import { assisted, expertSeconds, LEARNERS, learnersRace } from "./learner.ts";

function setDown(assists, pose: Pose, track = CALM) {
  const simulation = started(track, [assisted(assists)]);
  put(simulation, 0, pose);
  return { simulation, ...simulation.racers[0] };
}

/** Whether the steering assist makes any difference to what a command does. */
function isHelped(pose: Pose, command, seconds = 0.5, track = CALM): boolean {
  const [without, helped] = [false, true].map((steering) => {
    const { simulation } = setDown({ steering }, pose, track);
    run(simulation, seconds, command);
    return simulation.state.hash();
  });
  return without !== helped;
}

Deno.test("assists that are switched off change nothing", () => {
  const [plain, off] = [player(), assisted({})].map((seat) => {
    const simulation = onGrid(FIRST_COURSES[0].track, [seat, ...bots(3)]);
    run(simulation, 20, () => recklessDriver(1)(0, simulation.clock.tick));
    return simulation.state.hash();
  });
  equal(off, plain);
});

Deno.test("auto-accelerate gets away as a held throttle does, with no boost", () => {
  const held = onGrid(CALM, [player()]);
  const automatic = onGrid(CALM, [assisted({ autoAccelerate: true })]);
  run(held, 8, flatOut());
  deepEqual(ofKind(run(automatic, 8), "good-start"), []);
  deepEqual(automatic.racers[0].vehicle.position, held.racers[0].vehicle.position);
});

Deno.test("with auto-accelerate, a well-timed throttle still earns the best start", () => {
  const simulation = onGrid(CALM, [assisted({ autoAccelerate: true })]);
  run(simulation, 3.9);
  deepEqual(ofKind(run(simulation, 0.2, flatOut()), "good-start").map((e) => e.amount), [2]);
});

Deno.test("with every assist, the brake stops the boat and then reverses it", () => {
  const { simulation, vehicle } = setDown({ autoAccelerate: true, steering: true }, { speed: 28 });
  const events = run(simulation, 5, { ...IDLE, brake: TRIGGER_MAX });
  within(headway(vehicle), -10, -6);
  deepEqual(ofKind(events, "rescue"), []);
});

for (const { name, track } of FIRST_COURSES) {
  Deno.test(`on ${name}, the steering assist brings home those who never finish without it`, () => {
    for (const habits of [LEARNERS["small child"], LEARNERS["hands off"]]) {
      for (const seed of seeds(4)) {
        equal(learnersRace(track, habits, seed, false).status, "disqualified");
        const { status, rescues, time } = learnersRace(track, habits, seed, true);
        equal(status, "finished");
        within(rescues, 0, habits.swerveShare ? 6 : 0, "rescues");
        within(time, 190, 290, "seconds");
      }
    }
  });

  Deno.test(`on ${name}, an expert gains nothing by the assist and loses by each handicap`, () => {
    const seconds = (assists) => mean(seeds(4).map((seed) => expertSeconds(track, seed, assists)));
    const steps = [0, 1, 2, 3].map((handicap) => seconds({ handicap }));
    within(seconds({ steering: true }) / steps[0], 0.995, 1.005);
    within(steps[0], 160, 178, "seconds");
    for (const step of [1, 2, 3]) within(steps[step] / steps[step - 1], 1.02, 1.05);
  });
}

Deno.test("the steering assist helps only a boat that is leaving the channel", () => {
  ok(!isHelped({ x: 5, speed: 28 }, flatOut()));
  ok(!isHelped({ speed: 28 }, flatOut(0.1)));
  ok(isHelped({ x: 8, heading: 25, speed: 28 }, flatOut()));
});

Deno.test("the steering assist leaves a firm turn and a drift alone", () => {
  const leaving = { x: 8, heading: 25, speed: 28 };
  ok(!isHelped(leaving, flatOut(0.7)));
  ok(!isHelped(leaving, flatOut(0.3, Button.drift)));
});

Deno.test("the steering assist lets a boat cut straight to the gate, unless a rock is in the way", () => {
  const cutting = { x: 40, z: 100, heading: -5.7, speed: 28 };
  ok(!isHelped(cutting, flatOut(), 2));
  ok(isHelped(cutting, flatOut(), 2, makeTrack({ solids: [box(30, 0, 8, 8)] })));
});

Deno.test("the steering assist goes round a rock, and starts no drift in doing so", () => {
  const track = makeTrack({ solids: [box(8, 0, 10, 10)] });
  const bumps = [false, true].map((steering) => {
    const { simulation, vehicle } = setDown({ steering }, { x: 8, z: 90, speed: 28 }, track);
    const events = run(simulation, 5, flatOut(0, Button.drift), () => equal(vehicle.drift, 0));
    return ofKind(events, "bump").length;
  });
  ok(bumps[0] > 0);
  equal(bumps[1], 0);
});

Deno.test("the steering assist turns a boat round that faces the wrong way", () => {
  const { simulation, vehicle } = setDown({ steering: true }, { heading: 180 });
  run(simulation, 8, flatOut());
  ok(vehicle.heading[1] < -0.9 && groundSpeed(vehicle) > 25);
});

Deno.test("an assisted boat that is shut in is rescued", () => {
  const walls = [box(40, -4, 12, 2), box(40, 4, 12, 2), box(36, 0, 2, 12), box(44, 0, 2, 12)];
  const { simulation, progress } = setDown(
    { steering: true },
    { x: 40 },
    makeTrack({ solids: walls }),
  );
  run(simulation, 8, flatOut());
  equal(progress.rescues, 1);
});

Deno.test("the miss that would disqualify an assisted boat puts it back before the gate", () => {
  const { simulation, progress } = setDown({ steering: true }, { x: 25, z: -297, speed: 28 });
  progress.missedGates = MISSED_GATE_LIMIT - 1;
  const kinds = run(simulation, 4, flatOut()).map(({ kind }) => kind);
  deepEqual(kinds.filter((kind) => /rescue|gate/.test(kind)), ["rescue", "gate"]);
  equal(progress.status, Status.racing);
});

Deno.test("assisted boats roll back exactly, and their commands are left as they were given", () => {
  const seat = assisted({ autoAccelerate: true, steering: true, handicap: 2 });
  const [straight, rolled] = [1, 2].map(() => onGrid(FIRST_COURSES[1].track, [seat, seat]));
  const commands = ({ clock }) => (seat) => Object.freeze(recklessDriver(seat)(seat, clock.tick));
  for (let second = 0; second < 40; second++) {
    const saved = rolled.state.save();
    run(rolled, 0.5, flatOut(-0.4));
    rolled.state.restore(saved);
    for (const simulation of [straight, rolled]) run(simulation, 1, commands(simulation));
    equal(rolled.state.hash(), straight.state.hash());
  }
});
