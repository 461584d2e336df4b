import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { CAR_NAMES, ITEM_NAMES, makeSea } from "../../../src/game/mod.ts";
import { putInPocket } from "../../../src/game/items/pocket.ts";
import { contains } from "../../../src/game/physics/outline.ts";
import { groundSpeed, uprightness } from "../../../src/game/vehicle/vehicle.ts";
import { Button, GROUND_NAMES } from "../../../src/scene/mod.ts";
import { box, flatOut, IDLE, IS_FULL, ofKind, player, run, started } from "../fixtures.ts";
import { between, forAll, near } from "../measure.ts";
import { ASPHALT, driving, makeLand, park, PLAIN } from "./proving_ground.ts";

const FENCE = makeLand({ solids: [box(0, 0, 400, 0.1, PLAIN + 1)] });
const RUNS = IS_FULL ? 10 : 1;

Deno.test("a glancing hit costs less speed than a square one", () => {
  const [square, slanting, glancing] = [0, 45, 78].map((heading) => {
    const { simulation, vehicle } = driving({ z: 5, heading, speed: 30 }, FENCE);
    run(simulation, 2, flatOut(), (events) => ofKind(events, "bump").length > 0);
    run(simulation, 0.3, flatOut());
    return groundSpeed(vehicle);
  });
  ok(square < 8 && slanting > square + 3 && glancing > 26, `${square}, ${slanting}, ${glancing}`);
});

Deno.test("no car goes through a thin fence, however it arrives", () => {
  const parts = {
    name: fc.constantFrom(...CAR_NAMES),
    heading: between(0, 360),
    z: between(2.6, 4),
    yawRate: between(-8, 8),
    steer: between(-1, 1),
  };
  return forAll(60 * RUNS, parts, ({ name, heading, z, yawRate, steer }) => {
    const { simulation, vehicle } = driving({ z, heading }, FENCE, name);
    vehicle.velocity[2] = -50;
    vehicle.yawRate = yawRate;
    run(simulation, 1, flatOut(steer), () => ok(vehicle.position[2] > 0.5));
  });
});

Deno.test("a car scrapes along a row of houses without catching on the joins", () => {
  const row = Array.from({ length: 20 }, (_, house) => box(6, house * 6 - 100, 8, 6, 12));
  const { simulation, vehicle } = driving({ z: 10, speed: 28 }, makeLand({ solids: row }));
  run(simulation, 3, flatOut(0.3), () => ok(groundSpeed(vehicle) > 24));
  near(vehicle.position[0], 1.05, 0.2);
});

Deno.test("a car that creeps off a ledge slides clear of it, and is never flung", () => {
  for (const high of [1, 5]) {
    const ledge = makeLand({ solids: [box(0, 10, 60, 20, PLAIN + high)] });
    for (const heading of [0, 30, 60]) {
      const { simulation, vehicle } = driving({ z: 1.5, y: PLAIN + high, heading }, ledge);
      const { position, positionBefore: before } = vehicle;
      const creep = () => ({ ...IDLE, throttle: groundSpeed(vehicle) < 1.5 ? 120 : 0 });
      run(simulation, 8, creep, () => {
        ok(Math.hypot(position[0] - before[0], position[2] - before[2]) < 0.4, "flung");
      });
      near(position[1], PLAIN, 0.1);
    }
  }
});

Deno.test("a kerb is driven over, and a boulder's steep sides are not climbed", () => {
  const kerb = driving(
    { z: 10, speed: 25 },
    makeLand({ solids: [box(0, -20, 40, 40, PLAIN + 0.3)] }),
  );
  deepEqual(
    ofKind(
      run(kerb.simulation, 1.2, flatOut(), () => ok(kerb.vehicle.position[1] < PLAIN + 0.8)),
      "bump",
    ),
    [],
  );
  near(kerb.vehicle.position[1], PLAIN + 0.3, 0.05);

  const sides = [[1.5, 0], [-1.5, 0], [0, 1.5], [0, -1.5]].map((slope) => ({
    top: PLAIN + 6,
    slope,
  }));
  const track = makeLand({ solids: [{ ...box(0, 0, 12, 12, PLAIN + 3), facets: sides }] });
  for (const x of [0, 2, 3.5]) {
    const { simulation, vehicle } = driving({ x, z: 15, speed: 30 }, track);
    const [bump] = ofKind(
      run(simulation, 3, flatOut(), () => ok(vehicle.position[1] < PLAIN + 1)),
      "bump",
    );
    near(bump.position[2], 5.7, 0.4);
  }
});

/** The second is at rest, side on, `x` to the east of the first's path. */
function ramming(names, x = 0) {
  const simulation = started(ASPHALT, names.map(player));
  park(simulation, 0, { z: 6, speed: 26 });
  park(simulation, 1, { x, heading: 90 });
  const [rammer, victim] = simulation.racers.map(({ vehicle }) => vehicle);
  run(simulation, 1.5, IDLE, () => ok(uprightness(rammer) > 0.7 && uprightness(victim) > 0.7));
  return { rammer, victim };
}

Deno.test("a heavy car sends a light one flying, and hardly the other way round", () => {
  const heavy = ramming(["bison", "ferret"]), light = ramming(["ferret", "bison"]);
  ok(heavy.victim.position[2] < -14 && light.victim.position[2] > -7);
  ok(heavy.rammer.position[2] < light.rammer.position[2] - 8);
});

Deno.test("a car that is rammed near its tail is spun round", () => {
  ok(ramming(["hare", "hare"], 1.8).victim.heading[1] > 0.7);
});

/** Hills, cliffs, lakes, every ground, and a scattering of walls, kerbs, ramps and roofs. */
const wildHeight = (x, z) =>
  3 + 5 * Math.sin(x / 17) * Math.cos(z / 13) +
  7 * Math.max(0, Math.sin(x / 5 + z / 9) - 0.6) * Math.sin(z / 30);
const WILD = makeLand({
  kind: "amphibious",
  sea: makeSea(1, 180),
  height: wildHeight,
  ground: (x, z) =>
    GROUND_NAMES[Math.abs(Math.floor(x / 14) + 5 * Math.floor(z / 14)) % GROUND_NAMES.length],
  solids: Array.from({ length: 120 }, (_, index) => {
    const [x, z] = [index % 11 * 19 - 100, Math.floor(index / 11) * 21 - 105];
    const y = wildHeight(x, z);
    return [box(x, z, 9, 0.2, y + 30), box(x, z, 5, 5, y + 30), box(x, z, 6, 8, y + 1, 2.4), {
      ...box(x, z, 8, 8, y + 5),
      bottom: y + 4,
    }][index % 4];
  }),
});

const ANY_DRIVE = {
  seed: fc.nat(),
  script: fc.array(
    fc.record({
      moveX: fc.constantFrom(0, 0, -127, 127, 40),
      moveY: fc.constantFrom(0, -127, 127),
      throttle: fc.constantFrom(255, 255, 255, 0),
      brake: fc.constantFrom(0, 0, 0, 0, 255),
      buttons: fc.constantFrom(0, 0, Button.drift, Button.trick, Button.item, Button.gearUp),
    }),
    { minLength: 30, maxLength: 30 },
  ),
};

function romp({ seed, script }) {
  const seats = [...CAR_NAMES, "otter", "otter"].map(player);
  seats[0].assists = { handicap: 0, manualGears: true };
  const simulation = started(WILD, seats, { seed, items: ITEM_NAMES, weather: "rain" });
  const { stock } = simulation.field;
  for (const { seat } of simulation.racers) {
    park(simulation, seat, { x: seat * 19 - 53, z: 10, heading: seed + seat });
  }
  const commands = (seat) => {
    const { tick } = simulation.clock;
    if (tick % 60 === 0) {
      putInPocket(simulation.racers[seat].pocket, stock[(seat + tick / 60) % stock.length]);
    }
    return { ...IDLE, ...script[Math.floor(tick / (11 + 13 * seat)) % script.length] };
  };
  return {
    simulation,
    play: (seconds, afterTick) => run(simulation, seconds, commands, afterTick),
  };
}

Deno.test("whatever is pressed, a car stays finite, above the ground and out of walls", () => {
  return forAll(8 * RUNS, ANY_DRIVE, (drive) => {
    const { simulation, play } = romp(drive);
    play(25, () => {
      ok(simulation.state.save().every(Number.isFinite));
      for (const { vehicle: { position: [x, y, z] } } of simulation.racers) {
        ok(y > WILD.terrain.heightAt(x, z) - 0.31, "under the ground");
        ok(y < 45, "flung into the sky");
        const walls = WILD.solids.near(x, z).filter((solid) => solid.topAt(x, z) > 20);
        ok(!walls.some(({ outline }) => contains(outline, x, z)), "in a wall");
      }
    });
  });
});

Deno.test("restored cars play out the same, in their own simulation or a fresh one", () => {
  return forAll(5 * RUNS, { ...ANY_DRIVE, seconds: fc.nat(12) }, (drive) => {
    const original = romp(drive);
    original.play(drive.seconds);
    const saved = original.simulation.state.save();
    const events = original.play(6);
    const hash = original.simulation.state.hash();
    for (const { simulation, play } of [original, romp(drive)]) {
      simulation.state.restore(saved);
      deepEqual(play(6), events);
      equal(simulation.state.hash(), hash);
    }
  });
});
