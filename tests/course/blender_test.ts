// `fixtures/blender/mill.glb` was exported by Blender 3.4, from the scene that mill.py builds.

import { deepEqual, equal, match, ok, rejects } from "node:assert/strict";
import { join } from "node:path";
import { WebIO } from "@gltf-transform/core";
import { importScene } from "../../src/course/blender/mod.ts";
import { botSeats, contains, FLEETS } from "../../src/game/mod.ts";
import { Match } from "../../src/match/mod.ts";
import { readModel } from "../../src/render/world/model_file.ts";
import { Failure, GROUND_NAMES } from "../../src/scene/mod.ts";
import { Folder, raceSetup, ROOT } from "../support/mod.ts";
import { SceneBuilder, withJson } from "./scene_builder.ts";

const MILL = join(ROOT, "tests/course/fixtures/blender/mill.glb");
const { course: mill } = await importScene(MILL, {});

const close = (actual: number[], expected: number[], slack = 0.05) =>
  ok(expected.every((value, at) => Math.abs(actual[at] - value) <= slack), `${actual}`);

async function imported(scene: SceneBuilder | Uint8Array) {
  using folder = new Folder().write(
    "a.glb",
    scene instanceof Uint8Array ? scene : await scene.bytes(),
  );
  return (await importScene(join(folder.path, "a.glb"), {})).course;
}

const refusal = (scene: SceneBuilder | Uint8Array, says: RegExp) =>
  rejects(imported(scene), (error) => {
    ok(error instanceof Failure, error);
    match(error.message, says);
    return true;
  });

async function primitivesOf(name: string) {
  const document = await new WebIO().readBinary(mill.models.get(name)!);
  return new Map(
    document.getRoot().listMeshes()[0].listPrimitives().map((primitive) => {
      const [points, normals, colours] = ["POSITION", "NORMAL", "COLOR_0"].map((name) => {
        const attribute = primitive.getAttribute(name);
        return Array.from(
          { length: attribute?.getCount() },
          (_, at) => attribute.getElement(at, []),
        );
      });
      const material = primitive.getMaterial()!, indices = [...primitive.getIndices()!.getArray()!];
      return [material.getName(), { material, points, normals, colours, indices }];
    }),
  );
}

Deno.test("bots race Blender's scene in both directions", () => {
  deepEqual([mill.title, mill.kind, mill.track.data.crates!.length], ["Mill Meadow", "land", 3]);
  for (const direction of ["forward", "reverse"]) {
    const setup = { ...raceSetup(), direction, seats: botSeats(4, "skilled", 1, [], FLEETS.land) };
    const { racers } = new Match(setup, mill.facing(direction).track).runToEnd();
    ok(racers.every(({ status, missedGates }) => status === "finished" && missedGates === 0));
  }
});

Deno.test("the terrain gives the heights, and its materials and decals the ground", () => {
  const { terrain, ground } = mill.track;
  close([terrain.heightAt(0, 0), terrain.heightAt(40, 40)], [2, -2.75]);
  const places = [[0, 0], [40, 25], [-95, 0], [0, -71]];
  deepEqual(
    places.map(([x, z]) => GROUND_NAMES[ground.indexAt(x, z)]),
    ["grass", "sand", "asphalt", "asphalt"],
  );
});

Deno.test("the route follows its loop of edges, though that was drawn backwards", () => {
  const { gates, points } = mill.track.route;
  close(gates.map(({ x }) => x), [-95, -59.24, 59.24, 95, 47.5, -47.5]);
  ok(points.every(({ x, z }) => GROUND_NAMES[mill.track.ground.indexAt(x, z)] === "asphalt"));
});

Deno.test("copies of an object share one model, and nested parts keep their places", async () => {
  const trees = mill.props.filter(({ model }) => model === "tree.glb");
  deepEqual([trees.length, trees[1].heading, trees[1].scale, mill.models.size], [
    24,
    312.7,
    1.15,
    5,
  ]);
  const { position, heading } = mill.props.find(({ model }) => model === "mill.glb")!;
  close([...position, heading], [-50.28, 9, -42.84, 30]);

  const { points, normals, indices } = (await primitivesOf("mill.glb")).get("canvas")!;
  const fromHub = points.map(([x, y]) => Math.hypot(x, y - 6));
  close([Math.max(...fromHub), points[0][2]], [Math.hypot(2, 8.8), 4.6], 0.06);
  // The sails are mirrored, which must not turn them inside out.
  for (let at = 0; at < indices.length; at += 3) {
    const [a, b, c] = indices.slice(at, at + 3).map((index) => points[index]);
    const [u, v] = [b, c].map((to) => to.map((part, axis) => part - a[axis]));
    const cross = [0, 1, 2].map((i) =>
      u[(i + 1) % 3] * v[(i + 2) % 3] - u[(i + 2) % 3] * v[(i + 1) % 3]
    );
    ok(cross.reduce((sum, part, axis) => sum + part * normals[indices[at]][axis], 0) > 0);
  }
});

Deno.test("colours, emission, pictures and lamps are kept", async () => {
  const parts = await primitivesOf("mill.glb");
  close(parts.get("tiles")!.material.getBaseColorFactor(), [0.7, 0.08, 0.04]);
  close(parts.get("lit pane")!.material.getEmissiveFactor(), [1, 0.6, 0.1]);
  const { points, colours, material } = (await primitivesOf("board.glb")).get("print")!;
  // The board faces south, so its model's right is its own left.
  points.forEach(([x], at) =>
    Math.abs(x) > 0.1 && close(colours[at], x > 0 ? [1, 0, 0] : [0, 0, 1])
  );
  deepEqual([material.getDoubleSided(), parts.get("wood")!.material.getDoubleSided()], [
    true,
    false,
  ]);
  const { fittings: [lamp] } = await readModel("mill.glb", mill.models.get("mill.glb"));
  close([...lamp.position, lamp.metres, lamp.colour[0], lamp.colour[2]], [0, -3, 6, 20, 1, 0]);
});

Deno.test("each loose part of a solid collides as its own hull", () => {
  const { solids } = mill.track;
  const over = (x: number, z: number) => solids.near(x, z).filter((s) => contains(s.outline, x, z));
  close(over(0, 95).map(({ bottom }) => bottom), [8.1]);
  equal(over(0, 107).length, 2);
  ok(over(76, 0)[0].isRamp);
  close([over(76, 4)[0].topAt(76, 4), over(9, -118)[0].topAt(9, -118)], [3.35, 6]);
  const [x, , z] = mill.props.find(({ model }) => model === "tree.glb")!.position;
  deepEqual([over(x, z).length, over(x + 1, z).length], [1, 0]);
});

Deno.test("Smash's and Heist's marks make their sections", () => {
  const { town, level } = mill.track.data;
  deepEqual(town!.roads.map((road) => road[1]), [[0, 0], [0, 0]]);
  deepEqual([town!.stands.length, town!.spawns.defend[0]], [4, { at: [58, 0], heading: 270 }]);
  const [guard, sentry] = level!.guards;
  deepEqual([guard.sight, guard.path.length, guard.path[0].at], [7, 4, [-28, 30]]);
  deepEqual([sentry.path[0].heading, level!.pickups[0].item, level!.coins], [90, "smoke", [[
    -46,
    34,
  ]]]);
});

Deno.test("a scene built up from 0 is raised out of the water, and one beneath it is a sea", async () => {
  const scene = SceneBuilder.ring(0);
  scene.add("Mat", [5, 3, 5]).setMesh(scene.square(2));
  const dry = await imported(scene), wet = await imported(SceneBuilder.ring(-8));
  deepEqual([dry.kind, dry.track.terrain.heightAt(0, 0), dry.props.at(-1)!.position], ["land", 1, [
    5,
    4,
    5,
  ]]);
  deepEqual([wet.kind, wet.track.data.gates.map(({ heading }) => heading)], ["sea", [
    0,
    90,
    180,
    270,
  ]]);
});

Deno.test("a route between gates that are not neighbours is a short cut", async () => {
  const scene = SceneBuilder.ring(), route = scene.add("Cut", [0, 0, 0], { Route: 1 });
  [[5, 70], [30, 0], [5, -70]].forEach(([x, z], at) => scene.add(`${at}`, [x, 0, z], {}, route));
  const { next } = (await imported(scene)).track.data.gates[1];
  deepEqual(next.map(({ gate }) => gate), [2, 3]);
  ok(next[1].via.some(([x, z]) => x === 30 && z === 0));
});

Deno.test("a wrong export is refused with the option to change", async () => {
  const glb = Deno.readFileSync(MILL);
  const unmarked = withJson(glb, ({ nodes }) => nodes.forEach((node) => delete node.extras));
  await refusal(unmarked, /"Custom Properties" ticked/);
  const draco = withJson(glb, (json) => json.extensionsUsed.push("KHR_draco_mesh_compression"));
  await refusal(draco, /"Compression" unticked/);
  const edgeless = withJson(
    glb,
    ({ nodes }) => delete nodes.find(({ name }) => name === "Lap").mesh,
  );
  await refusal(edgeless, /"Lap" has no path.*"Loose Edges"/);
  await refusal(new TextEncoder().encode('{ "asset": {} }'), /as text.\n.*glTF Binary/);
  await refusal(new TextEncoder().encode("BLENDER-v304"), /Blender's own file/);
  await refusal(glb.subarray(0, 5000), /cut short/);
  await refusal(withJson(glb, ({ accessors }) => accessors[0].count = 1e9), /not what it claims/);
});

Deno.test("a fault in the scene is told by the object's name", async () => {
  const cases: [(scene: SceneBuilder) => unknown, RegExp][] = [
    [(it) => it.find("Start").dispose(), /no object has the custom property "start"/],
    [(it) => it.find("Land").setExtras({}), /custom property "terrain"/],
    [(it) => it.add("Twin", [0, 0, 0], { start: 1 }), /"Twin" is a second "start"/],
    [
      (it) => it.find("Gate.001").setTranslation([9, 0, -90]),
      /"Gate.000" must be .* from "Gate.001"/,
    ],
    [
      (it) => it.find("Start").setExtras({ start: 1, width: 3 }),
      /"Start" .* width must be .* 12 to/,
    ],
    [(it) => it.add("Post", [90, 3, 0], { collider: 1 }), /"Gate.001" is inside something solid/],
    [(it) => it.add("Oak", [0, 0, 0], { kit: 1 }), /"Oak" needs its "kit" to be a String/],
    [(it) => it.add("Far", [3000, 0, 0], { crate: 1 }), /"Far" reaches more than 2048 m/],
    [(it) => it.scene.setExtras({ weather: "hail" }), /the scene's weather must be one of clear/],
  ];
  for (const [spoil, says] of cases) {
    const scene = SceneBuilder.ring();
    spoil(scene);
    await refusal(scene, says);
  }
});
