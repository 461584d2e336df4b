import { deepEqual, equal, ok } from "node:assert/strict";
import { quat } from "gl-matrix";
import { CAR_NAMES } from "../../../src/game/mod.ts";
import {
  groundSpeed,
  headway,
  settleRotation,
  uprightness,
} from "../../../src/game/vehicle/vehicle.ts";
import { TRIGGER_MAX } from "../../../src/scene/mod.ts";
import { alone, box, flatOut, makeTrack, ofKind, run, secondsUntil } from "../fixtures.ts";
import { near, within } from "../measure.ts";
import { ASPHALT, braking, BRIDGE, DECK, driving, makeLand, PLAIN } from "./proving_ground.ts";

const lakeBed = (_, z) => Math.max(-4, Math.min(2, (Math.abs(z) - 30) * 0.15));
const LAKE = makeLand({ height: lakeBed });
const JUMP = makeLand({ solids: [box(0, 0, 10, 10, PLAIN + 1.3, 2.7)] });

Deno.test("a car that is dropped any way up is back on its wheels within two seconds", () => {
  for (const name of CAR_NAMES) {
    for (const turned of [[0, 0, 180], [0, 0, 95], [180, 0, 0], [90, 0, 0], [-100, 30, 140]]) {
      const { simulation, vehicle } = driving({}, ASPHALT, name);
      quat.fromEuler(vehicle.rotation, ...turned);
      settleRotation(vehicle);
      vehicle.position[1] += 2;
      deepEqual(ofKind(run(simulation, 2), "rescue"), []);
      ok(uprightness(vehicle) > 0.98, `${name} from ${turned}: ${uprightness(vehicle)}`);
      near(vehicle.position[1], PLAIN, 0.1);
    }
  }
});

Deno.test("a jump lands once, keeps its speed, and can be steered and cut short", () => {
  const [plain, steered, dived] = [{}, { moveX: 127 }, { moveY: 127 }].map((stick) => {
    const { simulation, vehicle } = driving({ z: 20, speed: 30 }, JUMP);
    secondsUntil(simulation, flatOut(), () => vehicle.airSeconds > 0.4);
    run(
      simulation,
      3,
      { ...flatOut(), ...stick },
      (events) => ofKind(events, "landing").length > 0,
    );
    const [x, , z] = vehicle.position;
    deepEqual(ofKind(run(simulation, 1, flatOut()), "landing"), []);
    ok(groundSpeed(vehicle) > 28);
    return { x, z };
  });
  within(plain.z, -50, -30);
  ok(steered.x > 0.3 && dived.z > plain.z + 0.4, JSON.stringify({ plain, steered, dived }));
});

Deno.test("every car climbs a steep hill from rest, and none climbs a cliff at speed", () => {
  const [hill, cliff] = [0.55, 1].map((slope) =>
    makeLand({ height: (_, z) => PLAIN + Math.max(0, -z) * slope, ground: "grass" })
  );
  for (const name of CAR_NAMES) {
    const climber = driving({ z: -10 }, hill, name);
    run(climber.simulation, 5, flatOut());
    ok(climber.vehicle.position[2] < -45, name);
    for (const heading of [0, 40, 75]) {
      const { simulation, vehicle } = driving({ x: -60, z: 8, heading, speed: 40 }, cliff, name);
      run(
        simulation,
        4,
        flatOut(-0.3),
        () => ok(vehicle.position[1] < PLAIN + 2, `${name} at ${heading}`),
      );
    }
  }
});

Deno.test("a car drives over a bridge and under it", () => {
  for (const name of CAR_NAMES) {
    const over = driving({ z: 40, speed: 14 }, BRIDGE, name);
    const cruise = () => ({ ...flatOut(), throttle: headway(over.vehicle) < 14 ? TRIGGER_MAX : 0 });
    const events = run(over.simulation, 9, cruise, () => over.vehicle.position[2] < -6);
    near(over.vehicle.position[1], DECK, 0.3);
    events.push(...run(over.simulation, 3, flatOut()));
    ok(over.vehicle.position[2] < -40);

    const under = driving({ x: -30, heading: 90, speed: 25 }, BRIDGE, name);
    events.push(
      ...run(under.simulation, 2, flatOut(), () => near(under.vehicle.position[1], PLAIN, 0.1)),
    );
    ok(under.vehicle.position[0] > 20);
    deepEqual(ofKind(events, "bump"), []);
  }
});

Deno.test("a boat passes under a bridge, unless it is too low", () => {
  const [high, low] = [3, 1].map((bottom) => {
    const track = makeTrack({ solids: [{ ...box(0, 0, 60, 8, bottom + 1), bottom }] });
    const { simulation, vehicle } = alone({ z: 30, speed: 25 }, track);
    run(simulation, 2, flatOut());
    return vehicle.position[2];
  });
  ok(high < -15 && low > 4);
});

Deno.test("a ceiling stops a car that leaps under it", () => {
  const { simulation, vehicle, spec } = driving({}, BRIDGE);
  vehicle.velocity[1] = 15;
  run(simulation, 2, undefined, () => ok(vehicle.position[1] + spec.heightMetres <= DECK - 0.599));
  deepEqual([vehicle.position[0], vehicle.position[2]], [0, 0]);
  near(vehicle.position[1], PLAIN, 0.02);
});

Deno.test("a car that drives up a bank under a bridge is wedged there, and can back out", () => {
  const height = (_, z) => PLAIN + Math.max(0, -z) * 0.3;
  const track = makeLand({ height, solids: [{ ...box(0, 0, 12, 60, DECK), bottom: DECK - 0.6 }] });
  for (const speed of [3, 30]) {
    const { simulation, vehicle } = driving({ z: 5, speed }, track);
    run(simulation, 3, flatOut(), () => near(vehicle.position[0], 0, 0.5));
    within(vehicle.position[2], -7, -5);
    near(vehicle.position[1], height(0, vehicle.position[2]), 0.2);
    run(simulation, 2, braking());
    ok(vehicle.position[2] > 3);
  }
});

Deno.test("a boat does not climb the steep sides of a convex hull", () => {
  const facets = [{ top: 6, slope: [0, -1.2] }];
  const track = makeTrack({ solids: [{ ...box(0, 0, 40, 20, 4), facets }] });
  const { simulation, vehicle } = alone({ z: 30, speed: 25 }, track);
  run(simulation, 5, flatOut(), () => ok(vehicle.position[2] > 7));
  near(vehicle.position[1], 0, 0.1);
});

Deno.test("lava blows a car up once, and then it is rescued", () => {
  const lava = (x, z) => Math.hypot(x - 40, z) < 12 ? "lava" : "asphalt";
  const { simulation, vehicle } = driving({ x: 40, z: 30, speed: 25 }, makeLand({ ground: lava }));
  const kinds = run(simulation, 3.5, flatOut()).map(({ kind }) => kind);
  deepEqual(kinds.filter((kind) => /explosion|rescue/.test(kind)), ["explosion", "rescue"]);
  ok(Math.abs(vehicle.position[0]) < 10 && headway(vehicle) > 15);

  const decked = makeLand({ ground: lava, solids: [box(40, 0, 8, 40, PLAIN + 0.3)] });
  const crossing = driving({ x: 40, z: 30, speed: 25 }, decked);
  deepEqual(ofKind(run(crossing.simulation, 3, flatOut()), "explosion"), []);
});

Deno.test("a car fords the shallows, but sinks in deep water and is rescued", () => {
  const ford = driving(
    { z: 50, speed: 25 },
    makeLand({ height: (x, z) => Math.max(-0.5, lakeBed(x, z)) }),
  );
  deepEqual(ofKind(run(ford.simulation, 8, flatOut()), "rescue"), []);
  ok(ford.vehicle.position[2] < -50);

  const { simulation, vehicle } = driving({ z: 50, speed: 25 }, LAKE);
  let lowest = Infinity;
  const events = run(simulation, 5, flatOut(), (events) => {
    lowest = Math.min(lowest, vehicle.position[1]);
    return ofKind(events, "rescue").length > 0;
  });
  ok(lowest < -1.2);
  deepEqual([ofKind(events, "splash").length, ofKind(events, "rescue").length], [1, 1]);
  ok(vehicle.position[1] > -0.5, "it is put back ashore");
});

Deno.test("the otter crosses a lake, changing once at each shore without a jolt", () => {
  const track = makeLand({ kind: "amphibious", height: lakeBed, ground: "sand" });
  for (const [speed, heading, throttle] of [[25, 0, 255], [0, 0, 70], [20, 35, 255]]) {
    const { simulation, vehicle, chassis } = driving(
      { x: -30, z: 42, speed, heading },
      track,
      "otter",
    );
    const forms = [0];
    let before = groundSpeed(vehicle);
    const events = run(simulation, 30, { ...flatOut(), throttle }, () => {
      if (chassis.isAfloat !== forms.at(-1)) forms.push(chassis.isAfloat);
      near(groundSpeed(vehicle), before, 0.5);
      before = groundSpeed(vehicle);
      if (Math.abs(vehicle.position[2]) < 1) {
        const { wetness, wheels } = simulation.scene().racers[0].motion;
        ok(wetness > 0 && wheels.contact === 0);
        within(vehicle.position[1], -0.55, -0.25);
      }
      return vehicle.position[2] < -40;
    });
    deepEqual(forms, [0, 1, 0]);
    ok(vehicle.position[2] < -40);
    equal(ofKind(events, "rescue").length + ofKind(events, "bump").length, 0);
  }
});
