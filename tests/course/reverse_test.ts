import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { reverseGates } from "../../src/course/reverse.ts";
import { compassDirection, Route } from "../../src/game/mod.ts";
import { between, forAll, near, within } from "../game/measure.ts";
import { pondWith } from "../support/mod.ts";
import { load, refuses } from "./loading.ts";

const place = fc.tuple(between(-900, 900), between(-900, 900));
const way = fc.record({ skip: fc.nat(3), via: fc.array(place, { maxLength: 2 }) });
const gate = fc.record({
  at: place,
  heading: fc.integer({ min: -360, max: 360 }),
  width: fc.constantFrom(12, 32),
  ways: fc.array(way, { minLength: 1, maxLength: 3 }),
  straightOn: fc.nat(2),
});

/** Any route that the loader takes: each gate leads to the next, though maybe not by its main way. */
const gates = fc.array(gate, { minLength: 3, maxLength: 8 }).map((all) =>
  all.map(({ ways, straightOn, ...gate }, index) => ({
    ...gate,
    next: ways.map(({ skip, via }, branch) => {
      const to = index + 1 + (branch === straightOn % ways.length ? 0 : skip);
      return { gate: to < all.length ? to : index === 0 ? 1 : 0, via };
    }),
  }))
);

function mainLap({ gates: [start] }) {
  const legs = [start.legs[0]];
  while (legs.at(-1).to !== start) legs.push(legs.at(-1).to.legs[0]);
  return legs;
}

const placesOf = (legs) => legs.flatMap(({ points }) => points.map(({ x, z }) => [x, z]));

Deno.test("any route reversed covers the same water, with the same main lap, backwards", () => {
  return forAll(60, { gates }, ({ gates }) => {
    const [forward, reverse] = [gates, reverseGates(gates)].map((gates) => new Route(gates));
    near(reverse.lapMetres, forward.lapMetres, 0.01);
    equal(reverse.legs.length, forward.legs.length);
    ok(reverse.legs.every(({ from, to }) => to.index > from.index || (!to.index && from.index)));
    ok(reverse.gates.every(({ legs, arrivals }) => legs.length > 0 && arrivals.length > 0));

    const [there, back] = [forward, reverse].map((route) => placesOf(mainLap(route)));
    equal(back.length, there.length);
    back.forEach(([x, z], index) => {
      const [thereX, thereZ] = there.at(-index);
      near(Math.hypot(x - thereX, z - thereZ), 0, 0.01);
    });
  });
});

const named = (course, name) => course.props.filter(({ model }) => model === name);

Deno.test("in reverse the buoys change sides, and the start stays where it was", () => {
  const forward = load(), reverse = forward.facing("reverse");
  const places = (course, name) =>
    named(course, name).map(({ position }) => position.map(Math.round));
  deepEqual(
    places(reverse, "buoy-left").reverse().flat().map(Math.abs),
    places(forward, "buoy-right").flat().map(Math.abs),
  );
  deepEqual(places(reverse, "start-arch"), places(forward, "start-arch"));
  equal(named(reverse, "start-arch")[0].heading, 180);
  ok(reverse.facing("forward") === forward && forward.facing("reverse") === reverse);
});

Deno.test("a ramp turns on the spot, and a turn sign points along the new way", () => {
  const scenery = [
    { model: "ramp", at: [-36, -12], heading: 10 },
    { model: "sign-turn", at: [0, -52], heading: 60 },
    { model: "ramp", at: [100, 100], heading: 30, only: "reverse" },
  ];
  const reverse = load(pondWith({ scenery })).facing("reverse");
  deepEqual(named(reverse, "ramp").map(({ position, heading }) => [position, heading]), [
    [[-36, 0, -12], 190],
    [[100, 0, 100], 30],
  ]);
  // It is north of where the route runs east, and its chevrons point to its right.
  const [east, south] = compassDirection(named(reverse, "sign-turn")[0].heading + 90);
  near(east, -0.5, 0.1);
  near(south, 0.87, 0.1);
});

Deno.test("a ramp that clears a sandbar moves to as far beyond it", () => {
  const forward = loadCourse(findCourse("coral-bay")!);
  const [there, back] = [forward, forward.facing("reverse")].map((course) => {
    const { points } = course.track.route;
    const bar = points.find(({ x, z }) => course.track.terrain.heightAt(x, z) > 0);
    const metresTo = ({ position: [x, , z] }) => Math.hypot(x - bar.x, z - bar.z);
    const [ramp] = named(course, "ramp").sort((a, b) => metresTo(a) - metresTo(b));
    const [aheadX, aheadZ] = compassDirection(ramp.heading);
    ok(aheadX * bar.aheadX + aheadZ * bar.aheadZ > 0.95, "it faces the bar");
    return -bar.metresAhead(ramp.position[0], ramp.position[2]);
  });
  within(there, 12, 30);
  near(back, there, 4);
});

Deno.test("a prop for one direction, and its medals, leave the other direction as it was", () => {
  const reverseMedals = { gold: 9, silver: 10, bronze: 11 };
  const plain = load(pondWith({ scenery: [] }));
  for (const [only, other] of [["forward", "reverse"], ["reverse", "forward"]]) {
    const scenery = [{ model: "rock-stack", at: [80, -70], only }];
    const course = load(pondWith({ scenery, reverseMedals }));
    deepEqual([only, other].map((way) => named(course.facing(way), "rock-stack").length), [1, 0]);
    equal(course.facing(other).playHash, plain.facing(other).playHash);
    notEqual(course.facing(only).playHash, plain.facing(only).playHash);
    equal(course.track.data.medalLapSeconds, undefined);
    deepEqual(course.facing("reverse").track.data.medalLapSeconds, reverseMedals);
  }
  const scenery = [{ model: "ramp", at: [0, 0], only: "backwards" }];
  refuses(() => load(pondWith({ scenery })), /only must be one of forward, reverse/);
});
