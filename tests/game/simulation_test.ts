import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { BOAT_NAMES, ITEM_NAMES, Race } from "../../src/game/mod.ts";
import { putInPocket } from "../../src/game/items/pocket.ts";
import { Button, STICK_MAX, TRIGGER_MAX } from "../../src/scene/mod.ts";
import { bots, COURSES, FIRST_COURSES, IDLE, onGrid, player, run, runToEnd } from "./fixtures.ts";
import { forAll } from "./measure.ts";

/** Eight bots, three laps, seed 1. Any change to the rules or to a course changes these. */
const GOLDEN_HASHES = {
  "coral-bay race": "c4fd4c60700eb10f",
  "coral-bay race with power-ups": "b58811447adeed90",
  "coral-bay elimination with power-ups": "a79f0829f34031ad",
  "coral-bay reverse race in a storm": "e25102af8cd95052",
  "smugglers-reach race": "a44e47a9807ebd35",
  "smugglers-reach race with power-ups": "7b5887cf7d6804cd",
  "smugglers-reach elimination with power-ups": "681de1b0dc828cf0",
  "smugglers-reach reverse race in a storm": "84cb03716767abbe",
};

const GOLDEN_RACES = {
  "race": {},
  "race with power-ups": { items: ITEM_NAMES },
  "elimination with power-ups": { mode: "elimination", items: ITEM_NAMES },
  "reverse race in a storm": { direction: "reverse", weather: "storm" },
};

Deno.test("whole races match their golden hashes", () => {
  const hashes = FIRST_COURSES.flatMap(({ name, facing }) =>
    Object.entries(GOLDEN_RACES).map(([label, asked]) => {
      const setup = {
        mode: "race",
        course: name,
        seed: 1,
        laps: 3,
        items: [],
        seats: bots(8),
        ...asked,
      };
      const simulation = new Race(setup, facing(setup.direction).track);
      runToEnd(simulation);
      return [`${name} ${label}`, simulation.state.hash()];
    })
  );
  deepEqual(Object.fromEntries(hashes), GOLDEN_HASHES);
});

Deno.test("another seed is another race", () => {
  const [first, second] = [1, 2].map((seed) => {
    const simulation = onGrid(COURSES[0].track, bots(8), { seed });
    run(simulation, 10);
    return simulation.state.hash();
  });
  notEqual(first, second);
});

const anyCommand = fc.record({
  moveX: fc.integer({ min: -STICK_MAX, max: STICK_MAX }),
  moveY: fc.integer({ min: -STICK_MAX, max: STICK_MAX }),
  throttle: fc.oneof(fc.constant(TRIGGER_MAX), fc.nat(TRIGGER_MAX)),
  brake: fc.oneof({ weight: 4, arbitrary: fc.constant(0) }, fc.nat(TRIGGER_MAX)),
  buttons: fc.constantFrom(
    0,
    0,
    Button.drift,
    Button.drift | Button.trick,
    Button.item,
    Button.item | Button.backwards,
    Button.rescue,
    Button.bot,
  ),
}).map((parts) => ({ ...IDLE, ...parts }));

const ANY_RACE = {
  course: fc.nat(COURSES.length - 1),
  seed: fc.nat(),
  script: fc.array(anyCommand, { minLength: 40, maxLength: 40 }),
};

/** Four players, who each hold the script's commands for a different time, and two bots. */
function scripted({ course, seed, script }) {
  const simulation = onGrid(COURSES[course].track, [...BOAT_NAMES.map(player), ...bots(2)], {
    seed,
    items: ITEM_NAMES,
  });
  const commands = (seat) => {
    // Such driving seldom reaches a crate.
    const { tick } = simulation.clock;
    const item = ITEM_NAMES[(seed + seat + tick / 20) % ITEM_NAMES.length];
    if (item) putInPocket(simulation.racers[seat].pocket, item);
    return script[Math.floor(tick / (7 + 40 * seat)) % script.length];
  };
  return {
    simulation,
    play: (seconds, afterTick) => run(simulation, seconds, commands, afterTick),
  };
}

Deno.test("whatever is pressed, the state and the scene hold only finite numbers", () => {
  return forAll(10, ANY_RACE, (race) => {
    const { simulation, play } = scripted(race);
    const finite = (_, value) => (ok(typeof value !== "number" || Number.isFinite(value)), value);
    play(60, () => {
      ok(simulation.state.save().every(Number.isFinite));
      if (simulation.clock.tick % 30 === 0) JSON.stringify(simulation.scene(), finite);
    });
  });
});

Deno.test("a restored state plays out the same, in its own simulation or a fresh one", () => {
  return forAll(16, { ...ANY_RACE, seconds: fc.nat(50) }, (race) => {
    const original = scripted(race);
    original.play(race.seconds);
    const saved = original.simulation.state.save();
    const events = original.play(12);
    const hash = original.simulation.state.hash();
    for (const { simulation, play } of [original, scripted(race)]) {
      simulation.state.restore(saved);
      deepEqual(play(12), events);
      equal(simulation.state.hash(), hash);
    }
  });
});
