// Buildings hide what is behind them from the renderer, and nothing else.

import { equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { buildingsOf, findCourse, loadCourse } from "../../src/course/mod.ts";
import { Solids } from "../../src/game/physics/solids.ts";
import { TIERS, View } from "../../src/render/mod.ts";
import { Rooftops } from "../../src/render/world/rooftops.ts";
import { IS_FULL } from "../game/fixtures.ts";
import { studio, WHOLE } from "./studio.ts";

const town = loadCourse(findCourse("grand-bazaar"));
const { terrain, data: { town: { roads } } } = town.track;
const places = roads.flat();

function viewFrom([x, z], { up = 3, bearing = 0, pitch = -0.1, roll = 0, lens = 1.1 }) {
  const eye = [x, terrain.heightAt(x, z) + up, z];
  const [east, south] = [Math.sin(bearing), -Math.cos(bearing)];
  const target = [x + east, eye[1] + Math.tan(pitch), z + south];
  const camera = { eye, target, up: [-south * roll, 1, east * roll], fieldOfViewRadians: lens };
  return new View(camera, WHOLE);
}

Deno.test("no line of sight reaches any part of what is called hidden", async () => {
  const rooftops = new Rooftops(town.props);
  const walls = new Solids(buildingsOf(town.props), terrain.sizeMetres);
  const within = (min, max) =>
    fc.integer({ min: 0, max: 999 }).map((n) => min + (max - min) * n / 999);
  const pose = fc.record({
    up: fc.oneof(within(0.5, 5), within(5, 30)),
    bearing: within(0, 6.3),
    pitch: within(-1, 0.6),
    roll: within(-0.3, 0.3),
    lens: within(0.3, 1.5),
  });
  let hidden = 0;
  const isSound = ([x, z], east, south, pose) => {
    const view = viewFrom([x + east, z + south], pose);
    rooftops.aim(view);
    for (const { position: [x, y, z] } of town.props.filter((_, index) => index % 9 === 0)) {
      const [radius, top] = [1 + Math.abs(x) % 6, y + 1 + Math.abs(z) % 20];
      if (!view.seesSphere(x, top, z, radius) || !rooftops.hides(x, z, radius, top)) continue;
      hidden++;
      for (let turn = 0; turn < 6.3; turn += 0.7) {
        const point = [x + radius * Math.cos(turn), top, z + radius * Math.sin(turn)];
        if (view.seesSphere(...point, 0)) ok(walls.cast(view.eye, point) < 1, `${point} shows`);
      }
    }
  };
  const nudge = within(-6, 6);
  await fc.assert(fc.property(fc.constantFrom(...places), nudge, nudge, pose, isSound), {
    seed: 9,
    numRuns: IS_FULL ? 5000 : 200,
  });
  ok(hidden > 1000, `only ${hidden} were hidden`);
});

Deno.test("the large town looks the same for far fewer triangles", async () => {
  const seeThrough = town.props.map((prop) => ({
    ...prop,
    kind: { ...prop.kind, isBuilding: false },
  }));
  await using culled = await studio(TIERS.low, town);
  await using whole = await studio(TIERS.low, { ...town, props: seeThrough });
  const scene = { ...culled.match.scene(), racers: [] };
  const triangles = [0, 0];
  for (let shot = 0; shot < (IS_FULL ? 80 : 10); shot++) {
    const pose = { bearing: 2.1 * shot, up: 2 + shot % 4, roll: 0.1 * (shot % 3) };
    const views = [{ view: viewFrom(places[7 * shot % places.length], pose), scene }];
    const pictures = [];
    for (const [index, { photograph, renderer }] of [culled, whole].entries()) {
      pictures.push(new Uint32Array((await photograph({ views })).buffer));
      triangles[index] += renderer.counters.triangles;
    }
    const changed = pictures[0].filter((pixel, at) => pixel !== pictures[1][at]).length;
    // Where two houses cross, whichever is drawn first takes a pixel that both are at.
    ok(changed <= 2, `${changed} pixels changed in shot ${shot}`);
  }
  ok(triangles[0] < 0.7 * triangles[1], `${triangles[0]} triangles against ${triangles[1]}`);
});

Deno.test("from above the roofs, or looking straight down, nothing in view is hidden", () => {
  const rooftops = new Rooftops(town.props);
  for (const pose of [{ up: 60, pitch: -0.4 }, { up: 6, pitch: -1.5 }]) {
    const view = viewFrom([0, 150], pose);
    rooftops.aim(view);
    for (const { position } of town.props) {
      equal(rooftops.seesSphere(...position, 1) || !view.seesSphere(...position, 0), true);
    }
  }
});
