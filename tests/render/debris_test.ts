// Stands burst and loose props scatter, as seen in what is handed over to be drawn.

import { deepEqual, equal, ok } from "node:assert/strict";
import { vec3 } from "gl-matrix";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { contains } from "../../src/game/mod.ts";
import { Debris } from "../../src/render/debris/debris.ts";
import { debrisModels } from "../../src/render/debris/wreckage.ts";
import { TIERS, View } from "../../src/render/mod.ts";
import { readModel } from "../../src/render/world/model_file.ts";
import { Scenery } from "../../src/render/world/scenery.ts";
import { course as bay, studio, WHOLE } from "./studio.ts";

const town = loadCourse(findCourse("plum-market"));
const { terrain, solids } = town.track;
const STANDS = ["oranges", "melons", "plums", "bananas"].map((fruit) => `stand-${fruit}`);
const onGround = (x, z) => [x, terrain.heightAt(x, z), z];
/** In a street that runs north. */
const SPOT = onGround(0, -52);
const NORTH = [0, 0, -20];

const files = new Map();
for (
  const name of new Set([
    "hare",
    ...debrisModels(STANDS),
    ...town.props.map(({ model }) => model),
  ])
) {
  files.set(name, { ...await readModel(name), name });
}
const models = { get: (name) => files.get(name), has: (name) => files.has(name) };

const body = (model, position) => ({ model, position, rotation: [0, 0, 0, 1], parts: [] });
const car = (position, velocity) => ({ body: body("hare", position), motion: { velocity } });
const thing = (model, position) => ({
  body: body(model, position),
  scale: 1,
  paint: [1, 1, 1],
  opacity: 1,
});
const smashed = (position) => ({ tick: 1, kind: "stand-smashed", seat: 0, position, amount: 1 });

function street(loose = []) {
  const debris = Debris.of(town, models, TIERS.low, loose);
  const run = (seconds, racersAt = () => [], step = 1 / 30) => {
    for (let time = 0; time < seconds; time += step) {
      debris.advance({ racers: racersAt(time), things: [] }, [], step);
    }
  };
  return {
    debris,
    run,
    /** As in a match, the stand is gone from the scene that comes with its event. */
    smash(model = STANDS[0], velocity = NORTH, at = SPOT) {
      const things = [thing(STANDS[2], onGround(at[0], at[2] + 9)), thing(model, at)];
      debris.advance({ racers: [], things }, [], 0);
      debris.advance({ racers: [car(at, velocity)], things: [things[0]] }, [smashed(at)], 0);
    },
    /** The places of all that is drawn with a model whose name starts so. */
    drawn(start = "") {
      const places = [];
      const add = ({ name }, position) => name.startsWith(start) && places.push([...position]);
      const lens = { seesSphere: () => true, metresTo: () => 20 };
      debris.show({ add }, { right: [1, 0, 0], up: [0, 1, 0] }, lens);
      return places;
    },
  };
}

const heightOf = ([x, y, z]) => y - terrain.heightAt(x, z);
const meanOf = (values) => values.reduce((sum, value) => sum + value) / values.length;

Deno.test("a stand bursts into planks, rags and hundreds of its own fruit", () => {
  for (const stand of STANDS) {
    const { smash, drawn } = street();
    smash(stand);
    ok(drawn(stand.replace("stand", "loose")).length >= 200);
    equal(drawn("loose").length, drawn(stand.replace("stand", "loose")).length);
    ok(drawn("broken-plank").length > 10 && drawn("awning-rag").length > 3);
  }
});

Deno.test("fruit flies on with the car, bounces, rolls to rest and leaves splats", () => {
  const { smash, run, drawn } = street();
  smash();
  run(0.5);
  ok(meanOf(drawn("loose").map(heightOf)) > 2);
  ok(meanOf(drawn("loose").map(([, , z]) => z)) < SPOT[2] - 4);
  run(1.25);
  ok(drawn("loose").filter((at) => heightOf(at) > 0.5).length > 10, "some has bounced");
  run(15);
  const rested = drawn();
  ok(drawn("loose").every((at) => heightOf(at) > 0.1 && heightOf(at) < 0.25));
  ok(drawn("broken-plank").every((at) => Math.abs(heightOf(at)) < 0.2), "planks lie flat");
  ok(drawn("splat").length > 10);
  run(30);
  deepEqual(drawn(), rested);
});

Deno.test("thrown at a house, at any frame rate, nothing gets in and some of it sticks", () => {
  for (const step of [1 / 240, 1 / 30, 1 / 4]) {
    const { smash, run, drawn } = street();
    smash(STANDS[0], [-30, 0, 0]);
    run(5, undefined, step);
    const isIndoors = ([x, y, z]) =>
      solids.near(x, z).some((solid) =>
        contains(solid.outline, x, z, -0.4) && y < solid.topAt(x, z) - 0.4 && y > solid.bottom
      );
    deepEqual(["loose", "broken", "awning"].flatMap(drawn).filter(isIndoors), []);
    ok(drawn("splat").filter((at) => heightOf(at) > 1).length > 10);
  }
});

Deno.test("a car that drives through fallen fruit squashes some and pushes the rest aside", () => {
  const { smash, run, drawn } = street();
  smash(STANDS[0], [0, 0, 0]);
  run(15);
  const inItsWay = () =>
    drawn("loose").filter(([x, , z]) => Math.abs(x) < 0.8 && Math.abs(z - SPOT[2]) < 10);
  const [before, splats, fruit] = [inItsWay().length, drawn("splat").length, drawn("loose").length];
  run(1.5, (time) => [car(onGround(0, SPOT[2] + 15 - 20 * time), NORTH)]);
  const squashed = drawn("splat").length - splats;
  ok(before > 8 && inItsWay().length < before / 4, `${inItsWay().length} of ${before} are left`);
  ok(squashed > 0 && squashed < before);
  equal(drawn("loose").length, fruit - squashed);
});

Deno.test("however many stands burst, the tier's limits hold", () => {
  const { smash, run, drawn } = street();
  for (let stand = 0; stand < 14; stand++) smash(STANDS[stand % 4], [-25, 0, 0]), run(0.7);
  const { pieces, splats } = TIERS.low.debris;
  equal(drawn("splat").length, splats);
  ok(drawn().length > pieces / 2 && drawn().length <= pieces + splats);
});

Deno.test("a crate scatters when a car touches it, and stands again for the next round", () => {
  const { loose } = new Scenery(town, models);
  const { debris, run, drawn } = street(loose);
  const crate = loose.find(({ prop }) =>
    prop.model === "fruit-crate" && Math.hypot(...prop.position) < 40
  );
  const [x, , z] = crate.prop.position;
  const passAt = (aside) =>
    run(0.5, (time) => [car(onGround(x + aside, z + 5 - 20 * time), NORTH)]);
  passAt(2.5);
  ok(!crate.isScattered);
  passAt(0.5);
  run(6);
  ok(crate.isScattered && drawn("fruit-crate").length > 0);
  ok(drawn("fruit-crate").every((at) => vec3.distance(at, crate.prop.position) > 2));
  debris.advance({ racers: [], things: [] }, [{ kind: "countdown", amount: 3 }], 0);
  ok(!crate.isScattered);
  deepEqual(drawn(), []);
});

Deno.test("the crates round a stand go up with it", () => {
  const { smash, run, drawn } = street(new Scenery(town, models).loose);
  const at = onGround(...town.track.data.town.stands[0].at);
  smash(STANDS[0], NORTH, at);
  run(0.3);
  deepEqual(drawn("fruit-crate").map((crate) => heightOf(crate) > 0.3), [true, true]);
});

Deno.test("a boat race has no debris, and loads none of its models", () => {
  deepEqual(debrisModels(["skipjack", "crate"]), []);
  const loose = bay.props.filter(({ kind }) => kind.isLoose);
  equal(Debris.of(bay, { has: () => false }, TIERS.low, loose), undefined);
});

Deno.test("a burst is drawn with nothing new on the GPU, and a seek clears it", async () => {
  await using set = await studio(TIERS.low, town, [STANDS[0], "hare"]);
  const { renderer, device, match, photograph } = set;
  const scene = { ...match.scene(), racers: [] };
  const eye = vec3.add([], SPOT, [0, 3, 12]);
  const view = new View({ eye, target: SPOT, up: [0, 1, 0], fieldOfViewRadians: 1 }, WHOLE);
  const look = async () => new Uint32Array((await photograph({ views: [{ view, scene }] })).buffer);
  const tidy = await look();

  const made = [];
  for (const maker of ["Buffer", "Texture", "RenderPipeline", "ShaderModule"]) {
    const make = device[`create${maker}`].bind(device);
    device[`create${maker}`] = (plan) => (made.push(`${maker} ${plan.label}`), make(plan));
  }
  await look();
  const madeForAPhoto = made.splice(0);
  renderer.advance({ ...scene, things: [thing(STANDS[0], SPOT)] }, [smashed(SPOT)], [eye], 0.1);
  const burst = await look();
  deepEqual(made, madeForAPhoto);
  ok(burst.filter((pixel, at) => pixel !== tidy[at]).length > 1000);
  renderer.clearEffects();
  deepEqual(await look(), tidy);
});
