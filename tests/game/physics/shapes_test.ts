import { equal, ok } from "node:assert/strict";
import { Heightfield } from "../../../src/game/mod.ts";
import { overlap, Push } from "../../../src/game/physics/outline.ts";
import { Solids } from "../../../src/game/physics/solids.ts";
import { box, RAMP } from "../fixtures.ts";
import { near } from "../measure.ts";

const square = (x, z) => new Float64Array(box(x, z, 2, 2).corners.flat());

Deno.test("overlapping outlines part by the least push", () => {
  const push = new Push();
  ok(overlap(square(1.75, 0.5), square(0, 0), push));
  near(push.depth, 0.25);
  near(push.x, 1);
  near(push.z, 0);
});

Deno.test("outlines whose bounding boxes overlap can still be apart", () => {
  const diamond = new Float64Array([1.6, 0.6, 2.6, 1.6, 1.6, 2.6, 0.6, 1.6]);
  ok(!overlap(diamond, square(0, 0), new Push()));
});

Deno.test("a heightfield blends its samples, and its edges carry on", () => {
  const field = new Heightfield(new Float32Array([0, 4, 8, 20]), 2, 4);
  near(field.heightAt(0, 0), 8);
  near(field.slopeX(0, 0), 2);
  near(field.slopeZ(0, 0), 3);
  near(field.heightAt(-99, -99), 0);
});

Deno.test("a ground query finds the surface below a point, and not one above it", () => {
  const solids = new Solids([RAMP, box(0, 0, 4, 4, 9)], 256);
  near(solids.below(0, 3, -7).topAt(0, -7), 2.6);
  ok(solids.below(0, 3, 0).isRamp);
  equal(solids.below(0, 20, 0).topAt(0, 0), 9);
  equal(solids.below(6, 20, 0), undefined);
});
