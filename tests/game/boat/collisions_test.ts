import { equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import {
  groundSpeed,
  SPEED_LIMIT_METRES_PER_SECOND as LIMIT,
} from "../../../src/game/vehicle/vehicle.ts";
import { BOAT_NAMES, clamp, compassDirection } from "../../../src/game/mod.ts";
import {
  alone,
  box,
  CALM,
  flatOut,
  IDLE,
  makeTrack,
  ofKind,
  player,
  put,
  RAMP,
  run,
  started,
} from "../fixtures.ts";
import { between, forAll, near, within } from "../measure.ts";

const anyBoat = fc.constantFrom(...BOAT_NAMES);
const hasBumped = (events) => ofKind(events, "bump").length > 0;

/** Each bars the way east at about x = 20. */
const BARRIERS = {
  "a thin wall": { solids: [box(20, 0, 0.05, 240)] },
  "a beach": { ground: (x) => clamp((x - 20) * 0.2, -8, 3) },
  "a sheer cliff": { ground: (x) => x < 20 ? -8 : 30 },
  "a ragged cliff": { ground: (x, z) => clamp((x - 19 + 2 * Math.sin(z / 3)) * 4, -8, 30) },
  "a knife-edged ridge": { ground: (x) => x === 20 ? 6 : -8 },
};

/** Sends a boat along a compass course, whichever way it points. */
function hurl({ velocity }, course, speed) {
  [velocity[0], velocity[2]] = compassDirection(course).map((part) => part * speed);
}

for (const [name, parts] of Object.entries(BARRIERS)) {
  Deno.test(`at the speed limit no boat gets through or up ${name}`, () => {
    const track = makeTrack({ ...parts, swell: 1 });
    const cases = {
      boat: anyBoat,
      x: between(4, 9),
      z: between(-30, 30),
      heading: between(0, 360),
      course: between(25, 155),
    };
    return forAll(150, cases, ({ boat, course, ...pose }) => {
      const { simulation, vehicle } = alone(pose, track, boat);
      let hit = false;
      hurl(vehicle, course, LIMIT);
      run(simulation, 1.5, flatOut(), (events) => {
        if (!(hit ||= hasBumped(events))) hurl(vehicle, course, LIMIT);
        const [x, y, z] = vehicle.position;
        // A wave can throw a boat some way up a beach, but never into it.
        within(x, -70, name === "a beach" ? 30 : 20.5, "x");
        ok(y > track.terrain.heightAt(x, z) - 0.2, "it is in the ground");
        within(y, -2, 3, "height");
      });
      ok(hit);
    });
  });
}

for (const name of ["a thin wall", "a beach", "a sheer cliff"]) {
  Deno.test(`the squarer a boat hits ${name}, the more speed it loses`, () => {
    const track = makeTrack(BARRIERS[name]);
    const kept = [10, 30, 60, 90].map((heading) => {
      const { simulation, vehicle } = alone({ x: 12, heading, speed: 29 }, track);
      run(simulation, 3, flatOut(), hasBumped);
      ok(vehicle.velocity[0] < 0, "it bounces off");
      return groundSpeed(vehicle) / 29;
    });
    within(kept[0], 0.9, 1);
    within(kept[3], 0.2, 0.4);
    ok(kept.every((share, index) => index === 0 || share < kept[index - 1]), `${kept}`);
  });
}

Deno.test("it is the hull's outline that hits, and not a circle round it", () => {
  for (const [x, hits] of [[1.1, false], [0.8, true]]) {
    const { simulation } = alone(
      { z: 20, speed: 20 },
      makeTrack({ solids: [box(x + 0.1, 0, 0.2, 0.2)] }),
    );
    equal(hasBumped(run(simulation, 2, flatOut())), hits);
  }
});

Deno.test("the back and the high sides of a ramp are walls", () => {
  for (const pose of [{ z: -25, heading: 180 }, { x: 20, z: -4, heading: 270 }]) {
    const { simulation, vehicle } = alone({ ...pose, speed: 29 }, makeTrack({ solids: [RAMP] }));
    ok(hasBumped(run(simulation, 1, flatOut(), () => within(vehicle.position[1], -1, 1))));
  }
});

Deno.test("boats that meet at the speed limit never pass through each other", () => {
  const turn = between(0, 360);
  const cases = { a: anyBoat, b: anyBoat, turnA: turn, turnB: turn, gap: between(5.6, 8) };
  return forAll(200, cases, ({ a, b, turnA, turnB, gap }) => {
    const simulation = started(CALM, [player(a), player(b)]);
    const [west, east] = simulation.racers.map(({ vehicle }) => vehicle);
    put(simulation, 0, { heading: turnA });
    put(simulation, 1, { heading: turnB, x: gap });
    hurl(west, 90, LIMIT);
    hurl(east, 270, LIMIT);
    const apart = () =>
      Math.hypot(west.position[0] - east.position[0], west.position[2] - east.position[2]);
    ok(hasBumped(run(simulation, 0.3, IDLE, () => within(apart(), 1.2, 99, "metres apart"))));
  });
});

Deno.test("a boat cannot be rammed through a wall", () => {
  const track = makeTrack(BARRIERS["a thin wall"]);
  return forAll(
    150,
    { x: between(10, 13), z: between(-1.5, 1.5), heading: between(0, 360) },
    (pose) => {
      const simulation = started(track, [player("wasp"), player("walrus")]);
      put(simulation, 0, { x: 19 });
      put(simulation, 1, pose);
      hurl(simulation.racers[1].vehicle, 90, LIMIT);
      run(simulation, 1, flatOut(), () => {
        for (const { vehicle } of simulation.racers) within(vehicle.position[0], -70, 20, "x");
      });
    },
  );
});

Deno.test("in a shove the heavier boat is moved the less", () => {
  const simulation = started(CALM, [player("wasp"), player("walrus")]);
  put(simulation, 0, { z: 4, speed: 10 });
  put(simulation, 1, { z: -4, speed: 10, heading: 180 });
  run(simulation, 1, IDLE, hasBumped);
  const [wasp, walrus] = simulation.racers.map(({ vehicle }) => vehicle.velocity);
  near(wasp[0] / walrus[0], -860 / 360, 0.01);
  ok(wasp[2] > -8 && walrus[2] > 0);
});
