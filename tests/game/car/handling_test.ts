import { deepEqual, equal, ok } from "node:assert/strict";
import { fullLock, topSpeedOn } from "../../../src/game/car/limits.ts";
import { CAR_NAMES, VEHICLES } from "../../../src/game/mod.ts";
import { groundSpeed, headway, sideslip, uprightness } from "../../../src/game/vehicle/vehicle.ts";
import { Button, GROUNDS } from "../../../src/scene/mod.ts";
import { flatOut, IDLE, ofKind, onGrid, player, run, secondsUntil } from "../fixtures.ts";
import { near, within } from "../measure.ts";
import { ASPHALT, braking, driving, makeLand, PLAIN } from "./proving_ground.ts";

const WHEELED = [...CAR_NAMES, "otter"];
const [GRASS, MUD, ICE] = ["grass", "mud", "ice"].map((ground) => makeLand({ ground }));
const MANUAL = { assists: { handicap: 0, manualGears: true } };

function stoppingMetres(track, name = "hare", options = {}) {
  const { simulation, vehicle } = driving({ speed: 25 }, track, name, options);
  run(simulation, 20, braking(), () => headway(vehicle) < 0.7);
  return -vehicle.position[2];
}

Deno.test("stopping distance grows from asphalt to grass to ice", () => {
  for (const name of WHEELED) {
    const [asphalt, grass, ice] = [ASPHALT, GRASS, ICE].map((track) => stoppingMetres(track, name));
    within(asphalt, 8, 13, name);
    ok(grass > asphalt * 1.15 && ice > grass * 2, `${name}: ${asphalt}, ${grass}, ${ice}`);
  }
});

Deno.test("rain cuts grip, and snow cuts it more, whatever the seed", () => {
  const [clear, rain, snow] = ["clear", "rain", "snow"].map((weather) =>
    stoppingMetres(ASPHALT, "hare", { weather })
  );
  ok(rain > clear * 1.12 && snow > rain, `${clear}, ${rain}, ${snow}`);
  equal(stoppingMetres(ASPHALT, "hare", { weather: "snow", seed: 99 }), snow);
});

Deno.test("full lock at top speed leans every car outwards and flips none", () => {
  for (const name of WHEELED) {
    for (const buttons of [0, Button.drift]) {
      const speed = VEHICLES[name].wheels.topSpeedMetresPerSecond;
      const { simulation, vehicle, chassis } = driving({ speed }, ASPHALT, name);
      const check = () => ok(uprightness(vehicle) > 0.96 && chassis.contact >= 0.5, name);
      run(simulation, 2, flatOut(1, buttons), check);
      within(vehicle.right[1], 0.03, 0.25, `${name}'s lean`);
      const slalom = () => flatOut(simulation.clock.tick % 50 < 25 ? 1 : -1, buttons);
      run(simulation, 5, slalom, check);
    }
  }
});

Deno.test("weight moves back under power and forwards under braking", () => {
  const { simulation, vehicle } = driving();
  run(simulation, 0.6, flatOut());
  ok(vehicle.ahead[1] > 0.015);
  run(simulation, 3, flatOut());
  run(simulation, 0.5, braking());
  ok(vehicle.ahead[1] < -0.03);
});

Deno.test("each car reaches the speed, and bends its path as much, as bots are told", () => {
  for (const name of WHEELED) {
    for (const [ground, track] of Object.entries({ asphalt: ASPHALT, grass: GRASS, mud: MUD })) {
      const { simulation, vehicle, spec, chassis } = driving({ x: 60, z: 300 }, track, name);
      const changes = ofKind(run(simulation, 14, flatOut()), "gear");
      near(groundSpeed(vehicle), topSpeedOn(spec, GROUNDS[ground]), 1.2, `${name} on ${ground}`);
      ok(changes.length <= spec.gears.length + 1, `${name} hunts for a gear on ${ground}`);
      run(simulation, 1, flatOut(0.5));
      near(chassis.turn / fullLock(spec, chassis.grip, groundSpeed(vehicle)), 0.5, 0.07);
    }
  }
});

Deno.test("a tap on a key is a small correction, after which the car runs straight", () => {
  for (const name of WHEELED) {
    const { simulation, vehicle } = driving({ speed: 30 }, ASPHALT, name);
    run(simulation, 0.1, flatOut(1));
    run(simulation, 0.8, flatOut());
    within(vehicle.heading[0], 0.03, 0.1, name);
    near(vehicle.yawRate, 0, 0.01);
  }
});

Deno.test("a drift hangs the tail out, turns tighter, and is let go into a boost", () => {
  const [gripping, drifting] = [0, Button.drift].map((buttons) => {
    const car = driving({ speed: 30 });
    run(car.simulation, 1.5, flatOut(1, buttons));
    return car;
  });
  ok(drifting.chassis.turn > 1.3 * gripping.chassis.turn);
  ok(sideslip(drifting.vehicle) < 3 * sideslip(gripping.vehicle));
  equal(drifting.simulation.scene().racers[0].motion.wheels.skid, 1);
  equal(ofKind(run(drifting.simulation, 1.4, flatOut()), "boost")[0].amount, 3);
  ok(groundSpeed(drifting.vehicle) > 40);
});

Deno.test("the brake stops a car with its lights on, and then reverses it", () => {
  const { simulation, vehicle } = driving({ speed: 15 });
  const lights = () =>
    simulation.scene().racers[0].body.parts.some(({ model }) => model === "hare-brake-lights");
  run(simulation, 0.2, braking());
  ok(lights());
  equal(ofKind(run(simulation, 2, braking()), "gear").at(-1).amount, -1);
  within(headway(vehicle), -10, -8);
  ok(!lights());
  run(simulation, 0.4, braking(1));
  ok(vehicle.velocity[0] > 1, "its tail goes the way of the stick");
  run(simulation, 2, flatOut());
  ok(headway(vehicle) > 10);
});

Deno.test("manual gears change once a press, and each sets the pull and the top speed", () => {
  const { simulation, vehicle, spec } = driving({ x: 60, z: 700 }, ASPHALT, "hare", MANUAL);
  deepEqual(ofKind(run(simulation, 3, flatOut()), "gear"), []);
  for (const [index, share] of spec.gears.entries()) {
    near(groundSpeed(vehicle), share * spec.topSpeedMetresPerSecond, 0.1);
    const changes = ofKind(run(simulation, 4, flatOut(0, Button.gearUp)), "gear");
    deepEqual(changes.map(({ amount }) => amount), index < 4 ? [index + 2] : []);
    run(simulation, 0.1, flatOut());
  }
  run(simulation, 3, flatOut(0, Button.gearDown));
  near(groundSpeed(vehicle), spec.gears[3] * spec.topSpeedMetresPerSecond, 0.1);

  const [first, third] = [1, 3].map((gear) => {
    const { simulation, vehicle, chassis } = driving({}, ASPHALT, "hare", MANUAL);
    chassis.gear = gear;
    return secondsUntil(simulation, flatOut(), () => groundSpeed(vehicle) > 8);
  });
  ok(third > 2 * first);
});

Deno.test("a bot that stands in for a player with manual gears changes them", () => {
  const { simulation, chassis } = driving({ z: 200 }, ASPHALT, "hare", MANUAL);
  run(simulation, 4, { ...IDLE, buttons: Button.bot });
  ok(chassis.gear > 2);
});

Deno.test("a car revs on the grid without moving, and a good start is a boost", () => {
  const simulation = onGrid(ASPHALT, [player("bison")]);
  const [{ vehicle }] = simulation.racers;
  const [x, , z] = vehicle.position;
  run(simulation, 3.6, braking(1));
  equal(ofKind(run(simulation, 0.4, flatOut()), "good-start").length, 1);
  [x, PLAIN, z].forEach((metres, axis) => near(vehicle.position[axis], metres, 0.01));
  ok(simulation.scene().racers[0].motion.wheels.revs > 0.6);
  run(simulation, 0.5, flatOut());
  ok(headway(vehicle) > 10);
});

Deno.test("a car that is left on a hill stays there", () => {
  const hill = makeLand({ height: (x, z) => 80 + 0.3 * x - 0.3 * z, ground: "grass" });
  const { simulation, vehicle } = driving({}, hill);
  run(simulation, 5);
  near(Math.hypot(vehicle.position[0], vehicle.position[2]), 0, 0.05);
});
