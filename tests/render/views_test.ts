import assert from "node:assert/strict";
import { showroomBody } from "../../src/game/mod.ts";
import { TIERS, View } from "../../src/render/mod.ts";
import { DrawList } from "../../src/scene/mod.ts";
import { HEIGHT, lighter, placeAtHeight, studio, watchTextures, WHOLE, WIDTH } from "./studio.ts";

const NAVY = [10, 28, 74];
const [RED, GREEN, YELLOW, MAGENTA] = [[1, 0, 0], [0, 1, 0], [1, 1, 0], [1, 0, 1]];
const SEA = placeAtHeight(-19);

/** Eight of the nine cells of a grid whose edges fall between the pixels of a smaller picture. */
const CELLS = Array.from({ length: 8 }, (_, cell) => ({
  x: cell % 3 * 106,
  y: Math.floor(cell / 3) * 59,
  width: 106,
  height: 59,
}));

const pixelAt = (pixels, x, y) => [...pixels.subarray(4 * (y * WIDTH + x)).subarray(0, 3)];
const holds = (area, x, y) =>
  x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;

function placesIn({ x, y, width, height }) {
  return Array.from({ length: width * height }, (_, at) => [x + at % width, y + (at / width | 0)]);
}

const crop = (pixels, area) => placesIn(area).map(([x, y]) => pixelAt(pixels, x, y));
const painted = (pixels) =>
  placesIn(WHOLE).filter(([x, y]) => `${pixelAt(pixels, x, y)}` !== `${NAVY}`);
const countOf = (colours, paint) =>
  colours.filter((colour) => paint.every((on, at) => on ? colour[at] > 120 : colour[at] < 60))
    .length;

/** Boats in these colours, far apart on the open sea. */
function fleet(set, colours, motion = {}) {
  const scene = set.match.scene();
  const [racer] = scene.racers;
  const racers = colours.map((colour, seat) => ({
    ...racer,
    colour,
    motion: { ...racer.motion, ...motion },
    body: { ...racer.body, position: [2000 + 300 * seat, 1, 2000], rotation: [0, 0, 0, 1] },
  }));
  return { ...scene, racers };
}

function behind({ body: { position: [x, y, z] } }, viewport, metres = 7) {
  const camera = { eye: [x, y + 4, z + metres], target: [x, y, z], up: [0, 1, 0] };
  return new View({ ...camera, fieldOfViewRadians: 0.9 }, viewport);
}

const viewsOf = (scene) =>
  scene.racers.map((racer, seat) => ({ view: behind(racer, CELLS[seat]), scene }));

function exhibit(turns, viewport, vehicle = "barracuda", tipRadians = 0) {
  const [sin, cos] = [Math.sin(Math.PI * turns), Math.cos(Math.PI * turns)];
  const [tipSin, tipCos] = [Math.sin(tipRadians / 2), Math.cos(tipRadians / 2)];
  const rotation = [cos * tipSin, sin * tipCos, -sin * tipSin, cos * tipCos];
  return { body: { ...showroomBody(vehicle, 0), position: SEA, rotation }, paint: RED, viewport };
}

function showing(...exhibits) {
  const overlay = new DrawList();
  overlay.exhibits.push(...exhibits);
  return overlay;
}

for (const scale of [1, 0.55]) {
  Deno.test(`at a scale of ${scale}, each view shows its own boat and nothing outside itself`, async () => {
    await using set = await studio();
    const colours = [RED, GREEN, YELLOW, MAGENTA, MAGENTA, RED, GREEN, YELLOW];
    const scene = fleet(set, colours);
    const views = viewsOf(scene);
    const pixels = await set.photograph({ views, scale });
    colours.forEach((own, seat) => {
      const counts = new Map(
        colours.map((paint) => [paint, countOf(crop(pixels, CELLS[seat]), paint)]),
      );
      assert.ok(counts.get(own) > 40, `seat ${seat}`);
      assert.equal(counts.get(own), Math.max(...counts.values()), `seat ${seat}`);
    });
    assert.ok(painted(pixels).every(([x, y]) => CELLS.some((cell) => holds(cell, x, y))));

    const { x, y } = views[4].view.project(scene.racers[4].body.position);
    assert.deepEqual([Math.round(x), Math.round(2 * y)], [159, 177]);

    // The middle view must not change by a single pixel when those round it look at the sky.
    const skywards = { eye: SEA, target: [0, 900, 0], up: [0, 1, 0], fieldOfViewRadians: 1 };
    const others = views.map((shot, seat) =>
      seat === 4 ? shot : { view: new View(skywards, CELLS[seat]), scene }
    );
    const changed = await set.photograph({ views: others, scale });
    assert.deepEqual(crop(changed, CELLS[4]), crop(pixels, CELLS[4]));
    assert.notDeepEqual(crop(changed, CELLS[3]), crop(pixels, CELLS[3]));
  });
}

Deno.test("every eye gets its boat's wake and spray, and only its own rushing air", async () => {
  await using set = await studio();
  const run = async (motion, eyesOf) => {
    const scene = fleet(set, [RED, RED], motion);
    const views = [0, 1].map((slot) => ({
      view: behind(scene.racers[1], { ...WHOLE, x: slot * 160, width: 160 }, 9),
      scene,
    }));
    set.renderer.clearEffects();
    const before = await set.photograph({ views });
    for (let frame = 0; frame < 40; frame++) {
      set.renderer.advance(
        scene,
        [],
        eyesOf(scene.racers.map((racer) => behind(racer, WHOLE).eye)),
        1 / 60,
      );
    }
    const after = await set.photograph({ views });
    return views.map(({ view: { viewport } }) => {
      const was = crop(before, viewport);
      return crop(after, viewport).filter(([red], at) => red > was[at][0] + 8).length;
    });
  };
  const planing = { velocity: [0, 0, 0], wetness: 1, throttle: 1 };
  assert.ok((await run(planing, (eyes) => eyes))[1] > 20);
  assert.deepEqual(await run(planing, ([first]) => [first]), [0, 0]);

  const [other, own] = await run({ wetness: 0, throttle: 0, slipstream: 3 }, (eyes) => eyes);
  assert.ok(own > 0 && other === 0, `${own} and ${other}`);

  const foam = async (wetness) => {
    const scene = fleet(set, [RED, RED, RED], { velocity: [0, 0, -25], wetness });
    const racers = scene.racers.map(({ body: { position: [x, y, z], ...body }, ...racer }) => (
      { ...racer, body: { ...body, position: [x, y, z + 10] } }
    ));
    set.renderer.clearEffects();
    set.renderer.advance({ ...scene, racers, seconds: scene.seconds - 0.4 }, [], [], 0);
    const pixels = await set.photograph({ views: viewsOf(scene) });
    return CELLS.slice(0, 3).map((cell) => crop(pixels, cell).reduce((sum, [red]) => sum + red, 0));
  };
  const dry = await foam(0);
  (await foam(1)).forEach((wet, seat) => assert.ok(wet > dry[seat] + 5000, `seat ${seat}`));
});

for (const [name, tier] of Object.entries(TIERS)) {
  Deno.test(`${name} draws eight views, a scale and exhibits, and then makes nothing new`, async () => {
    await using set = await studio(lighter(tier));
    const overlay = showing(...CELLS.map((cell, seat) => exhibit(seat / 8, cell)));
    for (const seconds of [0, 6, 12]) {
      set.raceTo(seconds);
      const scene = set.match.scene();
      const views = CELLS.map((cell, seat) => ({
        view: behind(scene.racers[0], cell, 6 + 9 * seat),
        scene,
      }));
      const pixels = await set.photograph({ views, overlay, scale: 0.7 });
      for (const cell of CELLS) assert.ok(countOf(crop(pixels, cell), RED) > 60);
      for (const kind of ["RenderPipeline", "BindGroup", "Buffer", "Texture"]) {
        const create = GPUDevice.prototype[`create${kind}`].bind(set.device);
        set.device[`create${kind}`] = (
          plan,
        ) => (assert.equal(plan.label, "snapshot"), create(plan));
      }
    }
  });
}

Deno.test("changing the scale, the views or the exhibits leaves no texture behind", async () => {
  await using set = await studio();
  using textures = watchTextures(set.device);
  const views = viewsOf(fleet(set, [RED, GREEN, YELLOW]));
  const first = await set.photograph({ views: views.slice(0, 1) });
  const needed = textures.labels();
  for (const scale of [0.25, 0.5, 0.85]) {
    await set.photograph({ views, scale, overlay: showing(exhibit(0, CELLS[7])) });
  }
  assert.deepEqual(await set.photograph({ views: views.slice(0, 1) }), first);
  assert.deepEqual(textures.labels(), needed);
});

Deno.test("no views, empty views and views beyond the window are no error", async () => {
  await using set = await studio();
  assert.equal(painted(await set.photograph({})).length, 0);
  const scene = fleet(set, [RED]);
  const areas = [{ ...WHOLE, width: 0 }, { ...WHOLE, x: WIDTH }, { ...WHOLE, x: 300.4, y: 170 }];
  const views = areas.map((area) => ({ view: behind(scene.racers[0], area), scene }));
  for (const scale of [1, 0.25]) {
    const overlay = showing(exhibit(0, areas[0]), exhibit(0, { ...WHOLE, x: -WIDTH }));
    assert.equal(painted(await set.photograph({ views, scale, overlay })).length, 20 * 10);
  }
});

Deno.test("an exhibit fills its viewport at one size, and is whole however it is turned", async () => {
  await using set = await studio();
  const areas = [{ x: 20, y: 50, width: 280, height: 90 }, {
    x: 90,
    y: 5,
    width: 110,
    height: 170,
  }];
  for (const vehicle of ["barracuda", "walrus"]) {
    for (const area of areas) {
      const gaps = [];
      for (const [turns, tip] of [[0, 0], [0.12, 0], [0.25, 0], [0.5, 0], [0.75, 0], [0.3, 1.2]]) {
        const overlay = showing(exhibit(turns, area, vehicle, tip));
        const places = painted(await set.photograph({ overlay }));
        const [xs, ys] = [0, 1].map((axis) => places.map((place) => place[axis]));
        const gap = Math.min(
          Math.min(...xs) - area.x,
          area.x + area.width - 1 - Math.max(...xs),
          Math.min(...ys) - area.y,
          area.y + area.height - 1 - Math.max(...ys),
        );
        assert.ok(places.length > 400 && gap > 0, `${vehicle} at ${turns} turns`);
        if (tip === 0) gaps.push(gap);
      }
      assert.ok(Math.min(...gaps) < HEIGHT / 18, `${vehicle} is small: ${gaps}`);
    }
  }
});
