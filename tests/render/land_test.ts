// Painted ground, and what cars do to it.

import { deepEqual, equal, ok } from "node:assert/strict";
import { KIT } from "../../src/course/mod.ts";
import { TIERS } from "../../src/render/mod.ts";
import { groundFields } from "../../src/render/world/ground_fields.ts";
import { FINE_NOON, GROUND_NAMES } from "../../src/scene/mod.ts";
import { IS_FULL } from "../game/fixtures.ts";
import {
  car,
  CAR_MODELS,
  countryAt,
  driveUp,
  LEVEL,
  PATCHES,
  provingGround,
  roadX,
  sceneOf,
} from "./proving_ground.ts";
import { lighter, studio } from "./studio.ts";

const near = ([x, y, z], east, up, south) => [x + east, y + up, z + south];
const brightness = ({ red, green, blue }) => (red + green + blue) / 3;
const ROAD = [0, LEVEL, 0];
const MODELS = CAR_MODELS.filter((name) => /^(hare|otter)/.test(name));

/** The share of the pixels in which two pictures plainly differ. */
function changed({ pixels: before }, { pixels: after }) {
  let count = 0;
  for (let at = 0; at < before.length; at += 4) {
    count += [0, 1, 2].some((channel) => Math.abs(after[at + channel] - before[at + channel]) > 12);
  }
  return 4 * count / before.length;
}

const LOOKS = {
  grass: ({ red, green, blue }) => green > 1.2 * red && green > 2 * blue,
  asphalt: ({ red, blue }) => red < 140 && Math.abs(red - blue) < 30,
  dirt: ({ red, green, blue }) => red > 160 && red > 1.2 * green && green > 1.2 * blue,
  sand: ({ red, green, blue }) => green > 175 && red > 1.2 * blue,
  mud: ({ red, blue }) => red < 135 && red > 1.4 * blue,
  snow: ({ red, blue }) => red > 200 && blue > 200,
  ice: ({ red, blue }) => blue > 200 && red < 0.85 * blue,
  water: ({ red, blue }) => blue > 140 && red < 0.45 * blue,
  lava: ({ red, green }) => red > 120 && red > 1.6 * green,
};

for (const [quality, tier] of Object.entries(TIERS)) {
  // These two take the same paths as the others, and are slow.
  const ignore = tier.samples > 1 && !IS_FULL;
  Deno.test(`land on ${quality}`, { ignore }, async (t) => {
    await using set = await studio(lighter(tier), provingGround(), MODELS);
    const { renderer } = set;
    const chase = (at) => [near(at, 0, 4, 11), near(at, 0, 0.5, 1)];

    await t.step("each ground has its own colour, and a cliff is of rock", async () => {
      const colourAt = await set.look([10, 150, 1], [10, LEVEL, 0], sceneOf());
      const places = { ...PATCHES, asphalt: ROAD, grass: [55, LEVEL, 0] };
      for (const [name, place] of Object.entries(places)) {
        ok(LOOKS[name](colourAt(place)), `${name}: ${JSON.stringify(colourAt(place))}`);
      }
      const cliff = colourAt([77, 15, 0], 1);
      ok(cliff.red > cliff.green, JSON.stringify(cliff));
    });

    await t.step("a road has a line along its edge, and lava moves", async () => {
      const colourAt = await set.look(...chase(ROAD), sceneOf());
      ok(brightness(colourAt([roadX(3) + 4.4, LEVEL, 3], 0)) > brightness(colourAt(ROAD)) + 50);
      const at = (seconds) => set.look(...chase(PATCHES.lava), { ...sceneOf(), seconds });
      ok(changed(await at(10), await at(12)) > 0.1);
    });

    await t.step("hills carry on beyond the edge of the map", async () => {
      const colourAt = await set.look([-120, 12, 0], [-200, 10, 0], sceneOf());
      ok(LOOKS.grass(colourAt([-170, LEVEL, 0])));
    });

    await t.step("a car has a shadow under it, even when the sun casts none", async () => {
      const at = PATCHES.sand, beside = near(at, 1.05, 0, 0), eye = near(at, 5, 5, 0);
      const shade = async (racers) =>
        brightness((await set.look(eye, at, sceneOf(racers, { cloud: 1 })))(beside, 1));
      const parked = car("hare", near(at, 0, 1.5, 0));
      ok(await shade([parked]) < 0.9 * await shade([]));
    });

    await t.step("wheels throw up each ground, and their marks outlast that", async () => {
      for (const ground of ["asphalt", "dirt", "mud", "snow", "water"]) {
        const at = PATCHES[ground] ?? ROAD, [eye, target] = chase(at);
        const scene = driveUp(renderer, eye, car("hare", at, { ground, skid: 1 }));
        const flying = await set.look(eye, target, scene);
        renderer.advance({ ...scene, racers: [] }, [], [eye], 60);
        const settled = await set.look(eye, target, scene);
        renderer.clearEffects();
        const marked = changed(settled, await set.look(eye, target, scene));
        ok(changed(flying, settled) > 0.002, `${ground} is thrown up`);
        equal(marked > 0.004, ground !== "water", `${ground} is marked`);
      }
    });

    if (tier.hdr) return;

    await t.step(
      "only what floats throws a boat's spray, and a walker throws nothing",
      async () => {
        const [eye, target] = chase(ROAD);
        const thrown = async (racer) => {
          const scene = driveUp(renderer, eye, racer);
          const moving = await set.look(eye, target, scene);
          renderer.clearEffects();
          return changed(moving, await set.look(eye, target, scene));
        };
        equal(await thrown(car("otter", ROAD)), 0);
        ok(await thrown(car("otter", ROAD, { contact: 0 }, { wetness: 0.5 })) > 0.02);
        ok(await thrown(car("hare", ROAD, {}, { boosting: true })) > 0.002);
        const walking = { wheels: undefined, statureMetres: 1.7, wetness: 0.5, boosting: true };
        equal(await thrown(car("pilot", ROAD, {}, walking, [])), 0);
      },
    );

    await t.step("a landing puffs, and a blast throws earth and leaves a scorch", async () => {
      const at = PATCHES.sand, [eye, target] = chase(at);
      const scene = sceneOf([car("hare", near(at, 0, 0, -60), { ground: "dirt" })]);
      const bare = await set.look(eye, target, scene);
      const after = (kind, seconds) => {
        renderer.clearEffects();
        renderer.advance(scene, [{ kind, seat: 0, position: at, amount: 6 }], [eye], 0);
        renderer.advance(scene, [], [eye], seconds);
        return set.look(eye, target, scene);
      };
      ok(changed(bare, await after("landing", 0.3)) > 0.003);
      ok(brightness((await after("explosion", 30))(at)) < 0.6 * brightness(bare(at)));
      renderer.clearEffects();
    });

    await t.step("a column shows from 400 m, by day and by night", async () => {
      const body = {
        model: "pilot",
        position: [0, LEVEL, -100],
        rotation: [0, 0, 0, 1],
        parts: [],
      };
      const column = { body, scale: 0, opacity: 1, trail: "column", paint: [1, 0.3, 0.3] };
      for (const hour of [12, 23]) {
        const [bare, shown] = await Array.fromAsync([[], [column]], async (things) => {
          const colourAt = await set.look(
            [0, 90, 300],
            body.position,
            sceneOf([], { hour }, things),
          );
          return colourAt(near(body.position, 0, 45, 0), 0).red;
        });
        ok(shown > bare + 50, `${bare} to ${shown}`);
      }
    });

    await t.step("at night headlights and brake lights fall on the road", async () => {
      const night = (racer) =>
        set.look(near(ROAD, 0, 6, 9), near(ROAD, 0, 0, -2), sceneOf([racer], { hour: 23 }));
      const [ahead, behind] = [near(ROAD, 1, 0, -12), near(ROAD, 0, 0, 3.6)];
      const walker = await night(
        car("pilot", ROAD, {}, { wheels: undefined, statureMetres: 1.7 }, []),
      );
      const rolling = await night(car("hare", ROAD));
      const braking = await night(car("hare", ROAD, { isBraking: true }));
      ok(brightness(rolling(ahead)) > 1.8 * brightness(walker(ahead)));
      ok(braking(behind).red > 1.5 * rolling(behind).red);
      ok(braking(behind).blue <= rolling(behind).blue + 5);
    });
  });
}

Deno.test("a dry town has no water compiled, and its streets and squares differ", async () => {
  const labels = [], { createRenderPipeline } = GPUDevice.prototype;
  GPUDevice.prototype.createRenderPipeline = function (plan) {
    labels.push(plan.label);
    return createRenderPipeline.call(this, plan);
  };
  await using set = await studio(TIERS.low, provingGround((x) => x < 0 ? "cobbles" : "paving"))
    .then((set) => (set.renderer.prepareFor([FINE_NOON]), set))
    .finally(() => GPUDevice.prototype.createRenderPipeline = createRenderPipeline);
  deepEqual(labels.filter((label) => /water|wakes|^land/.test(label)), ["land"]);
  const colourAt = await set.look([0, 15, 5], ROAD, sceneOf());
  ok(brightness(colourAt([4, LEVEL, 0], 4)) > brightness(colourAt([-4, LEVEL, 0], 4)) + 20);
});

/** How many metres inside a kind the shader takes a sample to be. */
Deno.test("a car shows through a tree that stands over it, and through no other", async () => {
  const trees = { "willow": [50, LEVEL, 80], "pine-clump": [50, LEVEL, 20] };
  const props = Object.entries(trees)
    .map(([model, position]) => ({ model, kind: KIT[model], position, heading: 0, scale: 1 }));
  await using set = await studio(TIERS.low, { ...provingGround(), props }, MODELS);
  const chase = (at, racers = [car("hare", at)]) =>
    set.look(near(at, 0, 3.2, 7.4), near(at, 0, 1, -9), sceneOf(racers));
  for (const [name, position] of Object.entries(trees)) {
    const under = near(position, 1.8, 0.6, -0.5), bonnet = near(under, 0.6, 0.5, 1);
    const hidden = (await chase(under, []))(bonnet), shown = (await chase(under))(bonnet);
    ok(hidden.green > hidden.red && shown.red > 1.2 * shown.green, name);
    const before = near(position, 0, 0.6, 16), crown = near(position, 0, 6, 0);
    deepEqual((await chase(before))(crown), (await chase(before, []))(crown), name);
  }
});

function depthsOf(kindAt) {
  const { ground, sizeMetres } = provingGround(kindAt).track.data;
  const { pixels: { data, width }, constants } = groundFields(ground, sizeMetres);
  return (name, x, z) => {
    const [channel, scale, offset] = ["CHANNEL", "SCALE", "OFFSET"]
      .map((part) => constants[`${name.toUpperCase()}_${part}`]);
    return data[4 * ((z + 128) / 2 * width + (x + 128) / 2) + channel] / 255 * scale + offset;
  };
}

Deno.test("the edge of a slanting road is straight, although its cells are 2 m wide", () => {
  const depthAt = depthsOf(countryAt);
  for (let z = -100; z <= 100; z += 2) {
    for (let x = -20; x <= 20; x += 2) {
      const truly = (5 - Math.abs(x - roadX(z))) * Math.cos(Math.atan(1 / 9));
      if (Math.abs(truly) > 2) continue;
      ok(Math.abs(depthAt("asphalt", x, z) - truly) < 0.35, `at ${x}, ${z}`);
    }
  }
});

Deno.test("a course may have every ground at once", () => {
  const kindAt = (x) => GROUND_NAMES[Math.floor((x + 128) / 20) % GROUND_NAMES.length];
  const depthAt = depthsOf(kindAt);
  for (let x = -118; x < 100; x += 20) {
    const drawn = GROUND_NAMES.filter((name) => depthAt(name, x, 0) > 0);
    const stoodIn = { grass: [], cobbles: ["asphalt"], paving: ["asphalt"] };
    deepEqual(drawn, stoodIn[kindAt(x)] ?? [kindAt(x)]);
  }
});
