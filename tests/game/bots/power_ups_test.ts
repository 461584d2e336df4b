import { deepEqual, equal, ok } from "node:assert/strict";
import { putInPocket } from "../../../src/game/items/pocket.ts";
import { Kind, NOBODY } from "../../../src/game/items/shot.ts";
import { botSeats, ITEM_NAMES, modesFor, Track } from "../../../src/game/mod.ts";
import { Button } from "../../../src/scene/mod.ts";
import {
  CALM,
  FIRST_COURSES,
  flatOut,
  IDLE,
  ofKind,
  player,
  put,
  run,
  runToEnd,
  seeds,
} from "../fixtures.ts";
import { within } from "../measure.ts";
import { race, statesDuring, underWay } from "./races.ts";

/** A bot at speed on its line up a long straight, and a player parked out of the way. */
function onStraight({ skill = "expert", seed = 1, holding = null, crates = [] } = {}) {
  const track = crates.length ? new Track({ ...CALM.data, crates }) : CALM;
  const seats = [{ ...player(), driver: skill }, player()];
  const simulation = underWay(track, seats, { seed, items: ITEM_NAMES });
  const [bot, rival] = simulation.racers;
  put(simulation, 0, { z: 250, speed: 28 });
  put(simulation, 1, { x: 50, z: 290 });
  run(simulation, 3);
  if (holding) putInPocket(bot.pocket, holding);

  /** Where the bot will be in so many seconds, if nothing disturbs it. */
  const foresee = (seconds) => {
    const saved = simulation.state.save();
    run(simulation, seconds);
    const place = bot.vehicle.position.slice();
    simulation.state.restore(saved);
    return place;
  };
  const putRival = (right, ahead) => {
    const [x, , z] = bot.vehicle.position;
    put(simulation, 1, { x: x + right, z: z - ahead, speed: 28 });
  };
  const lay = (kind, right = 0) => {
    const [x, , z] = foresee(2.5);
    simulation.field.add(kind, NOBODY, Float64Array.of(x + right, 0, z));
  };
  return { simulation, bot, rival, foresee, putRival, lay };
}

const hitsOn = (events, seat) => ofKind(events, "hit").filter((hit) => hit.seat === seat).length;

Deno.test("a bot goes out of its way for a crate, but only when it is empty-handed", () => {
  for (const seed of seeds(6)) {
    const [x, , z] = onStraight({ seed }).foresee(3);
    const crates = [[x - 7 * Math.sign(x), z]];
    const empty = onStraight({ seed, crates });
    ok(statesDuring(empty.simulation, 3.2).includes("racing/fetching a crate"));
    ok(empty.bot.pocket.count > 0, `seed ${seed}`);
    const { simulation } = onStraight({ seed, crates, holding: "shield" });
    deepEqual(ofKind(run(simulation, 4), "crate"), []);
  }
});

for (const kind of ["mine", "magnet", "whirlpool"]) {
  Deno.test(`every skill dodges a ${kind} on its line, and keeps its shield`, () => {
    for (const skill of ["novice", "skilled", "expert"]) {
      for (const seed of seeds(4)) {
        const { simulation, bot, lay } = onStraight({ skill, seed, holding: "shield" });
        lay(Kind[kind]);
        const events = run(simulation, 4);
        deepEqual([hitsOn(events, 0), bot.pocket.itemsUsed], [0, 0], `${skill}, seed ${seed}`);
      }
    }
  });
}

Deno.test("a fake crate lures most novices, and no expert", () => {
  const [novices, experts] = ["novice", "expert"].map((skill) =>
    seeds(12).filter((seed) => {
      const { simulation, lay } = onStraight({ skill, seed });
      lay(Kind.fake, seed % 3 * 2 - 2);
      return hitsOn(run(simulation, 4), 0) > 0;
    }).length
  );
  within(novices, 7, 12);
  equal(experts, 0);
});

for (const holding of ["shield", "jump"]) {
  Deno.test(`a bot holds its ${holding} until a rocket comes, and is not hit`, () => {
    for (const seed of seeds(4)) {
      const { simulation, bot, rival, putRival } = onStraight({ seed, holding });
      run(simulation, 4);
      equal(bot.pocket.itemsUsed, 0);
      putRival(0, -45);
      putInPocket(rival.pocket, "homing-rocket");
      const events = run(simulation, 4, flatOut(0, Button.item));
      deepEqual([hitsOn(events, 0), bot.pocket.itemsUsed, rival.pocket.itemsUsed], [0, 1, 1]);
    }
  });
}

Deno.test("a bot turns to aim a straight rocket, and hits", () => {
  for (const seed of seeds(6)) {
    const { simulation, bot, rival, putRival } = onStraight({ seed, holding: "rocket" });
    putRival(-6 * Math.sign(bot.vehicle.position[0]), 40);
    ok(statesDuring(simulation, 3, flatOut()).includes("racing/aiming"));
    ok(rival.pocket.immuneSeconds > 0, `seed ${seed}`);
  }
});

for (const holding of ["rocket", "mine", "fake-crate"]) {
  Deno.test(`a bot keeps a ${holding} until somebody is on its tail, and sends it back`, () => {
    const { simulation, bot, rival, putRival } = onStraight({ holding });
    run(simulation, 2);
    equal(bot.pocket.itemsUsed, 0);
    putRival(0, -20);
    rival.vehicle.rotation.set(bot.vehicle.rotation);
    equal(hitsOn(run(simulation, 2, flatOut()), 1), 1);
  });
}

Deno.test("bots use any one power-up when it is the only one, in every mode", () => {
  const modes = modesFor(CALM.data);
  ITEM_NAMES.forEach((item, index) => {
    const mode = modes[index % modes.length];
    const { track } = FIRST_COURSES[index % FIRST_COURSES.length];
    const simulation = race(track, botSeats(4, "skilled", 1), { items: [item], mode, laps: 1 });
    ok(ofKind(runToEnd(simulation, IDLE), "item-used").length > 0, item);
    for (const { status } of simulation.result().racers) {
      ok(["finished", "eliminated"].includes(status), `${status} with ${item} in ${mode}`);
    }
  });
});

Deno.test("a restored race of every skill, with power-ups, plays out the same", () => {
  const skills = ["novice", "skilled", "expert"];
  const seats = botSeats(9, "expert", 1).map((seat, at) => ({ ...seat, driver: skills[at % 3] }));
  const [original, fresh] = [1, 2].map(() =>
    race(FIRST_COURSES[0].track, seats, { items: ITEM_NAMES })
  );
  for (let round = 0; round < 10; round++) {
    run(original, 3.1);
    fresh.state.restore(original.state.save());
    deepEqual(run(fresh, 4), run(original, 4));
    equal(fresh.state.hash(), original.state.hash());
  }
});
