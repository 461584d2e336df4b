import { equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { RADIUS_METRES } from "../../../src/game/heist/figure.ts";
import { Site } from "../../../src/game/mod.ts";
import { AStar } from "../../../src/game/paths/a_star.ts";
import { contains } from "../../../src/game/physics/outline.ts";
import { Button } from "../../../src/scene/mod.ts";
import { between, forAll, near, within } from "../measure.ts";
import {
  attempt,
  begun,
  box,
  builtIn,
  FLOOR,
  go,
  pacer,
  placeOf,
  play,
  run,
  yard,
} from "./yard.ts";

const anyPlace = fc.tuple(between(-12, 12), between(-12, 12));
/** At any angle, overlapping, and clear of the start. */
const anySolids = fc.array(
  fc.tuple(anyPlace, between(0.2, 6), between(0.2, 2), between(0, 180)),
  { minLength: 8, maxLength: 30 },
).map((boxes) =>
  boxes.filter(([at, width]) => Math.hypot(...at) > width / 2 + 2.5)
    .map(([at, width, length, heading]) => box(...at, width, length, 3, heading))
);
const anyTrips = fc.array(fc.tuple(anyPlace, anyPlace), { minLength: 12, maxLength: 12 });

/** Worked out afresh, and below 0 inside a wall. */
function clearance({ all }, x, z) {
  const gaps = all.filter(({ bounds: b }) =>
    Math.max(b.west - x, x - b.east, b.north - z, z - b.south) < 1
  )
    .flatMap(({ corners, outline }) =>
      contains(outline, x, z) ? -1 : corners.map(([fromX, fromZ], index) => {
        const [toX, toZ] = corners.at(index - 1);
        const [edgeX, edgeZ] = [toX - fromX, toZ - fromZ];
        const along = ((x - fromX) * edgeX + (z - fromZ) * edgeZ) / (edgeX ** 2 + edgeZ ** 2);
        const share = Math.max(0, Math.min(1, along));
        return Math.hypot(x - fromX - edgeX * share, z - fromZ - edgeZ * share);
      })
    );
  return Math.min(1, ...gaps);
}

function wayBetween({ mesh, paths }, from, to) {
  const start = new Float64Array(2);
  mesh.nearest(...from, start);
  const count = paths.find(...from, ...to);
  const corners = Array.from(
    { length: count },
    (_, at) => [...paths.corners.subarray(2 * at, 2 * at + 2)],
  );
  return [[...start], ...corners];
}

function lengthOf(way) {
  return way.slice(1).reduce(
    (sum, [x, z], at) => sum + Math.hypot(x - way[at][0], z - way[at][1]),
    0,
  );
}

function checkWay(site, from, to) {
  const way = wayBetween(site, from, to);
  const end = new Float64Array(2);
  site.mesh.nearest(...to, end);
  near(lengthOf([way.at(-1), end]), 0);
  const edges = [[1, 1], [1, -1], [-1, 1], [-1, -1]];
  way.slice(1).forEach(([toX, toZ], leg) => {
    const [fromX, fromZ] = way[leg];
    const steps = Math.ceil(lengthOf([way[leg], [toX, toZ]]) / 0.04);
    for (let step = 0; step < steps; step++) {
      const [x, z] = [fromX + (toX - fromX) * step / steps, fromZ + (toZ - fromZ) * step / steps];
      const isOn = edges.some(([east, south]) =>
        site.mesh.polygonAt(x + east * 1e-3, z + south * 1e-3)
      );
      ok(isOn, `the way leaves the mesh at ${x}, ${z}`);
      if (step % 8 === 0) within(clearance(site.walls, x, z), 0.3, 1, `the room at ${x}, ${z}`);
    }
  });
}

Deno.test("paths stay on the mesh and clear of walls, among any solids", () =>
  forAll(20, { solids: anySolids, trips: anyTrips }, ({ solids, trips }) => {
    const site = Site.of(yard({ solids }));
    for (const [from, to] of trips) checkWay(site, from, to);
  }));

Deno.test("paths stay on the mesh across the largest level", () => {
  const site = Site.of(builtIn("admirals-vault"));
  const place = fc.tuple(between(-50, 50), between(-46, 46));
  return forAll(25, { from: place, to: place }, ({ from, to }) => checkWay(site, from, to));
});

Deno.test("A* on the mesh costs what an exhaustive search does, and smoothing only shortens it", () =>
  forAll(12, { solids: anySolids, trips: anyTrips }, ({ solids, trips }) => {
    const site = Site.of(yard({ solids }));
    const { paths } = site;
    for (const [from, to] of trips.slice(0, 4)) {
      const smoothed = lengthOf(wayBetween(site, from, to));
      const [start, end] = [paths.size - 2, paths.size - 1];
      const costs = new Float64Array(paths.size).fill(Infinity);
      costs[start] = 0;
      const waiting = [start];
      for (const node of waiting) {
        paths.visit(node, (next, cost) => {
          if (costs[node] + cost >= costs[next]) return;
          costs[next] = costs[node] + cost;
          waiting.push(next);
        });
      }
      near(new AStar(paths).find(start, end), costs[end]);
      within(smoothed, 0, costs[end] + 1e-6);
    }
  }));

Deno.test("the way round a wall is pulled tight to its end", () => {
  const way = wayBetween(Site.of(yard({ solids: [box(-10, -4, 30, 1)] })), [0, 0], [0, -8]);
  equal(way.length, 4);
  near(lengthOf(way), 2 * Math.hypot(5.5, 3) + 2, 0.01);
});

Deno.test("nobody ends a tick inside a wall", () => {
  const stick = fc.integer({ min: -127, max: 127 });
  const command = fc.record({
    moveX: stick,
    moveY: stick,
    throttle: fc.constantFrom(255, 255, 0),
    buttons: fc.constantFrom(0, 0, Button.drift),
  });
  const moves = fc.array(fc.tuple(command, command), { minLength: 14, maxLength: 14 });
  return forAll(20, { solids: anySolids, moves, trips: anyTrips }, ({ solids, moves, trips }) => {
    const guards = trips.slice(0, 3).map((trip) => pacer(...trip));
    const heist = attempt(yard({ solids, guards }), { drivers: ["player", "player"] });
    for (let tick = 0; tick < 45 * moves.length; tick++) {
      heist.step(moves[Math.floor(tick / 45)]);
      for (const person of [...heist.thieves, ...heist.guards]) {
        // A guard begins on the mesh, whose corners can be a little nearer than that.
        const least = tick === 0 ? 0.3 : RADIUS_METRES;
        within(clearance(heist.site.walls, ...placeOf(person)), least - 1e-9, 1, "the room");
      }
    }
  });
});

Deno.test("a thief slides along a wall in pieces, and round its end, without a check", () => {
  const solids = [0, 2, 4, 6].map((x) => box(x, -1, 2, 0.6));
  const heist = begun({ solids });
  play(heist, 0.5, go(1, 1));
  for (let tick = 0; tick < 240; tick++) {
    const [before] = placeOf(heist.thieves[0]);
    play(heist, 1 / 60, go(1, 1));
    within((placeOf(heist.thieves[0])[0] - before) * 60, 2.1, 3, "the pace along it");
  }
  ok(placeOf(heist.thieves[0])[1] < -2);
});

Deno.test("nobody can run into the water, and no light stops at it", () => {
  const heist = begun({ heightAt: (x) => x > 4 && x < 8 ? -3 : FLOOR });
  play(heist, 3, run(1, 0));
  within(placeOf(heist.thieves[0])[0], 3.5, 4);
  equal(heist.site.mesh.polygonAt(10, 0), undefined);
  equal(heist.track.sight.reach({ position: [0, 0, 0], metres: 9 }, 1, 0, 1), 9);
});
