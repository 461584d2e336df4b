import assert from "node:assert/strict";
import { backdropSetup } from "../../src/app/backdrop_match.ts";
import { CameraRig } from "../../src/app/cameras/rig.ts";
import { KIT } from "../../src/course/kit.ts";
import { builtInCourses, findCourse, Heightfield, loadCourse } from "../../src/course/mod.ts";
import { modelsOf } from "../../src/game/mod.ts";
import { Match } from "../../src/match/mod.ts";
import { airOf } from "../../src/render/atmosphere.ts";
import { Cascades } from "../../src/render/light/cascades.ts";
import { openGpu, Renderer, SNAPSHOT_FORMAT, TIERS, View } from "../../src/render/mod.ts";
import { readModel, VERTEX_BYTES } from "../../src/render/world/model_file.ts";
import { DrawList, FINE_NOON } from "../../src/scene/mod.ts";
import "../support/all_modes.ts";
import { course, HEIGHT, lighter, studio, WHOLE, WIDTH } from "./studio.ts";

const GROUND = 1.2;
const [DAY, NIGHT] = [FINE_NOON, { ...FINE_NOON, hour: 23 }];
const UPRIGHT = [0, 0, 0, 1];

/** A course that is all level sand, unless `heightAt` says otherwise. */
function sands(props = [], look = {}, heightAt = () => GROUND) {
  const metres = (sample) => 4 * sample - 256;
  const heights = new Float32Array(129 * 129)
    .map((_, at) => heightAt(metres(at % 129), metres(Math.floor(at / 129))));
  const terrain = new Heightfield(heights, 129, 512);
  const waterHeight = () => 0;
  return {
    props,
    look: { ...course.look, ...look },
    track: { ...course.track, terrain, waterHeight },
  };
}

const prop = (model, x, z, scale = 1) => (
  { model, kind: KIT[model], position: [x, GROUND, z], heading: 0, scale }
);

const thing = (model, x, z, scale = 1) => ({
  body: { model, position: [x, GROUND, z], rotation: UPRIGHT, parts: [] },
  scale,
  velocity: [0, 0, 0],
  paint: [1, 1, 1],
  opacity: 1,
  trail: null,
});

/** A boat at the origin that faces north. */
function boat(set, velocity = [0, 0, 0]) {
  const [racer] = set.match.scene().racers;
  const body = { ...racer.body, position: [0, GROUND + 0.3, 0], rotation: UPRIGHT };
  return { ...racer, body, motion: { ...racer.motion, velocity } };
}

const staged = (set, weather, things = [], racers = []) => ({
  ...set.match.scene(),
  weather,
  things,
  racers,
});
const brightness = ({ red, green, blue }) => (red + green + blue) / 3;
const on = (x, z) => [x, GROUND, z];

Deno.test("high", async ({ step }) => {
  await using set = await studio(lighter(TIERS.high), sands(), ["rock", "torch", "jungle-tree"]);

  await step("throws a shadow on the side away from the sun, wherever the sun is", async () => {
    for (const weather of [{ ...DAY, hour: 9 }, { ...DAY, hour: 15 }]) {
      const [x, , z] = airOf(course.look, weather).toSun;
      const metres = 4.2 / Math.hypot(x, z);
      const colourAt = await set.look(
        [0, 22, 1],
        on(0, 0),
        staged(set, weather, [thing("rock", 0, 0, 1.2)]),
      );
      const [sunny, shady] = [1, -1].map((side) =>
        brightness(colourAt(on(side * x * metres, side * z * metres), 1))
      );
      assert.ok(shady < 0.8 * sunny, `${shady} against ${sunny} at ${weather.hour}`);
    }
  });

  await step("lets a wall block a headlight", async () => {
    const beyond = async (things, racers) =>
      (await set.look([0, 26, -8], on(0, -12), staged(set, NIGHT, things, racers)))(on(0, -17)).red;
    const wall = [thing("rock", 0, -10)];
    const [dark, lit] = [await beyond(wall, []), await beyond([], [boat(set)])];
    assert.ok(lit > dark + 60, `${lit} against ${dark}`);
    assert.ok(await beyond(wall, [boat(set)]) < dark + 10);
  });

  await step("lights the ground from 256 lamps at once", async () => {
    const places = Array.from({ length: 256 }, (_, at) => [at % 16 * 10 - 75, (at >> 4) * 10 - 75]);
    const from = (things) => set.look([0, 150, 1], on(0, 0), staged(set, NIGHT, things));
    const [dark, lit] = [await from([]), await from(places.map(([x, z]) => thing("torch", x, z)))];
    const unlit = places.filter(([x, z]) =>
      lit(on(x + 3, z), 0).red < dark(on(x + 3, z), 0).red + 8
    );
    assert.deepEqual(unlit, []);
  });

  await step("lights the ground from an explosion, for a moment", async () => {
    const scene = staged(set, NIGHT);
    const beside = async () => (await set.look([0, 40, 1], on(0, 0), scene))(on(17, 0)).red;
    const before = await beside();
    set.renderer.advance(
      scene,
      [{ kind: "explosion", seat: 0, position: on(0, 0), amount: 7 }],
      [],
      0,
    );
    assert.ok(await beside() > before + 40);
    set.renderer.advance(scene, [], [], 1);
    assert.ok(await beside() < before + 10);
    set.renderer.clearEffects();
  });

  await step(
    "blooms round what is brighter than white, and keeps the colours below that",
    async () => {
      // A shield's glass takes its paint, and neither lights nor shades anything.
      const round = async (strength) => {
        const ball = {
          ...thing("shield", 0, 0),
          paint: [strength, strength, strength],
          opacity: 0.9,
        };
        return await set.look([0, 40, 1], on(0, 0), staged(set, NIGHT, [ball]));
      };
      const [dim, bright] = [await round(0.5), await round(8)];
      assert.ok(bright(on(6, 0)).red > dim(on(6, 0)).red + 15);
      assert.ok(Math.abs(bright(on(34, 0)).red - dim(on(34, 0)).red) < 6);
    },
  );

  await step(
    "blurs the scenery at speed but not the followed boat, nor a steady view",
    async () => {
      const crates = [-7, 7].map((x) => thing("crate", x, -1));
      const scene = staged(set, DAY, crates, [boat(set, [0, 0, -35])]);
      const view = new View({
        eye: [0, 4.5, 8],
        target: on(0, -4),
        up: [0, 1, 0],
        fieldOfViewRadians: 1,
      }, WHOLE);
      const shoot = (scene, isSteady) => set.photograph({ views: [{ view, scene, isSteady }] });
      const [steady, blurred] = [await shoot(scene, true), await shoot(scene, false)];
      const changeRound = (point) => {
        const { x, y } = view.project(point);
        return steady.reduce((sum, byte, at) => {
          const isNear = Math.hypot((at >> 2) % WIDTH - x, (at >> 2) / WIDTH - y) < 14;
          return sum + (isNear ? Math.abs(byte - blurred[at]) : 0);
        }, 0);
      };
      assert.equal(changeRound([0, GROUND + 1, 0]), 0);
      assert.ok(changeRound(on(7, -1)) > 1500, `${changeRound(on(7, -1))}`);
      assert.deepEqual(await shoot({ ...scene, racers: [boat(set)] }, false), steady);
    },
  );

  await step("cuts leaves out of their cards", async () => {
    const { levels: [{ vertices, indices: { cut } }] } = await readModel("jungle-tree");
    const floats = new Float32Array(vertices.buffer);
    const corners = cut.map((
      index,
    ) => [...floats.subarray(index * VERTEX_BYTES / 4).subarray(0, 3)]);
    const scene = staged(set, { ...DAY, windX: 0, windZ: 0 }, [thing("jungle-tree", 0, 0)]);
    const colourAt = await set.look([0, 26, 0.1], on(0, 0), scene);
    // The middles of the cards' triangles, where a whole card would always be green.
    const isSand = corners.flatMap((_, at) => {
      if (at % 3 > 0) return [];
      const middle = on(0, 0).map((metres, axis) =>
        metres + (corners[at][axis] + corners[at + 1][axis] + corners[at + 2][axis]) / 3
      );
      const { red, green } = colourAt(middle, 0);
      return [red > 0.92 * green];
    });
    assert.ok(isSand.filter(Boolean).length > isSand.length / 5 && isSand.includes(false));
  });

  await step("smooths a slanting edge", async () => {
    const camera = {
      eye: [0, 60, 0],
      target: on(0, 0),
      up: [0.12, 0, -1],
      fieldOfViewRadians: 0.6,
    };
    const scene = staged(set, NIGHT, [thing("crate", 0, 0, 10)]);
    const pixels = await set.photograph({ views: [{ view: new View(camera, WHOLE), scene }] });
    // Down each column, from the dark sand on to the crate's bright rim.
    const redAt = (x, y) => pixels[4 * (y * WIDTH + x)];
    const columns = Array.from({ length: 60 }, (_, at) => WIDTH / 2 - 30 + at);
    const blended = columns.filter((x) => {
      const y = Array.from({ length: HEIGHT }).findIndex((_, y) => redAt(x, y) > 190);
      const [sand, rim] = [redAt(x, y - 3), redAt(x, y + 2)];
      return [y - 1, y].some((y) => redAt(x, y) > sand + 25 && redAt(x, y) < rim - 25);
    });
    assert.ok(blended.length > 30, `${blended.length}`);
  });
});

Deno.test("low lights its lamps by night alone, and wets and whitens ground and props", async () => {
  await using set = await studio(TIERS.low, sands([prop("rock", 12, 0)]));
  const from = (weather, racers) =>
    set.look([0, 30, -4], on(0, -6), staged(set, weather, [], racers));
  const gain = async (weather, place) =>
    (await from(weather, [boat(set)]))(place).red - (await from(weather, []))(place).red;
  assert.ok(await gain(NIGHT, on(0, -14)) > 40);
  assert.equal(await gain(NIGHT, on(-14, 0)), 0);
  assert.equal(await gain(DAY, on(0, -14)), 0);

  const dry = await from(DAY), wet = await from({ ...DAY, wetness: 1 });
  const white = await from({ ...DAY, snowCover: 1 });
  for (const place of [on(-8, 0), [12, GROUND + 3, 0]]) {
    assert.ok(wet(place).green < dry(place).green - 8, `${place}`);
    assert.ok(white(place).blue > dry(place).blue + 25, `${place}`);
  }
});

Deno.test("high ground is white above the snow line, and glows at night with lava", async () => {
  const ridged = (x, z) => 5 + Math.max(0, x) / 4 + 1.5 * Math.abs(Math.sin(z / 9));
  const survey = async (look, weather, holds) => {
    await using set = await studio(TIERS.low, sands([], look, ridged));
    const shares = [];
    for (const x of [-60, 200]) {
      const { pixels } = await set.look(
        [x, ridged(x, 0) + 40, 1],
        [x, ridged(x, 0), 0],
        staged(set, weather),
      );
      shares.push(
        pixels.filter((_, at) => at % 4 === 0 && holds(...pixels.subarray(at, at + 3))).length /
          (WIDTH * HEIGHT),
      );
    }
    return shares;
  };
  const snow = await survey({ snowLine: 25 }, DAY, (red, _, blue) => red > 170 && blue > 170);
  assert.ok(snow[0] === 0 && snow[1] > 0.9, `${snow}`);
  const lava = await survey({ lava: 1 }, NIGHT, (red, _, blue) => red > 200 && blue < 100);
  assert.ok(lava[0] === 0 && lava[1] > 0.03, `${lava}`);
});

Deno.test("however the eye moves, a place keeps its position in a shadow's texel", () => {
  const cascades = new Cascades(TIERS.ultra.hdr, 1);
  const withinTexels = (step) => {
    const eye = [300 + 1.37 * step, 4 + Math.sin(step), -200 + 0.71 * step];
    const target = [eye[0] + Math.cos(step), eye[1], eye[2] + Math.sin(step)];
    cascades.aim(new View({ eye, target, up: [0, 1, 0], fieldOfViewRadians: 1 }, WHOLE), [
      0.48,
      0.6,
      0.64,
    ]);
    return cascades.all.flatMap((_, index) =>
      [12, 13].map((at) => cascades.worldToClip(index)[at] * cascades.texels / 2)
    );
  };
  const first = withinTexels(0);
  for (let step = 1; step < 50; step++) {
    const moves = withinTexels(step).map((texels, at) => texels - first[at]);
    assert.ok(moves.some((move) => Math.abs(move) > 1));
    assert.ok(moves.every((move) => Math.abs(move - Math.round(move)) < 0.01), `${moves}`);
  }
});

/** What the HUD and a crowd of power-ups may add. */
const SPARE_CALLS = 8;

for (const name of builtInCourses()) {
  Deno.test(`a daytime view of ${name} takes at most 150 calls on high`, async () => {
    const course = loadCourse(findCourse(name));
    const setup = backdropSetup(course, 1);
    const { device } = await openGpu();
    // Only counted, so nothing is compiled or shaded.
    device.queue.submit = () => {};
    const renderer = await Renderer.create(
      { device, format: SNAPSHOT_FORMAT, tier: TIERS.high, course, models: modelsOf(setup) },
    );
    const viewport = { x: 0, y: 0, width: 1280, height: 720 };
    const usage = GPUTextureUsage.RENDER_ATTACHMENT | GPUTextureUsage.COPY_DST;
    const target = device.createTexture({ size: viewport, format: SNAPSHOT_FORMAT, usage });
    const match = new Match(setup, course.track);
    for (let seconds = 5; seconds < 55; seconds += 4) {
      match.advanceTo(seconds);
      const scene = { ...match.scene(), weather: DAY };
      const last = scene.racers.findIndex(({ standing }) => standing.place === scene.racers.length);
      const { camera } = new CameraRig(course.track).follow(scene, last, [], 1, 16 / 9);
      renderer.draw(target, {
        views: [{ view: new View(camera, viewport), scene }],
        overlay: new DrawList(),
        scale: 1,
      });
      const { drawCalls } = renderer.counters;
      assert.ok(drawCalls > 10 && drawCalls <= 150 - SPARE_CALLS, `${drawCalls} at ${seconds} s`);
    }
    device.destroy();
  });
}
