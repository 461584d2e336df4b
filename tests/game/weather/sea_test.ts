import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { ITEM_NAMES, seaOf, TIMES, WEATHERS } from "../../../src/game/mod.ts";
import { bots, CALM, FIRST_COURSES, makeTrack, onGrid, player, run } from "../fixtures.ts";
import { near, within } from "../measure.ts";

const [{ track: BAY }] = FIRST_COURSES;

function hashAfter(seconds, conditions) {
  const simulation = onGrid(BAY, bots(4), { items: ITEM_NAMES, ...conditions });
  run(simulation, seconds);
  return simulation.state.hash();
}

Deno.test("only the weather that records are kept apart by changes a race", () => {
  const fine = hashAfter(12, {});
  const changers = WEATHERS.filter((weather) => hashAfter(12, { weather }) !== fine);
  deepEqual([changers, WEATHERS.filter(seaOf)], [["rain", "storm"], ["rain", "storm"]]);
  for (const time of TIMES) equal(hashAfter(12, { time }), fine);
});

Deno.test("a storm raises the waves that a boat floats on, and rain does a little", () => {
  const track = makeTrack({ swell: 1 });
  const [clear, rain, storm] = ["clear", "rain", "storm"].map((weather) => {
    const simulation = onGrid(track, [player()], { weather });
    const { position } = simulation.racers[0].vehicle, heights = [];
    run(simulation, 90, undefined, () => {
      const { sea, seconds } = simulation.scene();
      const drawn = track.waterHeight(position[0], position[2], seconds, sea);
      if (seconds > 45) near(position[1], drawn, 0.5, "the boat's height on the scene's sea");
      heights.push(position[1]);
    });
    return Math.max(...heights) - Math.min(...heights);
  });
  within(rain / clear, 1.1, 1.35);
  within(storm / clear, 1.8, 2.4);
});

Deno.test("a storm gives even a millpond waves, and no sea more than boats can race", () => {
  const [least, most] = [CALM, makeTrack({ swell: 3 })].map((track) => {
    const simulation = onGrid(track, [player()], { weather: "storm" });
    run(simulation, 50);
    return simulation.scene().sea.waves[0].heightMetres;
  });
  deepEqual([least, most], [0.6, 3.8]);
});

Deno.test("as a storm builds only the waves' heights change, a centimetre at a time", () => {
  const simulation = onGrid(BAY, [player()], { weather: "storm" });
  const shapes = ({ waves }) => waves.map(({ heightMetres: _, ...shape }) => shape);
  const first = simulation.scene().sea;
  let last = first;
  run(simulation, 50, undefined, () => {
    const { sea } = simulation.scene();
    deepEqual(shapes(sea), shapes(BAY.sea));
    near(sea.waves[0].heightMetres, last.waves[0].heightMetres, 0.012);
    last = sea;
  });
  ok(last.waves[0].heightMetres > 1.1 * first.waves[0].heightMetres, "a scene keeps its own sea");
  equal(BAY.sea.waves[0].heightMetres, 1.7, "the course's own sea is untouched");
});

Deno.test("a storm that is rolled back on every tick plays out the same", () => {
  const [straight, rolled] = [1, 2].map(() =>
    onGrid(BAY, bots(4), { weather: "storm", items: ITEM_NAMES })
  );
  run(straight, 30, undefined, () => {
    const saved = rolled.state.save();
    run(rolled, (1 + straight.clock.tick % 7) / 60);
    rolled.state.restore(saved);
    rolled.step([]);
    equal(rolled.state.hash(), straight.state.hash());
  });
  const saved = rolled.state.save();
  run(rolled, 20);
  notEqual(rolled.state.hash(), straight.state.hash());
  rolled.state.restore(saved);
  deepEqual(rolled.scene(), straight.scene());
});
