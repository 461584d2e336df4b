import { equal, ok } from "node:assert/strict";
import { groundSpeed, headway, sideslip } from "../../../src/game/boat/boat.ts";
import { BOAT_NAMES, describeScene } from "../../../src/game/mod.ts";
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
      const [{ boat, spec }] = simulation.racers;
      const isFast = () => groundSpeed(boat) >= 0.8 * spec.topSpeedMetresPerSecond;
      within(secondsUntil(simulation, flatOut(), isFast), 1, 2.5);
    }
  });

  Deno.test(`the ${name} holds its stated top speed`, () => {
    const { simulation, boat, spec } = alone({ z: 200 }, CALM, name);
    run(simulation, 10, flatOut());
    near(groundSpeed(boat), spec.topSpeedMetresPerSecond, 0.2);
  });

  Deno.test(`steering the ${name} shows within three ticks`, () => {
    for (const [speed, steer] of [[0, 1], [29, 1], [29, -1]]) {
      const { simulation, boat } = alone({ speed }, CALM, name);
      run(simulation, 3 / 60, flatOut(steer));
      within(boat.yawRate * steer, 0.1, 1, "radians a second");
      within(boat.heading[0] * steer, 0.002, 0.1, "the bow's swing");
      const [pilot] = describeScene(simulation).racers[0].body.parts;
      within(-2 * pilot.rotation[2] * steer, 0.04, 0.3, "the pilot's lean");
    }
  });
}

Deno.test("the brake stops a boat, then backs it slowly", () => {
  const { simulation, boat } = alone({ speed: 29 });
  const brake = { ...IDLE, brake: TRIGGER_MAX };
  within(secondsUntil(simulation, brake, () => headway(boat) <= 0), 0.5, 1.5);
  run(simulation, 2, brake);
  within(headway(boat), -10, -6);
});

Deno.test("each boat has a character of its own", () => {
  const trials = BOAT_NAMES.map((name) => {
    const { simulation, boat } = alone({ z: 250 }, CALM, name);
    const pickUp = 1 / secondsUntil(simulation, flatOut(), () => groundSpeed(boat) > 20);
    run(simulation, 6, flatOut());
    const speed = groundSpeed(boat);
    run(simulation, 2, flatOut(1));
    const [tightness, slide] = [boat.yawRate / groundSpeed(boat), -sideslip(boat)];
    const charging = 1 /
      secondsUntil(simulation, flatOut(1, Button.drift), () => boat.charge === 1);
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
