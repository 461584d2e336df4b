import { equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { groundSpeed, uprightness } from "../../../src/game/vehicle/vehicle.ts";
import { GRAVITY_METRES_PER_SECOND_SQUARED } from "../../../src/game/vehicle/vehicle.ts";
import { HULL_POINTS } from "../../../src/game/vehicle/hull.ts";
import { BOAT_NAMES } from "../../../src/game/mod.ts";
import { Button } from "../../../src/scene/mod.ts";
import {
  alone,
  CALM,
  flatOut,
  IDLE,
  makeTrack,
  mean,
  ofKind,
  RAMP,
  run,
  secondsUntil,
} from "../fixtures.ts";
import { between, forAll, near, within } from "../measure.ts";

const SWELL = makeTrack({ swell: 1.8 });

Deno.test("every boat settles level on calm water, held up at six or more points", () => {
  ok(HULL_POINTS >= 6);
  for (const name of BOAT_NAMES) {
    const { simulation, vehicle } = alone({ y: 1 }, CALM, name);
    vehicle.rollRate = vehicle.pitchRate = 2;
    run(simulation, 5);
    equal(vehicle.wetness, 1);
    for (const offset of [vehicle.position[1], vehicle.ahead[1], vehicle.right[1]]) {
      near(offset, 0, 0.002);
    }
  }
});

Deno.test("a dropped boat falls for the square root of 2h/g, and splashes", () => {
  const { simulation, vehicle } = alone({ y: 9.24 });
  equal(GRAVITY_METRES_PER_SECOND_SQUARED, 18);
  near(secondsUntil(simulation, IDLE, () => vehicle.wetness > 0), 1, 0.04);
  equal(ofKind(simulation.events.list(), "splash").length, 1);
});

Deno.test("a boat at rest rises, pitches and rolls with the surface under it", () => {
  const { simulation, vehicle } = alone({ heading: 45 }, SWELL);
  run(simulation, 2);
  const samples = [];
  run(simulation, 20, IDLE, () => {
    const [x, y, z] = vehicle.position;
    const water = ([east, , south], metres) =>
      SWELL.waterHeight(x + east * metres, z + south * metres, simulation.clock.tick / 60);
    const slope = (axis) => (water(axis, 1) - water(axis, -1)) / 2;
    near(y, water(vehicle.ahead, 0), 0.15, "height");
    near(vehicle.ahead[1], slope(vehicle.ahead), 0.06, "pitch");
    near(vehicle.right[1], slope(vehicle.right), 0.07, "roll");
    samples.push([y, vehicle.ahead[1], vehicle.right[1]]);
  });
  [0.9, 0.1, 0.06].forEach((least, part) =>
    within(Math.max(...samples.map((s) => s[part])), least, 3)
  );
});

Deno.test("at speed a boat climbs swells, leaves their crests and slaps down", () => {
  const { simulation, vehicle } = alone({ z: 250, speed: 29 }, SWELL);
  const [airborne, climbs] = [[], []];
  const events = run(simulation, 15, flatOut(), () => {
    airborne.push(Number(vehicle.airSeconds > 0));
    if (vehicle.wetness > 0) climbs.push(vehicle.velocity[1]);
  });
  within(mean(airborne), 0.2, 0.6, "the share of time in the air, in a head sea");
  within(Math.max(...climbs), 4, 12, "climb");
  within(ofKind(events, "splash").length, 6, 30, "splashes");
});

Deno.test("in a swell a boat still answers the helm, and no steering capsizes it", () => {
  const cases = {
    name: fc.constantFrom(...BOAT_NAMES),
    heading: between(0, 360),
    drifts: fc.boolean(),
  };
  return forAll(60, cases, ({ name, heading, drifts }) => {
    const { simulation, vehicle, spec } = alone({ heading, speed: 29 }, SWELL, name);
    for (const steer of [1, -1]) {
      const turns = [];
      run(simulation, 0.1, flatOut(steer));
      run(simulation, 3, flatOut(steer, drifts ? Button.drift : 0), () => {
        turns.push(vehicle.yawRate * steer);
        within(uprightness(vehicle), 0.5, 1, "uprightness");
      });
      within(mean(turns) / spec.turnRadiansPerSecond, 0.7, 1.5, "the share of its calm turn");
    }
  });
});

Deno.test("at speed a boat planes: higher in the water, with its bow up", () => {
  const { simulation, vehicle } = alone();
  run(simulation, 5, flatOut());
  within(vehicle.position[1], 0.1, 0.2);
  within(vehicle.ahead[1], 0.03, 0.1);
});

Deno.test("a boat banks into a turn", () => {
  for (const steer of [-1, 1]) {
    const { simulation, vehicle } = alone({ speed: 29 });
    run(simulation, 1, flatOut(steer));
    within(-vehicle.right[1] * steer, 0.2, 0.4);
  }
});

Deno.test("a ramp launches every boat, which lands upright and faster than it came", () => {
  const track = makeTrack({ solids: [RAMP] });
  for (const name of BOAT_NAMES) {
    const { simulation, vehicle } = alone({ z: 30, speed: 28 }, track, name);
    let highest = 0;
    run(simulation, 4, flatOut(), (events) => {
      highest = Math.max(highest, vehicle.position[1]);
      return ofKind(events, "splash").length > 0;
    });
    within(highest, 4, 8, "height");
    within(-vehicle.position[2], 35, 65, "distance");
    within(uprightness(vehicle), 0.9, 1);
    within(groundSpeed(vehicle), 28, 40);
  }
});
