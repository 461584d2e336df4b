// Generated courses. With `-- --all-seeds`, 200 of each kind are raced and not a sample.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { generateCourse } from "../../src/course/generate/mod.ts";
import { Dice } from "../../src/course/generate/dice.ts";
import { sketchLand } from "../../src/course/generate/land/sketch.ts";
import { exponential, headingOf, power } from "../../src/course/generate/maths.ts";
import { KIT, openCourse, outlineCourse, standingFaults } from "../../src/course/mod.ts";
import { botSeats, FLEETS, simulate } from "../../src/game/mod.ts";
import { GROUNDS } from "../../src/scene/mod.ts";

const IS_FULL = Deno.args.includes("--all-seeds");
const SEEDS = Array.from({ length: IS_FULL ? 200 : 3 }, (_, index) => index + 1);
const SPANS = ["road-bridge", "land-ramp", "start-gantry", "sandstone-arch", "ribcage"];

/** Odd seeds are raced forwards and even ones in reverse; every third land course is a rally. */
function faultsOf(generated, seed) {
  const course = generated.facing(seed % 2 ? "forward" : "reverse");
  const { kind, track, usual } = course;
  const mode = kind === "land" && seed % 3 === 0 ? "rally" : "race";
  const seats = botSeats(2, "skilled", seed, [], FLEETS[kind]);
  const setup = { mode, course: course.name, seed, laps: 1, items: [], seats, ...usual };
  const match = simulate(setup, track);
  while (!match.isOver) match.step([]);
  const stragglers = match.result().racers.filter(({ status }) => status !== "finished");
  return [
    ...standingFaults(track),
    ...stragglers.map(({ name, status }) => `${name} is ${status} in a ${mode}`),
    ...kind === "land" ? roadFaults(course) : [],
  ];
}

function roadFaults({ track: { route, ground, terrain }, props }) {
  const metresToRoute = (x, z) =>
    Math.min(...route.points.map((p) => Math.hypot(p.x - x, p.z - z)));
  const isWet = (x, z) =>
    [GROUNDS.lava, GROUNDS.water].includes(ground.at(x, z)) || terrain.heightAt(x, z) < 0;
  return [
    ...route.points.filter(({ x, z, y }) =>
      y < 1 || (ground.at(x, z) === GROUNDS.lava && y < terrain.heightAt(x, z) + 2)
    ).map(({ x, z }) => `the road is under water or lava at ${x}, ${z}`),
    ...route.points.filter(({ y, next }) => Math.abs(next.y - y) > 2)
      .map(({ x, z }) => `the road has a step at ${x}, ${z}`),
    ...props.filter(({ model, position: [x, , z] }) =>
      KIT[model].colliders && KIT[model].rests !== "afloat" && KIT[model].rests !== "sea" &&
      !SPANS.includes(model) &&
      (isWet(x, z) || metresToRoute(x, z) < 6)
    ).map(({ model, position }) => `${model} is in the way at ${position}`),
  ];
}

for (const kind of ["sea", "land"]) {
  Deno.test(`bots finish generated ${kind} courses, where nothing is in a wall or in lava`, async () => {
    const faults = [];
    for (const seed of SEEDS) {
      const course = await openCourse(`random:${kind}:${seed}`);
      assert.deepEqual(outlineCourse(course.name), { kind, modes: course.modes });
      assert.equal(course.kind, kind);
      faults.push(
        ...faultsOf(course, seed).map((fault) => `seed ${seed}: ${JSON.stringify(fault)}`),
      );
    }
    assert.deepEqual(faults, []);
  });
}

Deno.test("bots finish the built-in land courses both ways, and their roads are clear", async () => {
  for (const name of ["pinewood-pass", "sunfire-canyon", "otter-marsh"]) {
    const course = await openCourse(name);
    assert.deepEqual([1, 2].flatMap((seed) => faultsOf(course, seed)), [], name);
  }
});

function fingerprint({ file, terrain, ground }) {
  return createHash("sha256").update(JSON.stringify(file)).update(terrain.heights)
    .update(ground?.cells ?? "").digest("hex").slice(0, 16);
}

// Players share seeds and keep records on them, so a change here must be meant.
Deno.test("a seed always gives the same course, and chooses its kind if it is not told", () => {
  assert.equal(fingerprint(generateCourse(1, "sea")), "6a7492a6e3c36958");
  assert.equal(fingerprint(generateCourse(1, "land")), "23804fb83262796a");
  const largest = generateCourse(0xffff_ffff);
  assert.equal(
    fingerprint(largest),
    fingerprint(generateCourse(0xffff_ffff, largest.file.kind ?? "sea")),
  );
});

Deno.test("land courses differ in climate, shape and what is on the way", () => {
  const designs = Array.from({ length: 24 }, (_, seed) => sketchLand(seed, new Dice(seed, 0)));
  const kindsOf = (take) => new Set(designs.map(take)).size;
  assert.ok(kindsOf(({ cover }) => cover) >= 4);
  assert.ok(kindsOf(({ title }) => title) >= 20);
  for (const part of ["bridges", "shortCuts", "lakes", "mesas"]) {
    assert.equal(kindsOf((design) => design[part].length > 0), 2, part);
  }
});

Deno.test("the exact curves agree with the library's", () => {
  for (let step = 1; step < 200; step++) {
    const share = step / 200, degrees = 360 * share + 0.25, radians = degrees * Math.PI / 180;
    assert.ok(Math.abs(exponential(-40 * share) / Math.exp(-40 * share) - 1) < 1e-11);
    assert.ok(Math.abs(power(share, 1.7) - share ** 1.7) < 1e-13);
    assert.equal(headingOf(Math.sin(radians), -Math.cos(radians)), Math.round(degrees) % 360);
  }
});
