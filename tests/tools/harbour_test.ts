// Shadows are worked out from the colliders, so what is seen must be the same shape.

import assert from "node:assert/strict";
import { HARBOUR_KINDS } from "../../src/course/kit_harbour.ts";
import { readModel, VERTEX_BYTES } from "../../src/render/world/model_file.ts";

/** Whatever is lower than this hides nobody. */
const COVER_METRES = 1;

Deno.test("whatever gives cover is as wide as its collider, and low cover is low", async () => {
  for (const [name, { colliders = [] }] of Object.entries(HARBOUR_KINDS)) {
    const cover = colliders.filter(({ top, bottom }) => top > COVER_METRES && bottom === undefined);
    if (cover.length === 0) continue;
    const floats = new Float32Array((await readModel(name)).levels[0].vertices.buffer);
    const points = Array.from(
      { length: 4 * floats.length / VERTEX_BYTES },
      (_, vertex) => floats.subarray(vertex * VERTEX_BYTES / 4),
    );
    for (const [axis, place, size] of [[0, "x", "width"], [2, "z", "length"]]) {
      const half = Math.max(
        ...cover.map((one) => (one[place] ?? 0) + (one.radius ?? one[size] / 2)),
      );
      // Doorsteps are lower than this, and eaves are higher.
      const body = points.filter(([, y]) => y === 0 || y > 0.1 && y < 1.5);
      const reach = Math.max(...body.map((point) => Math.abs(point[axis])));
      assert.ok(reach > half - 0.12 && reach < half + 0.46, `${name}: ${reach} against ${half}`);
    }
    const [{ top }] = cover, height = Math.max(...points.map(([, y]) => y));
    assert.ok(height > top - 0.05 && (top > 2 || height < 1.65), `${name} is ${height} m high`);
  }
});
