import assert from "node:assert/strict";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { Batches, blankSource } from "../../src/render/effects/batches.ts";
import { BURSTS } from "../../src/render/effects/bursts.ts";
import { RUSH } from "../../src/render/effects/jets.ts";
import { Selection } from "../../src/render/effects/selection.ts";
import { TIERS, View } from "../../src/render/mod.ts";
import { FINE_NOON } from "../../src/scene/mod.ts";
import { course, placeAtHeight, studio, WHOLE } from "./studio.ts";

const SEA = placeAtHeight(-19);
const near = ([x, y, z], east, up, south) => [x + east, y + up, z + south];
const [EYE, MIDDLE] = [near(SEA, 0, 3.7, 8), near(SEA, 0, 1, 0)];

/** A flat sea with nothing on it. */
function calm(set, weather = {}) {
  const scene = set.match.scene();
  const waves = scene.sea.waves.map((wave) => ({ ...wave, heightMetres: 0 }));
  const sea = { ...scene.sea, waves };
  return { ...scene, racers: [], things: [], sea, weather: { ...FINE_NOON, ...weather } };
}

function fire(set, scene, kind, position, eye, seconds) {
  set.renderer.clearEffects();
  set.renderer.advance(scene, [{ tick: 0, kind, seat: -1, position, amount: 6 }], [eye], 0);
  set.renderer.advance(scene, [], [eye], seconds);
}

function play(set, scene, eye, frames) {
  for (let frame = 0; frame < frames; frame++) set.renderer.advance(scene, [], [eye], 1 / 30);
}

/** The share of a picture's pixels that are redder than they were by more than `margin`. */
function brightened({ pixels: before }, { pixels: after }, margin = 8) {
  let count = 0;
  for (let at = 0; at < before.length; at += 4) count += after[at] > before[at] + margin;
  return 4 * count / before.length;
}

for (const [quality, tier] of Object.entries(TIERS)) {
  Deno.test(`particles on ${quality}`, async (t) => {
    await using set = await studio(tier);

    await t.step("rain and snow show, and leave most of the picture clear", async () => {
      for (const [amount, lying] of [["rain", "wetness"], ["snow", "snowCover"]]) {
        const scene = calm(set, { [amount]: 1, [lying]: 1 });
        const falling = await set.look(EYE, MIDDLE, scene);
        const { triangles } = set.renderer.counters;
        // The sky and the sea answer to the weather too, so only the drops are taken away.
        const { drops } = tier;
        tier.drops = 0;
        const bare = await set.look(EYE, MIDDLE, scene).finally(() => tier.drops = drops);
        assert.ok(brightened(bare, falling) > 0.003, amount);
        assert.ok(brightened(bare, falling, 100) < 0.1, amount);
        if (quality !== "ultra" || amount !== "rain") continue;
        assert.ok(triangles - set.renderer.counters.triangles >= 100_000);
      }
    });

    // These two tiers take the same paths as the others, and are slow.
    if (tier.samples > 1) return;

    await t.step("a particle fades where it meets the water or the ground", async () => {
      const night = calm(set, { hour: 23 });
      /** How bright a round glint is just above its middle's level, as a share of its top. */
      const edgeShare = async (middle) => {
        const eye = near(middle, 0, 4.5, 6);
        set.renderer.clearEffects();
        const before = await set.look(eye, middle, night);
        fire(set, night, "blocked", near(middle, 0, -1.2, 0), eye, 0.005);
        const after = await set.look(eye, middle, night);
        const gain = (point) => after(point, 1).red - before(point, 1).red;
        const top = gain(near(middle, 0, 0.56, -0.42));
        assert.ok(top > 40);
        return gain(near(middle, 0.69, 0.08, -0.06)) / top;
      };
      assert.ok(await edgeShare(near(SEA, 0, 5, 0)) > 0.8);
      assert.ok(await edgeShare(SEA) < 0.5);
      assert.ok(await edgeShare(placeAtHeight(2)) < 0.5);
    });

    await t.step("an explosion burns, then smokes, and never hides the boat", async () => {
      const [racer] = set.match.scene().racers;
      const body = { ...racer.body, position: SEA, rotation: [0, 0, 0, 1] };
      const scene = { ...calm(set), racers: [{ ...racer, body, colour: [0, 0, 1] }] };
      const fiery = ({ pixels }) =>
        pixels.filter((red, at) => at % 4 === 0 && red > pixels[at + 2] + 130).length;
      const after = (seconds, position) => {
        fire(set, scene, "explosion", position, EYE, seconds);
        return set.look(EYE, MIDDLE, scene);
      };
      const before = await after(9, SEA);
      assert.ok(fiery(await after(0.3, near(SEA, 0, 0, -18))) > fiery(before) + 300);
      const later = await after(1.2, near(SEA, 0, 0, -18));
      assert.ok(fiery(later) < fiery(before) + 30 && brightened(before, later) > 0.003);

      const engulfed = await after(0.5, near(SEA, 0, -1, 1));
      const boat = near(SEA, 0, 0.7, 0);
      assert.ok(brightened(before, engulfed, 40) > 0.05);
      assert.ok(engulfed(boat, 4).blue > 0.8 * before(boat, 4).blue);
    });

    await t.step("a fast boat throws sheets to both sides, which are dim at night", async () => {
      const [racer] = set.match.scene().racers;
      const body = { ...racer.body, position: SEA, rotation: [0, 0, 0, 1] };
      const sheets = async (hour, speed) => {
        const motion = { ...racer.motion, velocity: [0, 0, -speed], wetness: 1, throttle: 0 };
        const scene = { ...calm(set, { hour }), racers: [{ ...racer, body, motion }] };
        set.renderer.clearEffects();
        play(set, scene, EYE, 20);
        const picture = await set.look(EYE, MIDDLE, scene);
        return [-2, 2].map((east) => picture(near(SEA, east, 0.5, 0.5), 5).red);
      };
      const [still, fast, dark] = [await sheets(12, 0), await sheets(12, 28), await sheets(23, 28)];
      for (const side of [0, 1]) {
        assert.ok(fast[side] > still[side] + 50);
        assert.ok(dark[side] < 0.85 * fast[side]);
      }
    });

    await t.step("after the first frame, nothing is made on the GPU", async () => {
      set.renderer.clearEffects();
      await set.look(EYE, MIDDLE, calm(set, { wetness: 0.1, snowCover: 0.1 }));
      const made = [];
      const makers = ["Buffer", "Texture", "BindGroup", "ShaderModule", "RenderPipeline"];
      for (const name of makers.map((kind) => `create${kind}`)) {
        const make = set.device[name].bind(set.device);
        set.device[name] = (plan) => (made.push(plan.label), make(plan));
      }
      const scene = { ...set.match.scene(), weather: { ...FINE_NOON, rain: 1, snow: 1, storm: 1 } };
      const events = Object.keys(BURSTS).map((kind) => ({ kind, position: MIDDLE, amount: 6 }));
      set.renderer.advance(scene, events, [EYE], 0);
      play(set, scene, EYE, 8);
      await set.look(EYE, MIDDLE, scene);
      assert.deepEqual(made.filter((label) => label !== "snapshot"), []);
    });
  });
}

Deno.test("a storm tears spindrift off the crests", async () => {
  await using set = await studio();
  const scene = { ...calm(set, { storm: 1, windX: 18 }), sea: set.match.scene().sea };
  const before = await set.look(EYE, MIDDLE, scene);
  play(set, { ...scene, weather: { ...scene.weather, storm: 0 } }, EYE, 30);
  assert.equal(brightened(before, await set.look(EYE, MIDDLE, scene)), 0);
  play(set, scene, EYE, 30);
  assert.ok(brightened(before, await set.look(EYE, MIDDLE, scene)) > 0.002);
});

function chosenFrom({ alive }, tier) {
  const view = new View({ eye: EYE, target: MIDDLE, up: [0, 1, 0], fieldOfViewRadians: 1 }, WHOLE);
  const selection = new Selection(tier, course);
  selection.choose({ view, slot: 0, detail: 1 }, { seconds: 0, sea: course.track.sea }, alive);
  return selection.chosen;
}

Deno.test("however much is thrown, a view draws no more than its tier allows", () => {
  const batches = new Batches(TIERS.ultra);
  const source = { ...blankSource(), position: near(SEA, 0, 0, -20) };
  for (let count = 0; count < 1000; count++) {
    for (const jet of BURSTS.explosion.jets) batches.throw(jet, source, jet.count, 0.1);
  }
  batches.advance(0.05);
  for (const tier of Object.values(TIERS)) {
    const drawn = chosenFrom(batches, tier).reduce((sum, { count }) => sum + Math.ceil(count), 0);
    assert.ok(drawn > 0 && drawn <= tier.mostParticles);
  }
  batches.advance(3);
  assert.equal(batches.alive.length, 0);
});

Deno.test("a blast still shows when spray has taken all the room that it can", () => {
  const batches = new Batches(TIERS.high);
  const source = { ...blankSource(), position: near(SEA, 0, 0, -20) };
  for (let count = 0; count < 5000; count++) batches.throw(RUSH[0], source, 5, 0.1);
  for (const jet of BURSTS.explosion.jets) batches.throw(jet, source, jet.count, 0);
  // None of its particles is born yet, so together they cover nothing.
  const blast = chosenFrom(batches, TIERS.high).filter(({ batch }) => batch.jet !== RUSH[0]);
  assert.equal(blast.length, BURSTS.explosion.jets.length);
  assert.ok(blast.every(({ count, grain }) => count > 0 && grain > 0));
});

Deno.test("a volcano's plume stands over it from the first frame, and keeps moving", async () => {
  const volcano = loadCourse(findCourse("ember-crater"));
  await using set = await studio(TIERS.low, volcano);
  const { position } = volcano.props.find(({ model }) => model === "eruption");
  const [eye, plume] = [near(position, 0, 0, 500), near(position, 0, 150, 0)];
  const scene = calm(set, { windX: 0, windZ: 0, cloud: 0 });
  const first = await set.look(eye, plume, scene);
  const blueness = ({ red, blue }) => blue - red;
  // Its billows lie at random, with gaps between.
  const greyest = Math.min(...[-20, 0, 20].map((up) => blueness(first(near(plume, 0, up, 0), 4))));
  assert.ok(greyest < blueness(first(near(plume, 200, 0, 0), 4)) - 30);
  play(set, scene, eye, 60);
  assert.ok(brightened(first, await set.look(eye, plume, scene)) > 0.001);
});
