import { equal, ok } from "node:assert/strict";
import { groundSpeed, headway, sideslip } from "../../../src/game/vehicle/vehicle.ts";
import { BOAT_NAMES } from "../../../src/game/mod.ts";
import { Button, TRIGGER_MAX } from "../../../src/scene/mod.ts";
import {
  alone,
  CALM,
  COURSES,
  flatOut,
  IDLE,
  player,
  run,
  secondsUntil,
  started,
} from "../fixtures.ts";
import { near, within } from "../measure.ts";

for (const name of BOAT_NAMES) {
  Deno.test(`the ${name} reaches 80% of top speed in 2.5 s, from every grid`, () => {
    for (const track of [CALM, ...COURSES.map(({ track }) => track)]) {
      const simulation = started(track, [player(name)]);
      const [{ vehicle, spec }] = simulation.racers;
      const isFast = () => groundSpeed(vehicle) >= 0.8 * spec.topSpeedMetresPerSecond;
      within(secondsUntil(simulation, flatOut(), isFast), 1, 2.5);
    }
  });

  Deno.test(`the ${name} holds its stated top speed`, () => {
    const { simulation, vehicle, spec } = alone({ z: 200 }, CALM, name);
    run(simulation, 10, flatOut());
    near(groundSpeed(vehicle), spec.topSpeedMetresPerSecond, 0.2);
  });

  Deno.test(`steering the ${name} shows within three ticks`, () => {
    for (const [speed, steer] of [[0, 1], [29, 1], [29, -1]]) {
      const { simulation, vehicle } = alone({ speed }, CALM, name);
      run(simulation, 3 / 60, flatOut(steer));
      within(vehicle.yawRate * steer, 0.1, 1, "radians a second");
      within(vehicle.heading[0] * steer, 0.002, 0.1, "the bow's swing");
      const [pilot] = simulation.scene().racers[0].body.parts;
      within(-2 * pilot.rotation[2] * steer, 0.04, 0.3, "the pilot's lean");
    }
  });
}

Deno.test("the brake stops a boat, then backs it slowly", () => {
  const { simulation, vehicle } = alone({ speed: 29 });
  const brake = { ...IDLE, brake: TRIGGER_MAX };
  within(secondsUntil(simulation, brake, () => headway(vehicle) <= 0), 0.5, 1.5);
  run(simulation, 2, brake);
  within(headway(vehicle), -10, -6);
});

Deno.test("each boat has a character of its own", () => {
  const trials = BOAT_NAMES.map((name) => {
    const { simulation, vehicle } = alone({ z: 250 }, CALM, name);
    const pickUp = 1 / secondsUntil(simulation, flatOut(), () => groundSpeed(vehicle) > 20);
    run(simulation, 6, flatOut());
    const speed = groundSpeed(vehicle);
    run(simulation, 2, flatOut(1));
    const [tightness, slide] = [vehicle.yawRate / groundSpeed(vehicle), -sideslip(vehicle)];
    const charging = 1 /
      secondsUntil(simulation, flatOut(1, Button.drift), () => vehicle.charge === 1);
    return { name, pickUp, speed, tightness, slide, charging };
  });
  const leaders = {
    pickUp: "wasp",
    tightness: "wasp",
    speed: "barracuda",
    slide: "walrus",
    charging: "walrus",
  };
  // These two decide races, so a wider margin in either lets one boat win too many.
  const margins = { speed: 1.015, pickUp: 1.04 };
  for (const [quality, leader] of Object.entries(leaders)) {
    const [best, second] = trials.toSorted((a, b) => b[quality] - a[quality]);
    equal(best.name, leader, quality);
    const lead = best[quality] / second[quality];
    ok(lead > (margins[quality] ?? 1.1), `${leader} leads in ${quality} by only ${lead}`);
  }
});
