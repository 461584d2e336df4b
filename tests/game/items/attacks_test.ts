// Each attack's effect, its warning, and its counters.

import { deepEqual, equal, ok } from "node:assert/strict";
import { groundSpeed } from "../../../src/game/vehicle/vehicle.ts";
import { ITEM_NAMES, modelsOf } from "../../../src/game/mod.ts";
import { Button, MOST_SURGES, STICK_MAX } from "../../../src/scene/mod.ts";
import { CALM, flatOut, makeTrack } from "../fixtures.ts";
import { near, within } from "../measure.ts";
import { inFile, range, SPEED } from "./range.ts";

const ROCKETS = ["rocket", "triple-rockets", "homing-rocket", "leader-rocket"];
const MINES = ["mine", "magnetic-mine", "fake-crate"];
const BACKWARDS = { buttons: Button.backwards };

function attack(item) {
  const isDropped = MINES.includes(item) || item === "whirlpool";
  const duel = inFile(item === "rogue-wave" ? 120 : 70);
  const [attacker, victim] = isDropped ? [1, 0] : [0, 1];
  duel.use(attacker, item);
  return { ...duel, attacker, victim };
}

for (const item of [...ROCKETS, ...MINES, "whirlpool", "rogue-wave"]) {
  Deno.test(`${item}: it is shown and warned of, then hits and slows its victim alone`, () => {
    const { awaitThreat, play, seats, events, racers, scene, simulation, attacker, victim } =
      attack(item);
    const threat = awaitThreat(victim);
    const warnedAt = simulation.clock.tick;
    equal(threat.name, item);
    ok(modelsOf(simulation.setup).includes(scene().things[0].body.model));
    play(8, () => racers[victim].pocket.immuneSeconds > 0);
    const notice = (simulation.clock.tick - warnedAt) / 60;
    if (item === "fake-crate") within(notice, 0.2, 0.7, "notice");
    else within(notice, 1, 5, "notice");
    ok(scene().racers[victim].motion.immune);
    play(0.6);
    within(groundSpeed(racers[victim].vehicle), 0, 0.7 * SPEED, "speed");
    play(5);
    deepEqual(seats("hit"), [victim]);
    equal(events.find(({ kind }) => kind === "hit").amount, attacker);
  });

  Deno.test(`${item}: a shield takes it, once`, () => {
    const { awaitThreat, use, play, seats, things, victim } = attack(item);
    awaitThreat(victim, 1);
    use(victim, "shield");
    equal(things("shield").length, 1);
    play(3);
    deepEqual([seats("blocked"), seats("hit"), things("shield")], [[victim], [], []]);
  });

  Deno.test(`${item}: a well-timed jump clears it`, () => {
    const { awaitThreat, use, play, seats, victim } = attack(item);
    awaitThreat(victim, 0.25);
    use(victim, "jump");
    play(5);
    deepEqual(seats("hit"), []);
  });
}

for (const item of [...ROCKETS, ...MINES]) {
  Deno.test(`${item}: a rocket shoots it down`, () => {
    const { awaitThreat, use, play, seats, victim } = attack(item);
    awaitThreat(victim, item === "leader-rocket" ? 0.25 : 1);
    use(victim, "rocket", ROCKETS.includes(item) ? BACKWARDS : {});
    play(4);
    deepEqual([seats("hit"), seats("explosion").length], [[], 1]);
  });
}

Deno.test("a swerve dodges what does not follow, and not what does", () => {
  for (const item of [...ROCKETS, ...MINES, "whirlpool"]) {
    const { play, seats, victim } = attack(item);
    play(0.4, undefined, (seat) => flatOut(seat === victim ? 1 : 0));
    play(4);
    equal(seats("hit").length > 0, item === "homing-rocket" || item === "leader-rocket", item);
  }
});

Deno.test("a magnetic mine catches a boat that would clear a plain one", () => {
  for (const [item, hits] of [["mine", []], ["magnetic-mine", [0]]]) {
    const { use, play, seats } = range([{ x: 4, z: 250, speed: SPEED }, { z: 180, speed: SPEED }]);
    use(1, item);
    play(5);
    deepEqual(seats("hit"), hits);
  }
});

Deno.test("the leader's rocket flies over everybody else", () => {
  const { use, play, seats } = range([280, 220, 160].map((z) => ({ z, speed: SPEED })));
  use(0, "leader-rocket");
  play(6);
  deepEqual(seats("hit"), [2]);
});

Deno.test("rockets go backwards, and mines forwards, when asked", () => {
  for (const item of ["rocket", "triple-rockets", "homing-rocket"]) {
    const { use, play, seats } = inFile();
    use(1, item, BACKWARDS);
    play(2);
    deepEqual(seats("hit"), [0], item);
  }
  const ways = [[{ moveY: STICK_MAX }, true], [{ moveY: 50 }, false], [
    { moveY: STICK_MAX, ...BACKWARDS },
    false,
  ]];
  for (const [how, isAhead] of ways) {
    const { use, play, things, racers } = range([{ speed: SPEED }]);
    use(0, "mine", how);
    play(0.9);
    equal(things("mine")[0].body.position[2] < racers[0].vehicle.position[2], isAhead);
  }
});

Deno.test("a whirlpool lowers the water and a rogue wave raises it, with the boats on it", () => {
  for (const [item, height] of [["whirlpool", -1.6], ["rogue-wave", 3]]) {
    const { use, play, scene, racers } = range([{ z: 280 }, { z: 100 }]);
    use(0, item);
    play(1);
    const { sea, seconds } = scene();
    near(CALM.waterHeight(sea.surges[0].x, sea.surges[0].z, seconds, sea), height);
    let highest = 0;
    play(14, () => void (highest = Math.max(highest, racers[1].vehicle.position[1])));
    equal(highest > 2.5, height > 0);
    deepEqual(scene().sea.surges, []);
  }
});

Deno.test("a surge is kept in the pocket while the sea has all that it can show", () => {
  const { use, scene } = range([{}]);
  for (let surge = 0; surge <= MOST_SURGES; surge++) use(0, "whirlpool");
  deepEqual([scene().sea.surges.length, scene().racers[0].item.name], [MOST_SURGES, "whirlpool"]);
});

Deno.test("a boost gains more than half a second", () => {
  const { use, play, racers, things } = range([0, 10].map((x) => ({ x, z: 250, speed: SPEED })));
  use(0, "boost");
  equal(things("booster").length, 1);
  play(7);
  within((racers[1].vehicle.position[2] - racers[0].vehicle.position[2]) / SPEED, 0.6, 1.3);
});

Deno.test("a course's mine goes off and comes back", () => {
  const { play, seats, things } = range([{ z: 40, speed: SPEED }], makeTrack({ mines: [[0, 0]] }));
  play(3);
  deepEqual([seats("hit"), things("sea-mine").length], [[0], 0]);
  play(9);
  equal(things("sea-mine").length, 1);
});

Deno.test("when the pool is full the oldest shot makes way, but never a course's mine", () => {
  const { use, things } = range([{ z: 200, speed: SPEED }], makeTrack({ mines: [[50, 0]] }));
  use(0, "fake-crate");
  for (let mine = 0; mine < 3 * ITEM_NAMES.length; mine++) use(0, "mine");
  deepEqual([things("fake-crate").length, things("sea-mine").length], [0, 1]);
});
