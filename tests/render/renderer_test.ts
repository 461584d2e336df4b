import assert from "node:assert/strict";
import { airOf } from "../../src/render/atmosphere.ts";
import { openGpu, Renderer, snapshot, TIERS, View } from "../../src/render/mod.ts";
import { Sunlight } from "../../src/render/world/sunlight.ts";
import { DrawList, FINE_NOON } from "../../src/scene/mod.ts";
import { course, lighter, placeAtHeight, studio } from "./studio.ts";

const { terrain, route } = course.track;

const NIGHT_STORM = {
  hour: 23,
  cloud: 1,
  storm: 1,
  rain: 1,
  wetness: 1,
  snowCover: 0.5,
  lightning: 1,
};
const CHANGES = [{ wetness: 0.01, snowCover: 0.01 }, NIGHT_STORM, {}];

for (const [name, tier] of Object.entries(TIERS)) {
  Deno.test(`${name} fills the picture by day and night, and compiles nothing after loading`, async () => {
    await using set = await studio(lighter(tier));
    set.renderer.prepareFor(CHANGES.map((change) => ({ ...FINE_NOON, ...change })));
    for (const [lap, change] of CHANGES.entries()) {
      const point = route.points[90 * lap];
      set.raceTo(5 + lap);
      const scene = set.match.scene();
      const ahead = [point.x + point.aheadX * 20, 0, point.z + point.aheadZ * 20];
      const weather = { ...scene.weather, ...change };
      const { pixels } = await set.look([point.x, 5, point.z], ahead, { ...scene, weather });
      const unpainted = pixels.filter((alpha, index) => index % 4 === 3 && alpha < 255);
      assert.equal(unpainted.length, 0);
      for (const make of ["createRenderPipeline", "createShaderModule"]) {
        set.device[make] = () => assert.fail(`${make} during a race`);
      }
    }
  });
}

Deno.test("packed pixels keep their colours in either order of channels, over several strips", async () => {
  const { device } = await openGpu();
  const viewport = { x: 0, y: 0, width: 640, height: 300 }, size = [640, 320];
  const view = new View({
    eye: [0, 200, 0],
    target: [0, 150, -99],
    up: [0, 1, 0],
    fieldOfViewRadians: 1,
  }, viewport);
  await using set = await studio();
  const views = [{ view, scene: { ...set.match.scene(), racers: [], things: [] } }];
  const [rgba, bgra] = await Array.fromAsync(["rgba8unorm", "bgra8unorm"], async (format) => {
    const bare = { ...course, props: [] };
    const renderer = await Renderer.create({
      device,
      format,
      tier: TIERS.low,
      course: bare,
      models: ["crate"],
    });
    const picture = { views, overlay: new DrawList(), scale: 1 };
    return await snapshot(device, ...size, (target) => renderer.draw(target, picture), format);
  });
  device.destroy();
  const swapped = bgra.map((_, at) => bgra[at % 2 === 0 ? at ^ 2 : at]);
  assert.ok(swapped.every((byte, at) => byte === rgba[at]));
  const navy = [10, 28, 74, 255].join(),
    pixel = (row) => rgba.slice(2560 * row, 2560 * row + 4).join();
  for (let row = 0; row < 320; row++) assert.equal(pixel(row) === navy, row >= 300, `row ${row}`);
});

Deno.test("land goes from sand to grass, and water from turquoise to deep blue", async () => {
  await using set = await studio();
  const from = async (height) => {
    const [x, y, z] = placeAtHeight(height);
    return (await set.look([x, y + 20, z + 4], [x, y, z]))([x, y, z], 5);
  };
  const [grass, sand, shallows, deeps] = [
    await from(7),
    await from(1),
    await from(-2.5),
    await from(-19),
  ];
  assert.ok(grass.green > 1.3 * grass.red && grass.green > 2 * grass.blue, JSON.stringify(grass));
  assert.ok(sand.red > sand.green && sand.green > sand.blue, JSON.stringify(sand));
  assert.ok(shallows.green > 0.9 * shallows.blue && shallows.red < 100, JSON.stringify(shallows));
  assert.ok(deeps.green < 0.8 * deeps.blue && deeps.green < shallows.green, JSON.stringify(deeps));
});

Deno.test("a boat shows in its racer's colour and leaves foam behind it, not ahead", async () => {
  await using set = await studio();
  // A boat in the air leaves no foam, so wait until it has run on the water for half a second.
  for (let seconds = 5, wetTicks = 0; wetTicks < 30; seconds += 1 / 60) {
    assert.ok(seconds < 30);
    set.raceTo(seconds);
    wetTicks = set.match.scene().racers[0].motion.wetness > 0 ? wetTicks + 1 : 0;
  }
  const scene = set.match.scene();
  const { body: { position }, motion: { velocity } } = scene.racers[0];
  const along = (seconds) =>
    position.map((metres, axis) => axis === 1 ? 0 : metres + velocity[axis] * seconds);
  const above = [position[0], 22, position[2] + 3];
  const colourAt = await set.look(above, position);
  assert.ok(colourAt(along(-0.25)).red > colourAt(along(0.25)).red + 60);

  const repainted = { ...scene, racers: [{ ...scene.racers[0], colour: [0, 0, 1] }] };
  const inBlue = await set.look(above, position, repainted);
  assert.ok(colourAt(position, 8).red > inBlue(position, 8).red + 20);
});

Deno.test("the sun is where the course puts it, and an island's shadow falls away from it", async () => {
  await using set = await studio();
  const { toSun } = airOf(course.look, FINE_NOON);
  const sunlight = new Sunlight(set.device, course, true);
  sunlight.follow(toSun);
  const eye = [0, 300, 0];
  const sun = eye.map((metres, axis) => metres + 100 * toSun[axis]);
  const opposite = [-sun[0], sun[1], -sun[2]];
  assert.ok((await set.look(eye, sun))(sun).red > 250);
  assert.ok((await set.look(eye, opposite))(opposite).red < 150);

  const summit = terrain.heights.indexOf(terrain.heights.reduce((a, b) => Math.max(a, b)));
  const [x, z] = [summit % terrain.samples, Math.floor(summit / terrain.samples)]
    .map((sample) => sample * terrain.cellMetres - terrain.sizeMetres / 2);
  const shareAt = (metres) => {
    const place = [x + toSun[0] * metres, z + toSun[2] * metres];
    return sunlight.shareAt(place[0], terrain.heightAt(...place) + 1, place[1]);
  };
  assert.deepEqual([shareAt(70), shareAt(-70)], [1, 0]);
  sunlight.follow([-toSun[0], toSun[1], -toSun[2]]);
  assert.deepEqual([shareAt(70), shareAt(-70)], [0, 1]);
});
