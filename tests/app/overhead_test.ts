import assert from "node:assert/strict";
import { CameraRig, DRIVING_CAMERAS } from "../../src/app/cameras/rig.ts";
import { View } from "../../src/render/mod.ts";
import { figure, FLOOR, nightOf, yardOf } from "../render/yard.ts";

const { track } = yardOf([], true);
const SHAPES = [[1280, 720], [1280, 360], [640, 720], [720, 1280]];

function sceneAt(x, z, velocity = [0, 0, 0]) {
  const scene = nightOf(figure("thief", x, z, 70), 1.75);
  scene.racers[0].motion.velocity = velocity;
  return scene;
}

Deno.test("every shape of view shows a lantern's reach on all sides of a thief", () => {
  for (const [width, height] of SHAPES) {
    const { camera } = new CameraRig(track).follow(sceneAt(0, 0), 0, [], 0, width / height);
    const view = new View(camera, { x: 0, y: 0, width, height });
    for (const [x, z] of [[9, 0], [-9, 0], [0, 9], [0, -9]]) {
      assert.ok(view.seesSphere(x, FLOOR, z, 0), `${[x, z]} at ${width}x${height}`);
    }
  }
});

Deno.test("it leads a runner gently, and always looks north", () => {
  const rig = new CameraRig(track);
  let lead = 0;
  for (let frame = 0; frame < 180; frame++) {
    const x = 6 * frame / 60;
    const { eye, target } = rig.follow(sceneAt(x, 0, [6, 0, 0]), 0, [], 1 / 60, 16 / 9).camera;
    assert.ok(eye[0] === target[0] && eye[2] > target[2]);
    assert.ok(Math.abs(target[0] - x - lead) < 0.1);
    lead = target[0] - x;
  }
  assert.ok(lead > 1 && lead < 3, `${lead} m`);
});

Deno.test("the camera button changes its height", () => {
  const rig = new CameraRig(track);
  const heights = DRIVING_CAMERAS.map((name) => {
    rig.name = name;
    return Math.round(rig.follow(sceneAt(0, 0), 0, [], 5, 16 / 9).camera.eye[1] / 5);
  });
  assert.equal(new Set(heights).size, DRIVING_CAMERAS.length);
});
