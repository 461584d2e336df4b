// The built-in towns, the checks on a town, and rows of buildings.

import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { join } from "node:path";
import { KIT } from "../../src/course/kit.ts";
import { buildingsOf, findCourse, loadCourse } from "../../src/course/mod.ts";
import { checkTown } from "../../src/course/smash_section.ts";
import {
  compassDirection,
  contains,
  junctionsOf,
  metresFromLine,
  Track,
} from "../../src/game/mod.ts";
import { readModel } from "../../src/render/world/model_file.ts";
import { TRIGGER_MAX } from "../../src/scene/mod.ts";
import { BRIDGE, driving, makeLand, PLAIN } from "../game/car/proving_ground.ts";
import { CALM, IDLE, run } from "../game/fixtures.ts";
import { load, refuses } from "./loading.ts";

const [MARKET, BAZAAR] = ["plum-market", "grand-bazaar"].map((name) =>
  loadCourse(findCourse(name))
);

Deno.test("the large town has over 400 houses on its streets, and over 600,000 triangles", async () => {
  const { roads } = BAZAAR.track.data.town;
  const isOnStreet = ({ position: [x, , z] }) =>
    roads.some((road) => road.slice(1).some((to, at) => metresFromLine([x, z], road[at], to) < 13));
  ok(BAZAAR.props.filter((prop) => prop.kind.isBuilding && isOnStreet(prop)).length > 400);
  let triangles = 0;
  for (const [name, props] of Map.groupBy(BAZAAR.props, ({ model }) => model)) {
    const { solid } = (await readModel(name)).levels[0].indices;
    triangles += props.length * solid.length / 3;
  }
  ok(triangles > 600_000, `${triangles}`);
});

for (const { name, track, props } of [MARKET, BAZAAR]) {
  const { stands, spawns, roads } = track.data.town;
  const raceable = new Track({ ...track.data, gates: CALM.data.gates });
  const apart = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
  const bumper = ([x, z]) => [x, track.terrain.heightAt(x, z) + 0.7, z];

  /** How far a car 2 m wide can go from a place. */
  const clearMetres = ([x, z], bearing, most) => {
    const [east, south] = compassDirection(bearing);
    return most * Math.min(...[-1, 0, 1].map((aside) => {
      const from = [x - south * aside, z + east * aside];
      return track.solids.cast(
        bumper(from),
        bumper([from[0] + east * most, from[1] + south * most]),
      );
    }));
  };

  Deno.test(`${name} has no dead end, and no road through a stand`, () => {
    const junctions = junctionsOf(roads);
    for (const { at, neighbours } of junctions) {
      ok(neighbours.length >= 2, `${at}`);
      for (const next of neighbours) {
        for (const stand of stands) {
          ok(metresFromLine(stand.at, at, junctions[next].at) > 3.3, `the stand at ${stand.at}`);
        }
      }
    }
  });

  Deno.test(`each of ${name}'s stands has straight run-ups from three sides`, () => {
    for (const { at } of stands) {
      const sides = [0, 60, 120, 180, 240, 300].filter((side) =>
        Array.from({ length: 30 }, (_, step) => clearMetres(at, side + 2 * step, 30)).includes(30)
      );
      ok(sides.length >= 3, `the stand at ${at} has ${sides.length}`);
    }
  });

  Deno.test(`${name}'s teams start well apart, facing a clear street`, () => {
    for (const { at, heading } of spawns.attack) {
      ok(spawns.defend.every((spot) => apart(spot.at, at) > 80));
      ok(stands.every((stand) => apart(stand.at, at) > 20), `${at}`);
      equal(clearMetres(at, heading, 15), 15);
    }
    for (const { at, heading } of spawns.defend) equal(clearMetres(at, heading, 15), 15);
  });

  /** The least speed of a car that sets off at 22 m/s, and the highest that it gets. */
  const drive = (pose, seconds, moveX = 0) => {
    const { simulation, vehicle: { position, velocity } } = driving(
      { ...pose, speed: 22 },
      raceable,
    );
    const seen = { slowest: Infinity, highest: 0 };
    run(simulation, seconds, { ...IDLE, throttle: TRIGGER_MAX, moveX }, () => {
      seen.slowest = Math.min(seen.slowest, Math.hypot(...velocity));
      seen.highest = Math.max(
        seen.highest,
        position[1] - track.terrain.heightAt(position[0], position[2]),
      );
    });
    return seen;
  };

  Deno.test(`a car that leans on ${name}'s walls is never caught, and its ramps launch both ways`, () => {
    const fronts = buildingsOf(props).map(({ corners }) => corners).filter(([a, b]) =>
      apart(a, b) > 40
    );
    ok(fronts.length > 10);
    for (const [from, to] of fronts) {
      const [east, south] = [0, 1].map((axis) => (to[axis] - from[axis]) / apart(from, to));
      const [x, z] = [from[0] + 5 * east + 1.4 * south, from[1] + 5 * south - 1.4 * east];
      const heading = Math.atan2(east, -south) * 180 / Math.PI + 5;
      ok(drive({ x, z, heading }, (apart(from, to) - 10) / 30, 25).slowest > 18, `from ${from}`);
    }
    for (
      const { position: [x, , z], heading } of props.filter(({ model }) => model === "street-ramp")
    ) {
      for (const way of [heading, heading + 180]) {
        const [east, south] = compassDirection(way);
        const { slowest, highest } = drive(
          { x: x - 14 * east, z: z - 14 * south, heading: way },
          1.7,
        );
        ok(slowest > 18 && highest > 2, `at ${x}, ${z}`);
      }
    }
  });

  Deno.test(`no car can get out of ${name}, or behind its houses`, () => {
    const isFree = ([x, z]) =>
      !track.solids.near(x, z).some((solid) =>
        !solid.isRamp && solid.bottom === -Infinity && contains(solid.outline, x, z, 0.6)
      );
    const start = spawns.attack[0].at.map(Math.round);
    const reached = new Map([[start[0] * 1024 + start[1], start]]);
    for (const [x, z] of reached.values()) {
      ok(Math.hypot(x, z) < 240, `${x}, ${z} can be reached`);
      for (const next of [[x + 1, z], [x - 1, z], [x, z + 1], [x, z - 1]]) {
        const key = next[0] * 1024 + next[1];
        if (!reached.has(key) && isFree(next)) reached.set(key, next);
      }
    }
    for (
      const { position: [x, , z], heading, scale } of props.filter(({ kind }) => kind.isBuilding)
    ) {
      const [east, south] = compassDirection(heading);
      const [backX, backZ] = [x - 5.5 * scale * east, z - 5.5 * scale * south].map(Math.round);
      ok(!reached.has(backX * 1024 + backZ), `the back of the house at ${x}, ${z} can be reached`);
    }
  });
}

function marketWith(change) {
  const folder = findCourse("plum-market");
  const file = JSON.parse(Deno.readTextFileSync(join(folder, "course.json")));
  change(file.smash);
  return load(JSON.stringify(file, null, 1), Deno.readFileSync(join(folder, "height.png")));
}

Deno.test("a town that cannot be played is refused, and the error names the field", () => {
  const [PIER, FOUNTAIN_SQUARE] = [[6, 6], [-93, 12]];
  const faults = [
    [({ stands }) => stands[1].at = PIER, /smash\.stands\[1\]\.at is against something solid/],
    [({ stands }) => stands[0].at = [300, 0], /smash\.stands\[0\]\.at is off the terrain/],
    [
      ({ spawns }) => spawns.defend[2].at = FOUNTAIN_SQUARE,
      /defend\[2\]\.at is more than 15 m from/,
    ],
    [({ spawns }) => spawns.attack[1].at = spawns.attack[0].at, /attack\[1\]\.at is within 5 m/],
    [({ roads }) => roads.unshift([[0, 0], [12, 12]]), /roads\[0\]\[1\] takes the road against/],
    [({ roads }) => roads.splice(2, 0, [[1, 0], [1, 20]]), /roads\[2\] cannot be reached/],
    [
      ({ roads }) => roads.push(...Array(3).fill(Array(128).fill([[0, -33], [0, 33]]).flat())),
      /makes more than 30 km of road/,
    ],
  ];
  for (const [change, says] of faults) refuses(() => marketWith(change), says);
});

Deno.test("a road may cross a river by a bridge, and only so", () => {
  const height = (_, z) => Math.abs(z) < 6 ? -3 : PLAIN;
  const town = { stands: [], spawns: { attack: [], defend: [] }, roads: [[[0, 50], [0, -50]]] };
  const file = { failure: (_, problem) => new Error(problem) };
  checkTown(town, makeLand({ height, solids: BRIDGE.data.solids }), file);
  throws(() => checkTown(town, makeLand({ height }), file), /under water/);
});

Deno.test("houses in a row are one wall, in any order, as high as the lowest of them", () => {
  const [east, south] = compassDirection(120);
  const house = (model, along, out = 0) => ({
    model,
    kind: KIT[model],
    position: [east * along + south * out, 0, south * along - east * out],
    heading: 30,
    scale: 1,
  });
  const row = [house("house-shop", 9), house("house-balcony", -9), house("house-cafe", 0)];
  const [wall, ...rest] = buildingsOf(row);
  deepEqual([wall.top, rest], [7.6, []]);
  const holds = (along, out) => {
    const [x, , z] = house("house-shop", along, out).position;
    return contains(Float64Array.from(wall.corners.flat()), x, z);
  };
  deepEqual([holds(-13.4, 3.9), holds(13.4, -3.9), holds(13.6, 0), holds(0, 4.1)], [
    true,
    true,
    false,
    false,
  ]);
  equal(buildingsOf([...row, house("house-shop", 19)]).length, 2, "a gap parts them");
  equal(buildingsOf([...row, house("house-shop", 18, 0.5)]).length, 2, "so does a step");
});
