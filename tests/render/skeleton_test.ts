// The baked figures, as the renderer poses them.

import assert from "node:assert/strict";
import { vec3 } from "gl-matrix";
import { readModel } from "../../src/render/world/model_file.ts";
import { matricesOf } from "../../src/render/world/skeleton.ts";
import { STRIDE_METRES } from "../../src/scene/mod.ts";
import { catalogue } from "../../tools/models/catalogue.ts";
import { SOLE_METRES } from "../../tools/models/harbour/people/figure.ts";

/** Gives where a point that is `offset` from a joint goes in a pose. */
async function figure(name) {
  const { skeleton } = await readModel(name), { bones } = catalogue.get(name).rig;
  return (bone, offset, ...pose) => {
    const joint = bones.findIndex(({ name }) => name === bone);
    const point = vec3.add([], bones[joint].at, offset);
    return vec3.transformMat4([], point, matricesOf(skeleton, pose)[joint]);
  };
}

for (const model of ["thief", "guard"]) {
  Deno.test(`the ${model}'s feet stay put while they are down, and are lifted in turn`, async () => {
    const place = await figure(model);
    for (const [name, stride] of Object.entries(STRIDE_METRES)) {
      for (const [foot, lands] of [["left-foot", 0], ["right-foot", 0.5]]) {
        const overGround = (turns) => {
          const [x, y, z] = place(foot, [0, -0.09, -SOLE_METRES], { name, turns, weight: 1 });
          return [x, y, z - stride * turns];
        };
        const planted = overGround(lands);
        assert.ok(Math.abs(planted[1]) < 0.03, `${name}: ${foot} lands ${planted[1]} m up`);
        for (let down = 0; down < (name === "run" ? 0.25 : 0.42); down += 0.01) {
          const slip = vec3.distance(overGround(lands + down), planted);
          assert.ok(slip < 0.03, `${name}: ${foot} slips ${slip} m at ${down}`);
        }
        assert.ok(overGround(lands + 0.72)[1] > 0.1, `${name}: ${foot} drags`);
      }
    }
  });
}

Deno.test("a blend of clips lies between them, and a clip that a model lacks is its idle", async () => {
  const place = await figure("thief");
  const heightIn = (weights) => {
    const pose = Object.entries(weights).map(([name, weight]) => ({ name, turns: 2.25, weight }));
    return place("head", [0, 0, 0], ...pose)[1];
  };
  const [low, half, high] = [{ crouch: 1 }, { crouch: 0.5, idle: 0.5 }, { idle: 1 }].map(heightIn);
  assert.ok(low + 0.2 < half && half + 0.2 < high, `${[low, half, high]}`);
  assert.equal(heightIn({ search: 1 }), high);
});
