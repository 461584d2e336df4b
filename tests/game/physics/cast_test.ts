import { equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { contains } from "../../../src/game/physics/outline.ts";
import { Solid, Solids } from "../../../src/game/physics/solids.ts";
import { box } from "../fixtures.ts";
import { between, forAll, near } from "../measure.ts";

Deno.test("a cast stops at a solid's side, top or bottom, and passes over and under it", () => {
  const solids = new Solids([{ ...box(0, 0, 4, 4, 6), bottom: 3 }], 256);
  near(solids.cast([-102, 4, 0], [98, 4, 0]), 0.5);
  near(solids.cast([0, 10, 0], [0, 0, 0]), 0.4);
  near(solids.cast([0, 0, 0], [0, 10, 0]), 0.3);
  for (const y of [2.9, 6.1]) equal(solids.cast([-9, y, 0], [9, y, 0]), 1);
  equal(solids.cast([0, 4, 0], [50, 4, 0]), 0);
  equal(solids.cast([9, 4, 0], [9, 4, 0]), 1);
});

Deno.test("a cast agrees with walking along it, on the map and off it", () => {
  const point = fc.tuple(between(-90, 90), between(0, 9), between(-90, 90));
  const solid = fc.tuple(point, between(0.1, 40), between(0.1, 40), fc.boolean()).map((
    [[x, y, z], width, length, isRoof],
  ) => ({
    ...box(x, z, width, length, y + 3, 2),
    ...isRoof && { bottom: y, facets: [1, -1].map((east) => ({ top: y + 3, slope: [east, 0] })) },
  }));
  const parts = { data: fc.array(solid, { minLength: 10, maxLength: 20 }), from: point, to: point };
  return forAll(150, parts, ({ data, from, to }) => {
    const each = data.map((one) => new Solid(one));
    const isInside = (share) => {
      const [x, y, z] = from.map((start, axis) => start + (to[axis] - start) * share);
      return each.some((one) =>
        contains(one.outline, x, z) && y > one.bottom && y < one.topAt(x, z)
      );
    };
    const clear = new Solids(data, 120).cast(from, to);
    for (let share = 0.001; share < clear - 1e-9; share += 0.004) ok(!isInside(share));
    ok(clear === 1 || isInside(clear + 1e-7));
  });
});
