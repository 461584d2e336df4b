// The models and hulls that a course brings with it, which may come from a stranger.

import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { memoryStore, readCourse } from "../../src/course/mod.ts";
import { convexHull } from "../../src/course/models/convex_hull.ts";
import { botSeats, contains, FLEETS } from "../../src/game/mod.ts";
import { Shelf } from "../../src/match/lan/shelf.ts";
import { Match, packReplay, Replay } from "../../src/match/mod.ts";
import { readModel } from "../../src/render/world/model_file.ts";
import { Failure } from "../../src/scene/mod.ts";
import { raceSetup } from "../support/mod.ts";
import { refuses } from "./loading.ts";
import { box, meadow, painted, swatch } from "./meadow.ts";
import { SceneBuilder, withJson } from "./scene_builder.ts";

const builder = new SceneBuilder();
builder.add("lod0").setMesh(builder.square(2));
const TILE = await builder.bytes();
const WEDGE = [[-2, 0, 5], [2, 0, 5], [-2, 0, -5], [2, 0, -5], [-2, 2, -5], [2, 2, -5]];

const placed = (fields = {}) => ({ model: "tile.glb", at: [0, 0], ...fields });
const tiled = (bytes = TILE, fields = {}, files = {}) =>
  meadow({ models: [{ file: "tile.glb", hulls: [WEDGE] }], scenery: [placed()], ...fields }, {
    "models/tile.glb": bytes,
    ...files,
  });

Deno.test("a model's hull is turned, scaled and stood with it", () => {
  const { track } = tiled(TILE, { scenery: [placed({ at: [10, 5], heading: 90, scale: 2 })] });
  const [ramp] = track.solids.near(10, 5);
  ok(ramp.isRamp && contains(ramp.outline, 19, 8) && !contains(ramp.outline, 10, 10));
  deepEqual([0, 10, 20].map((x) => Math.round(ramp.topAt(x, 5))), [2, 4, 6]);
});

Deno.test("a hull holds all its points, and its solid stands under none of them", async () => {
  const metres = fc.integer({ min: -40, max: 40 }).map((tenths) => tenths / 10);
  const clouds = fc.array(fc.tuple(metres, metres, metres), { maxLength: 24 });
  await fc.assert(
    fc.property(clouds, (cloud) => {
      const points = [...box([0, 0, 0], [1, 1, 1]), ...cloud];
      for (const { corners: [corner], normal } of convexHull(points)) {
        const over = (point) =>
          normal.reduce((sum, n, at) => sum + n * (point[at] - corner[at]), 0);
        ok(points.every((point) => over(point) < 0.01));
      }
      const [solid] = meadow({ hulls: [points] }).track.solids.near(0, 0);
      for (const [x, y, z] of points) {
        ok(contains(solid.outline, x, z, 0.01) && solid.topAt(x, z) > y - 0.2 && solid.bottom <= y);
      }
    }),
    { seed: 1, numRuns: 60 },
  );
});

Deno.test("a replay and the LAN carry the ground and the models", () => {
  const course = tiled(TILE, {}, { "ground.png": painted(() => swatch("dirt")) });
  const setup = { ...raceSetup(), seats: botSeats(1, "expert", 1, [], FLEETS.land) };
  const match = new Match(setup, course.track, undefined, { record: true });
  match.advanceTo(1);
  const replayed = Replay.fromBytes(packReplay(match.recording(), course), "it").course;

  const [host, guest] = [new Shelf(), new Shelf()], ref = host.add(course);
  ok(guest.receive(ref, host.bundle(ref.digest)!));
  const sent = readCourse("sent", memoryStore(guest.files(ref).files, "sent"));
  for (const copy of [replayed, sent]) {
    equal(copy.playHash, course.playHash);
    deepEqual([...copy.models.get("tile.glb")!], [...TILE]);
    deepEqual(copy.map.ground, course.map.ground);
  }
});

Deno.test("a model that is not plain triangles of a sane size is refused", () => {
  const edits: [(json) => unknown, RegExp][] = [
    [(json) => json.accessors.push({ count: 1e9, type: "MAT4", componentType: 5126 }), /sparse/],
    [(json) => json.accessors[1].count = 1e9, /not what it claims/],
    [(json) => json.buffers[0].uri = "other.bin", /refers to other files/],
    [(json) => json.extensionsUsed = ["KHR_draco_mesh_compression"], /extension/],
    [(json) => json.images = [{ bufferView: 0 }], /it has images/],
    [(json) => json.nodes[0].children = [0], /nests nodes/],
    [(json) => json.nodes.push({ translation: [1e30, 0, 0] }), /too large or far/],
    [(json) => json.nodes = Array(4).fill(json.nodes[0]), /1 to 3 meshes/],
    [(json) => delete json.meshes[0].primitives[0].indices, /indexed triangles/],
    [(json) => json.accessors.forEach((each) => each.count -= Number(each.count === 4)), /lacks/],
    [(json) => json.nodes.push(...Array(2001).fill({ name: "light" })), /over 2000 sockets/],
    [(json) => json.scenes = Array(40_000).fill({}), /over 40000 entries/],
    [(json) => json.cameras = Array(200_000).fill({}), /more than 0.5 MB of JSON/],
    [(json) => json.meshes[0].primitives[0].targets = [{}], /shape keys/],
    ...[{ colour: "red" }, { metres: 0 }, { coneDegrees: "wide" }, { turnsPerSecond: 11 }].map((
      extras,
    ) => [(json) => json.nodes.push({ name: "light.1", extras }), /tile.glb .* "light.1" needs/]),
  ];
  for (const [edit, says] of edits) refuses(() => tiled(withJson(TILE, edit)), says);
  refuses(() => tiled(TILE.subarray(0, 99)), /models\/tile.glb .* cut short/);
});

Deno.test("models are named safely, listed once, and not heaped up", () => {
  const listing = (...files) => ({ models: files.map((file) => ({ file })) });
  refuses(() => tiled(TILE, listing("../tile.glb")), /models\[0\].file must be a name/);
  refuses(() => tiled(TILE, listing("tile.glb", "tile.glb")), /listed twice/);
  refuses(() => tiled(TILE, listing()), /scenery\[0\].model is not listed/);
  refuses(() => tiled(TILE, listing("gone.glb")), /Cannot read models\/gone.glb/);
  refuses(() => tiled(TILE, { scenery: Array(129).fill(placed()) }), /more than 128 hulls/);
  refuses(() => meadow({ hulls: [[[0, 0, 0], [1, 0, 1], [2, 5, 2]]] }), /hulls\[0\] has no width/);
});

Deno.test("a model loads and is drawn with nonsense in what only colours or bends it", () => {
  const odd = { toString: 0, valueOf: 0 };
  const coated = (material) => (json) => {
    json.materials = [material];
    json.meshes[0].primitives[0].material = 0;
  };
  const edits = [
    coated({ emissiveFactor: 1 }),
    coated({ pbrMetallicRoughness: { baseColorFactor: [odd], roughnessFactor: odd } }),
    (json) => coated({})(json) ?? (json.meshes[0].primitives[0].material = "length"),
    ({ meshes: [{ primitives: [{ attributes }] }] }) => attributes.JOINTS_0 = attributes.NORMAL,
  ];
  const meshOf = (bytes) => readModel("tile.glb", tiled(bytes).models.get("tile.glb")).levels;
  for (const edit of edits) {
    deepEqual(meshOf(withJson(TILE, edit)), meshOf(withJson(TILE, coated({}))));
  }
  const unlit = withJson(TILE, (json) => json.nodes.push({ name: "light", extras: { metres: 0 } }));
  equal(tiled(unlit, { scenery: [] }).models.size, 1);
});

Deno.test("whatever the loader passes, the renderer reads", async () => {
  const edits = fc.array(fc.tuple(fc.nat(TILE.length - 1), fc.constantFrom(48, 49, 57, 127, 255)));
  await fc.assert(
    fc.asyncProperty(edits.map((all) => all.slice(0, 2)), async (edits) => {
      const file = new Uint8Array(TILE);
      for (const [at, byte] of edits) file[at] = byte;
      let course;
      try {
        course = tiled(file);
      } catch (error) {
        return ok(error instanceof Failure, error);
      }
      ok((await readModel("tile.glb", course.models.get("tile.glb"))).radius < 10_000);
    }),
    { seed: 1, numRuns: 150 },
  );
});
