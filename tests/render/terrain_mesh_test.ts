import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Heightfield } from "../../src/course/mod.ts";
import { View } from "../../src/render/mod.ts";
import { TerrainMesh } from "../../src/render/world/terrain_mesh.ts";

const SIZE = 256;
const WIDE = { x: 0, y: 0, width: 16, height: 9 };

function hills(samples, phase = 0) {
  const heights = new Float32Array(samples * samples).map((_, index) => {
    const [x, z] = [index % samples, Math.floor(index / samples)].map((n) => n * 128 / samples);
    return 12 + 7 * Math.sin(x / 9 + phase) * Math.cos(z / 13) + 2 * Math.sin(x / 2 + z / 3);
  });
  return new Heightfield(heights, samples, SIZE);
}

function triangles(terrain, eye, target, tolerance = 1 / 200) {
  const mesh = new TerrainMesh(terrain, 200_000);
  mesh.refine(new View({ eye, target, up: [0, 1, 0], fieldOfViewRadians: 2 }, WIDE), tolerance);
  const corner = (at) => [...mesh.positions.subarray(3 * mesh.land.indices[at]).subarray(0, 3)];
  return Array.from(
    { length: mesh.land.indexCount / 3 },
    (_, n) => [0, 1, 2].map((c) => corner(3 * n + c)),
  );
}

Deno.test("the mesh faces up, covers the land once and has no cracks, from anywhere above", () => {
  const view = fc.record({
    samples: fc.constantFrom(65, 100, 129),
    phase: fc.integer({ min: 0, max: 6 }),
    x: fc.integer({ min: -100, max: 100 }),
    z: fc.integer({ min: 400, max: 900 }),
  });
  return fc.assert(
    fc.property(view, ({ samples, phase, x, z }) => {
      const edges = new Set();
      let area = 0;
      for (const [a, b, c] of triangles(hills(samples, phase), [x, z, z / 2], [0, 0, 0])) {
        const upwards = (b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]);
        assert.ok(upwards > 0);
        area += upwards / 2;
        for (const edge of [[a, b], [b, c], [c, a]]) edges.add(JSON.stringify(edge));
      }
      assert.equal(area, SIZE * SIZE);
      for (const [a, b] of [...edges].map((edge) => JSON.parse(edge))) {
        const onRim = [0, 2].some((axis) => a[axis] === b[axis] && Math.abs(a[axis]) === SIZE / 2);
        assert.ok(onRim || edges.has(JSON.stringify([b, a])), `a crack from ${a} to ${b}`);
      }
    }),
    { seed: 1, numRuns: 12 },
  );
});

Deno.test("far land takes fewer triangles, and land behind the eye or under the sea takes none", () => {
  const terrain = hills(129);
  const near = triangles(terrain, [0, 40, 200], [0, 0, 0]).length;
  const far = triangles(terrain, [0, 40, 1200], [0, 0, 0]).length;
  assert.ok(far > 0 && far < near / 4, `${far} and ${near}`);
  assert.equal(triangles(terrain, [0, 40, 900], [0, 40, 1000]).length, 0);
  const drowned = new Heightfield(terrain.heights.map((height) => height - 30), 129, SIZE);
  assert.equal(triangles(drowned, [0, 40, 200], [0, 0, 0]).length, 0);
});

Deno.test("a sheer cliff out of deep water is closed on every side", () => {
  const place = fc.integer({ min: 10, max: 54 });
  const whole = fc.property(place, place, (column, row) => {
    const heights = new Float32Array(65 * 65).fill(-20);
    heights[row * 65 + column] = 30;
    const faces = triangles(new Heightfield(heights, 65, SIZE), [0, 40, 400], [0, 0, 0], 1e-5);
    const edges = faces.flatMap(([a, b, c]) => [[a, b], [b, c], [c, a]]);
    const ends = (end) =>
      edges.filter((edge) => edge[end][1] === 30).map((edge) => `${edge[1 - end]}`).sort();
    assert.ok(ends(0).length >= 4);
    assert.deepEqual(ends(0), ends(1));
  });
  return fc.assert(whole, { seed: 1, numRuns: 30 });
});

Deno.test("land behind a ridge is left out, but never any that an eye can see", async () => {
  const terrain = hills(129);
  const place = fc.integer({ min: -110, max: 110 });
  let left = 0;
  const seen = fc.property(place, place, (x, z) => {
    const eye = [x, terrain.heightAt(x, z) + 3, z];
    const camera = { eye, target: [x / 2 + 1, 12, z / 2], up: [0.2, 1, 0], fieldOfViewRadians: 1 };
    const view = new View(camera, WIDE);
    const mesh = new TerrainMesh(terrain, 200_000);
    mesh.refine(view, 1e-9);
    const drawn = new Set();
    for (let at = 0; at < 3 * mesh.vertexCount; at += 3) {
      drawn.add(`${mesh.positions[at]} ${mesh.positions[at + 2]}`);
    }
    for (let east = -120; east <= 120; east += 6) {
      for (let south = -120; south <= 120; south += 6) {
        const point = [east, terrain.heightAt(east, south), south];
        if (!view.seesSphere(...point, 0) || drawn.has(`${east} ${south}`)) continue;
        const isBlockedAt = (_, step) => {
          const [x, y, z] = eye.map((from, axis) => from + (point[axis] - from) * step / 500);
          return terrain.heightAt(x, z) > y;
        };
        assert.ok(Array.from({ length: 500 }).some(isBlockedAt), `${point} is in plain sight`);
        left++;
      }
    }
  });
  await fc.assert(seen, { seed: 1, numRuns: 15 });
  assert.ok(left > 2000);
});
