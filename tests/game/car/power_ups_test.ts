import { deepEqual, equal, ok } from "node:assert/strict";
import { itemIn, putInPocket } from "../../../src/game/items/pocket.ts";
import { ITEM_NAMES, modelsOf } from "../../../src/game/mod.ts";
import { Button } from "../../../src/scene/mod.ts";
import { box, flatOut, IDLE, ofKind, player, run, started } from "../fixtures.ts";
import { near } from "../measure.ts";
import { BRIDGE, DECK, makeLand, park, PLAIN } from "./proving_ground.ts";

const hillHeight = (_, z) => 20 + 5 * Math.sin(z / 11);
const HILLS = makeLand({ height: hillHeight, crates: [[0, -100]], mines: [[0, 110]] });

/** Seat 0 uses a power-up. */
function duel(track, item, mine, theirs, stick = {}) {
  const simulation = started(track, ["hare", "bison"].map(player), { items: ITEM_NAMES });
  park(simulation, 0, mine);
  park(simulation, 1, theirs);
  putInPocket(simulation.racers[0].pocket, item);
  run(simulation, 1 / 60, (seat) => seat ? IDLE : { ...IDLE, buttons: Button.item, ...stick });
  return simulation;
}

const struck = (events) => ofKind(events, "hit").map(({ seat }) => seat);

Deno.test("every rocket follows the ground over hills to a car", () => {
  for (const item of ITEM_NAMES.filter((name) => name.includes("rocket"))) {
    const x = /homing|leader/.test(item) ? 9 : 0;
    deepEqual(struck(run(duel(HILLS, item, { z: 80 }, { x, z: -60 }), 4)), [1], item);
  }
});

Deno.test("a rocket bursts on a cliff or a fence, and flies under a bridge", () => {
  const cliff = makeLand({ height: (_, z) => z < 0 ? PLAIN + 6 : PLAIN });
  for (const track of [cliff, makeLand({ solids: [box(0, 0, 40, 0.1, PLAIN + 1)] })]) {
    const events = run(duel(track, "rocket", { z: 40 }, { z: -30 }), 2);
    near(ofKind(events, "explosion")[0].position[2], 0, 2.5);
  }
  deepEqual(struck(run(duel(BRIDGE, "rocket", { x: -30, heading: 90 }, { x: 30 }), 2)), [1]);
});

Deno.test("a homing rocket keeps to the road until a wall no longer hides its target", () => {
  const track = makeLand({ solids: [box(5, 20, 1, 30, 12)] });
  deepEqual(struck(run(duel(track, "homing-rocket", { z: 60 }, { x: 14, z: -2 }), 3)), [1]);
});

Deno.test("mines lie on a hillside, dropped or thrown, and go off under a car", () => {
  for (const item of ["mine", "magnetic-mine", "fake-crate"]) {
    for (const moveY of [0, 127]) {
      const simulation = duel(HILLS, item, { z: 50 }, { x: 60 }, { moveY });
      run(simulation, 2);
      const [, y, z] = simulation.scene().things.at(-1).body.position;
      near(y, hillHeight(0, z) + (item === "fake-crate" ? 1.1 : 0), 0.25, item);
      park(simulation, 0, { x: -60 });
      park(simulation, 1, { x: -8, z, heading: 90 });
      deepEqual(struck(run(simulation, 2, (seat) => seat ? flatOut() : IDLE)), [1], item);
    }
  }
});

Deno.test("a magnetic mine crawls uphill and down to a parked car", () => {
  for (const z of [-12, 12]) {
    const simulation = duel(HILLS, "magnetic-mine", { z: -2 }, { z });
    park(simulation, 0, { x: -60 });
    deepEqual(struck(run(simulation, 3)), [1]);
  }
});

Deno.test("what lies on a bridge is not touched by a car underneath", () => {
  const track = makeLand({ solids: BRIDGE.data.solids, crates: [[0, 1]] });
  const simulation = duel(track, "mine", { y: DECK, z: -2 }, { x: -30, heading: 90, speed: 20 });
  park(simulation, 0, { x: -60, z: 50 });
  const events = run(simulation, 3, (seat) => seat ? flatOut() : IDLE);
  ok(simulation.racers[1].vehicle.position[0] > 20);
  deepEqual([...ofKind(events, "crate"), ...ofKind(events, "explosion")], []);
  park(simulation, 1, { y: DECK, z: 6, speed: 10 });
  const kinds = run(simulation, 1, flatOut()).map(({ kind }) => kind);
  ok(kinds.includes("crate") && kinds.includes("hit"));
});

Deno.test("crates ashore stand on the ground and hold nothing that is made of water", () => {
  const items = ["whirlpool", "rogue-wave", "shield"];
  for (let seed = 1; seed <= 12; seed++) {
    const simulation = started(HILLS, ["hare", "otter"].map(player), { items, seed });
    park(simulation, 0, { z: -200 });
    park(simulation, 1, { z: -100 });
    near(simulation.scene().things[0].body.position[1], hillHeight(0, -100) + 1.1, 0.25);
    run(simulation, 0.1);
    equal(itemIn(simulation.racers[1].pocket), "shield");
    const named = simulation.scene().racers.flatMap(({ body }) => [body, ...body.parts]);
    ok(named.every(({ model }) => modelsOf(simulation.setup).includes(model)));
  }
});
