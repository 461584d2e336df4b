import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { splitLayout } from "../../src/app/split_layout.ts";

const WINDOW = { x: 0, y: 0, width: 1280, height: 720 };

Deno.test("two players sit side by side or stacked", () => {
  deepEqual(splitLayout(2, WINDOW, "side-by-side").views[1], { ...WINDOW, x: 640, width: 640 });
  deepEqual(splitLayout(2, WINDOW, "stacked").views[1], { ...WINDOW, y: 360, height: 360 });
});

Deno.test("three, five, seven and eight leave a spare cell", () => {
  const counts = [1, 2, 3, 4, 5, 6, 7, 8];
  deepEqual(counts.filter((count) => splitLayout(count, WINDOW, "stacked").spare), [3, 5, 7, 8]);
});

Deno.test("the cells tile any window in whole pixels, and the views are of one size", async () => {
  const side = fc.integer({ min: 180, max: 8192 });
  const way = fc.constantFrom("side-by-side", "stacked");
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 8 }), side, side, way, (count, width, height, way) => {
      const { views, spare } = splitLayout(count, { x: 0, y: 0, width, height }, way);
      const cells = [...views, ...spare ? [spare] : []];
      equal(views.length, count);
      equal(cells.reduce((area, cell) => area + cell.width * cell.height, 0), width * height);
      for (const a of cells) {
        ok(Object.values(a).every(Number.isInteger));
        ok(a.x >= 0 && a.y >= 0 && a.x + a.width <= width && a.y + a.height <= height);
        const overlapping = cells.filter((b) =>
          a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height
        );
        deepEqual(overlapping, [a]);
      }
      for (const key of ["width", "height"]) {
        ok(views.every((view) => Math.abs(view[key] - views[0][key]) <= 1));
      }
    }),
    { seed: 1 },
  );
});
