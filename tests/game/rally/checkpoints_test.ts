import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { compassDirection, ITEM_NAMES } from "../../../src/game/mod.ts";
import { Country } from "../../../src/game/rally/country.ts";
import { Button } from "../../../src/scene/mod.ts";
import { park } from "../car/proving_ground.ts";
import { BRIDGE, CIRCUIT, drivers, EIGHT, heat, LEVEL, makeCountry } from "../country.ts";
import { autopilot, box, flatOut, IDLE, ofKind, player, run, runToEnd } from "../fixtures.ts";
import { between, forAll, near } from "../measure.ts";

/** Inside the circuit are a pool of lava, a lake, and a pen with no way out. */
const COUNTRY = makeCountry({
  gates: CIRCUIT,
  paint: (x, z) => Math.hypot(x + 80, z + 60) < 20 && "lava",
  height: (x, z) => Math.min(LEVEL, Math.hypot(x + 80, z - 60) / 3 - 8),
  solids: [-9, 9].flatMap((side) => [box(40 + side, 70, 1, 19, 9), box(40, 70 + side, 19, 1, 9)]),
  crates: [[-180, -40], [-176, -40], [0, -180]],
});

function rally(track = COUNTRY, rivals = 0) {
  const simulation = heat(track, {
    mode: "rally",
    seats: [player("hare"), ...drivers(track, rivals)],
  });
  run(simulation, 4.1);
  const standing = () => simulation.scene().racers[0].standing;
  return { simulation, standing, ...simulation.racers[0] };
}

/** Drives through the middle of a gate in a compass direction. Returns what happened. */
function driveThrough(simulation, gate: number, heading: number) {
  const { x, z } = simulation.track.route.gates[gate], [east, south] = compassDirection(heading);
  park(simulation, 0, { x: x - 18 * east, z: z - 18 * south, heading, speed: 20 });
  return run(simulation, 1.2, flatOut());
}

Deno.test("checkpoints count from any side, in order, and the last ends the rally", () => {
  return forAll(4, { first: fc.nat(359) }, ({ first }) => {
    const { simulation, standing } = rally();
    for (let count = 1; count <= CIRCUIT.length; count++) {
      const gate = count % CIRCUIT.length, heading = first + 77 * count;
      deepEqual(standing().nextGates.at(-1), gate);
      deepEqual(ofKind(driveThrough(simulation, (gate + 5) % CIRCUIT.length, heading), "gate"), []);
      const reached = ofKind(driveThrough(simulation, gate, heading), "gate");
      deepEqual(reached.map(({ amount }) => amount), [gate]);
    }
    const { status, missedGates, penaltySeconds } = standing();
    deepEqual([status, missedGates, penaltySeconds], ["finished", 0, 0]);
  });
});

Deno.test("from the front, the clock stops on the finish line", () => {
  const { simulation, vehicle } = rally();
  for (let gate = 1; gate < CIRCUIT.length; gate++) driveThrough(simulation, gate, 0);
  const [{ position: [, , z] }] = ofKind(driveThrough(simulation, 0, 0), "finish");
  near(z, CIRCUIT[0].at[1], 0.6);
  ok(vehicle.position[2] < z);
});

Deno.test("passing under a bridge does not reach the checkpoint on it", () => {
  const { simulation } = rally(makeCountry({ gates: EIGHT, solids: BRIDGE }));
  for (let gate = 1; gate < 5; gate++) driveThrough(simulation, gate, 0);
  deepEqual(ofKind(driveThrough(simulation, 5, 0), "gate"), []);
});

Deno.test("nobody is warned or rescued for going the wrong way, however far", () => {
  const { simulation, standing } = rally();
  park(simulation, 0, { x: 120, z: 0, heading: 100 });
  const events = run(simulation, 4, flatOut(), () => void equal(standing().warning, null));
  deepEqual(ofKind(events, "rescue"), []);
});

Deno.test("lava ends a rally run, where in a race it is only a rescue", () => {
  const [inRally, inRace] = ["rally", "race"].map((mode) => {
    const simulation = heat(COUNTRY, { mode, seats: [player("hare"), ...drivers(COUNTRY, 1)] });
    run(simulation, 4.1);
    park(simulation, 0, { x: -110, z: -60, heading: 90, speed: 20 });
    const kinds = run(simulation, 3).filter(({ seat }) => seat === 0).map(({ kind }) => kind);
    return [
      kinds.filter((kind) => /rescue|eliminated/.test(kind)),
      simulation.scene().racers[0].standing.status,
    ];
  });
  deepEqual(inRally, [["eliminated"], "eliminated"]);
  deepEqual(inRace, [["rescue"], "racing"]);
});

Deno.test("a rescue leaves a car nearby, safe, and no nearer to its checkpoint", () => {
  const place = fc.oneof(
    fc.constantFrom([-80, 60], [40, 70], [-180, 56], [-80, -85]),
    fc.tuple(between(-230, 200), between(-30, 200)),
  );
  return forAll(30, { place }, ({ place: [x, z] }) => {
    const { simulation, vehicle: { position }, standing } = rally();
    const toGo = () => Math.hypot(position[0] + 180, position[2] + 140);
    park(simulation, 0, { x, z });
    const before = toGo();
    equal(ofKind(run(simulation, 1 / 60, { ...IDLE, buttons: Button.rescue }), "rescue").length, 1);
    ok(toGo() >= before - 0.1, `${toGo()} m to go, from ${before}`);
    ok(Math.hypot(position[0] - x, position[2] - z) < 50);
    ok(Math.max(Math.abs(position[0] - 40), Math.abs(position[2] - 70)) > 9, "out of the pen");
    deepEqual(run(simulation, 2).filter(({ kind }) => /rescue|eliminated|gate/.test(kind)), []);
    deepEqual(standing().nextGates.at(-1), 1);
  });
});

Deno.test("a bot that overshoots a checkpoint turns back for it", () => {
  const { simulation, progress } = rally();
  park(simulation, 0, { x: -200, z: -150, speed: 20 });
  run(simulation, 6, autopilot(simulation), () => progress.gate === 1);
  deepEqual([progress.gate, progress.rescues], [1, 0]);
});

Deno.test("whoever has least far to go leads, on the road or off it", () => {
  const { simulation, standing } = rally(COUNTRY, 1);
  park(simulation, 1, { x: -180, z: -20 });
  const places = [[-150, -100], [-40, -130], [-180, -230]].map(([x, z]) => {
    park(simulation, 0, { x, z });
    return standing().place;
  });
  deepEqual(places, [1, 2, 1]);
});

Deno.test("each player alone is shown one beam, over their next checkpoint", () => {
  const { simulation } = rally(COUNTRY, 2);
  const beams = () =>
    simulation.scene().things.filter(({ trail }) => trail === "column")
      .map(({ onlyFor, body }) => [onlyFor, body.position]);
  deepEqual(beams(), [[0, [-180, LEVEL, -140]]]);
  driveThrough(simulation, 1, 0);
  deepEqual(beams(), [[0, [-140, LEVEL, -180]]]);
});

Deno.test("a rally plays out the same from a restored state, on a stage laid afresh", () => {
  const setup = {
    mode: "rally",
    items: ITEM_NAMES,
    seats: [player("bison"), ...drivers(COUNTRY, 3)],
  };
  const [original, copy] = [COUNTRY, new COUNTRY.constructor(COUNTRY.data)].map((track) =>
    heat(track, setup)
  );
  const wander = (simulation) => () =>
    flatOut(0.15, simulation.clock.tick % 200 === 0 ? Button.rescue : 0);
  run(original, 12, wander(original));
  copy.state.restore(original.state.save());
  deepEqual(run(copy, 15, wander(copy)), run(original, 15, wander(original)));
  equal(copy.state.hash(), original.state.hash());
});

Deno.test("what the country costs does not depend on who has looked at it before", () => {
  const country = new Country(COUNTRY);
  const tolls = () => Array.from({ length: country.size }, (_, node) => country.tollAt(node));
  const first = tolls();
  equal(tolls().filter((toll, node) => toll !== first[node]).length, 0);
});

/** Eight experts, two laps, seed 1. Any change to the cars or to the bots changes these. */
const GOLDEN_HASHES = { race: "ce7b57b08da68198", rally: "7cc42c4f91bf0d6f" };

Deno.test("a race on land and a rally match their golden hashes", () => {
  const gates = CIRCUIT.filter((_, index) => index < 2 || index % 3 === 0)
    .map((gate, index, { length }) => ({
      ...gate,
      next: [{ gate: (index + 1) % length, via: [] }],
    }));
  const track = makeCountry({
    gates,
    height: (x, z) => LEVEL + (x + 256) * (z + 256) / 16384,
    paint: (x, z, isRoad) => isRoad ? z > 100 && "dirt" : x > 0 && z < -100 && "mud",
    crates: COUNTRY.data.crates,
  });
  const hashes = Object.keys(GOLDEN_HASHES).map((mode) => {
    const setup = { mode, laps: 2, weather: "rain", items: ITEM_NAMES, seats: drivers(track, 8) };
    const simulation = heat(track, setup);
    runToEnd(simulation);
    ok(simulation.result().racers.every(({ status }) => status === "finished"));
    return [mode, simulation.state.hash()];
  });
  deepEqual(Object.fromEntries(hashes), GOLDEN_HASHES);
});
