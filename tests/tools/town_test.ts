// A town's ground, quays and houses agree with its outline, and its lamps reach the game.

import assert from "node:assert/strict";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { contains } from "../../src/game/physics/outline.ts";
import { readModel } from "../../src/render/world/model_file.ts";
import { STREET_METRES, Town } from "../../tools/courses/town.ts";

const port = loadCourse(findCourse("port-lantern"));

Deno.test("a block's corners are cut off, and its ground climbs from the bed to the street", () => {
  const town = new Town([[[0, 0], [100, 0], [100, 100], [0, 100]]]);
  assert.equal(town.metresInside(50, 10), 10);
  assert.equal(town.metresInside(50, -10), -10);
  assert.ok(town.metresInside(2, 2) < 0);
  assert.equal(town.heightAt(50, -1, -4), -4);
  assert.ok(Math.abs(town.heightAt(50, 10, -4) - STREET_METRES) < 1e-9);
});

Deno.test("from the route of port-lantern a boat meets a wall before it meets land", () => {
  const { route, terrain, solids } = port.track;
  const isWall = (x, z) => solids.near(x, z).some(({ outline }) => contains(outline, x, z, 0.3));
  const unwalled = route.points.filter((point) =>
    // The weir is land on purpose.
    terrain.heightAt(point.x, point.z) < -3 && [-1, 1].some((side) => {
      for (let metres = 0; metres < 60; metres += 0.5) {
        const place = point.beside(side * metres);
        if (isWall(...place)) return false;
        if (terrain.heightAt(...place) > 1) return true;
      }
    })
  );
  assert.deepEqual(unwalled.map(({ x, z }) => [Math.round(x), Math.round(z)]), []);
});

Deno.test("port-lantern has well over 256 lights", async () => {
  let lights = 0;
  for (const [name, props] of Map.groupBy(port.props, ({ model }) => model)) {
    const { sockets } = await readModel(name);
    lights += props.length * sockets.filter(({ name }) => name.startsWith("light")).length;
  }
  assert.ok(lights > 350, `${lights} lights`);
});
