import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { drawItem } from "../../../src/game/items/odds.ts";
import { putInPocket } from "../../../src/game/items/pocket.ts";
import { heldItem } from "../../../src/game/items/senses.ts";
import { ITEM_NAMES, modelsOf } from "../../../src/game/mod.ts";
import { Button } from "../../../src/scene/mod.ts";
import { flatOut, makeTrack, ofKind, player, put, run, seeds, started } from "../fixtures.ts";
import { between, forAll } from "../measure.ts";
import { range, SPEED } from "./range.ts";

const TRACK = makeTrack({ crates: [[0, 0], [0, -20]], mines: [[40, 0]] });

Deno.test("a crate fills an empty pocket only, and comes back", () => {
  const { play, events, things, scene } = range([{ z: 10, speed: SPEED }], TRACK);
  play(1.3);
  deepEqual(ofKind(events, "crate").map(({ amount }) => amount), [1, 0]);
  ok(scene().racers[0].item);
  equal(things("crate").length, 0);
  play(2);
  deepEqual(things("crate").map(({ scale }) => scale), [1, 1]);
});

Deno.test("one press fires once, however long it is held", () => {
  const { simulation, racers: [racer] } = range([{ z: 250 }]);
  putInPocket(racer.pocket, "triple-rockets");
  for (const left of [2, 1, 0, 0]) {
    run(simulation, 1, flatOut(0, Button.item));
    equal(racer.pocket.count, left);
    run(simulation, 1 / 60, flatOut());
  }
  equal(simulation.result().racers[0].itemsUsed, 3);
});

Deno.test("a button that is already down does not fire what a crate gives", () => {
  const { simulation, racers } = range([{ z: 10, speed: SPEED }], TRACK);
  run(simulation, 1, flatOut(0, Button.item));
  ok(heldItem(racers[0]));
});

Deno.test("each power-up can be the only one, and with none there are no crates or mines", () => {
  for (const items of [...ITEM_NAMES.map((name) => [name]), []]) {
    const simulation = started(TRACK, [player(), player()], { items });
    put(simulation, 0, { z: 5, speed: SPEED });
    run(simulation, 0.3, flatOut());
    equal(heldItem(simulation.racers[0]), items[0] ?? null);
    equal(simulation.scene().things.length > 0, items.length > 0);
    equal(modelsOf(simulation.setup).includes("crate"), items.length > 0);
  }
});

Deno.test("a crate gives only what is switched on, and always something to those behind", () => {
  const cases = {
    items: fc.subarray([...ITEM_NAMES], { minLength: 1 }),
    racers: fc.integer({ min: 2, max: 24 }),
    back: between(0, 1),
    chance: between(0, 0.999),
  };
  return forAll(500, cases, ({ items, racers, back, chance }) => {
    ok(items.includes(drawItem(items, 2 + Math.round(back * (racers - 2)), racers, chance)));
  });
});

Deno.test("the leader gets defence, and the last get ways to catch up", () => {
  const share = (place, ...names) =>
    seeds(999).filter((n) => names.includes(drawItem(ITEM_NAMES, place, 8, n / 1000))).length / 999;
  equal(share(1, "leader-rocket", "rogue-wave"), 0);
  ok(share(8, "leader-rocket") < 0.1 && share(8, "rogue-wave") < 0.1);
  ok(share(1, "mine", "magnetic-mine", "fake-crate", "shield", "jump") > 0.7);
  const catchUp = seeds(8).map((place) => share(place, "boost", "homing-rocket", "leader-rocket"));
  deepEqual(catchUp, catchUp.toSorted());
  ok(catchUp[7] > 0.6);
});
