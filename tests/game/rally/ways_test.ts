import { deepEqual, equal, ok } from "node:assert/strict";
import { GROUND_NAMES } from "../../../src/scene/mod.ts";
import { BRIDGE, drivers, EIGHT, heat, LEVEL, makeCountry } from "../country.ts";
import { box, ring, runToEnd } from "../fixtures.ts";

/** From gate 1 the road goes east, and comes back to gate 2, which is `gap` metres to the north. */
function horseshoe(reach: number, parts = {}) {
  const gates = ring([[-150, 140, 90], [0, 60, 0], [0, -100, 0], [-150, -170, 270], [
    -220,
    40,
    180,
  ]], 22);
  gates[1].next[0].via = [[reach / 4, 25], [reach, -20], [reach / 4, -65]];
  gates[4].next[0].via = [[-210, 125]];
  return makeCountry({ gates, ...parts });
}

/** Where each of some experts crosses the middle of the horseshoe, and all the ground that they touch. */
function drive(track, count = 1, mode = "rally") {
  const simulation = heat(track, { mode, seats: drivers(track, count) });
  const crossings = [], grounds = new Set();
  runToEnd(simulation, undefined, () => {
    for (const { seat, vehicle: { position: [x, , z] }, progress, car } of simulation.racers) {
      if (progress.gate === 1 && z < -20) crossings[seat] ??= x;
      grounds.add(GROUND_NAMES[car.chassis.ground]);
    }
  });
  const { racers } = simulation.result();
  for (const { status, rescues } of racers) deepEqual([status, rescues], ["finished", 0]);
  return { crossings, grounds, seconds: racers[0].time };
}

const inPatch = (x, z) => Math.hypot(x, z + 20) < 26;

Deno.test("a bot cuts across grass when that pays, and is the quicker for it", () => {
  const track = horseshoe(170);
  const [rally, race] = [drive(track), drive(track, 1, "race")];
  ok(Math.abs(rally.crossings[0]) < 40 && race.crossings[0] > 150);
  ok(rally.seconds < race.seconds - 3, `${rally.seconds} against ${race.seconds}`);
});

Deno.test("a bot keeps to a road that is only a little longer", () => {
  ok(drive(horseshoe(30)).crossings[0] > 22);
});

Deno.test("a bot goes round mud, lava, a lake, a hill and a wood", () => {
  const trunks = [-20, -12, -4, 4, 12, 20].map((x) => box(x, -20, 4, 4, 12));
  const obstacles = {
    mud: { paint: (x, z) => Math.abs(x) < 26 && Math.abs(z + 20) < 40 && "mud" },
    lava: { paint: (x, z) => inPatch(x, z) && "lava" },
    lake: { height: (x, z) => inPatch(x, z) ? -4 : LEVEL },
    hill: { height: (x, z) => LEVEL + Math.max(0, 26 - Math.hypot(x, z + 20)) },
    wood: { solids: trunks },
  };
  for (const [name, parts] of Object.entries(obstacles)) {
    const { crossings: [x], grounds } = drive(horseshoe(170, parts));
    ok(Math.abs(x) > 22 && Math.abs(x) < 60, `it passes the ${name} at ${x}`);
    ok(name === "mud" || !grounds.has("lava") && !grounds.has("water"), name);
  }
});

Deno.test("a bot takes the long road when the short way is all mud, or cut off by lava", () => {
  ok(drive(horseshoe(60)).crossings[0] < 35, "grass");
  for (const [ground, depth] of [["mud", 75], ["lava", 6]]) {
    const paint = (_, z, isRoad) => !isRoad && Math.abs(z + 20) < depth && ground;
    ok(drive(horseshoe(60, { paint })).crossings[0] > 50, ground);
  }
});

Deno.test("the otter swims the lake that a car goes round", () => {
  const height = (x, z) => Math.min(LEVEL, Math.hypot(x / 1.6, z + 20) / 6 - 4);
  const [car, otter] = ["land", "amphibious"].map((kind) =>
    drive(horseshoe(170, { kind, height }))
  );
  ok(Math.abs(car.crossings[0]) > 30 && Math.abs(otter.crossings[0]) < 18);
});

Deno.test("bots differ over which side of an obstacle to go", () => {
  const { crossings } = drive(horseshoe(170, { paint: (x, z) => inPatch(x - 9, z) && "lava" }), 8);
  equal(new Set(crossings.map(Math.sign)).size, 2);
});

Deno.test("a checkpoint on a bridge is reached by the bridge", () => {
  drive(makeCountry({ gates: EIGHT, solids: BRIDGE }));
});

Deno.test("two checkpoints in the same place still make a rally", () => {
  const gates = ring([[-150, 100, 0], [0, 0, 90], [0, 0, 180], [-60, 170, 270]], 22);
  gates[1].next[0].via = [[70, -20], [60, -80], [5, -60]];
  drive(makeCountry({ gates }));
});
