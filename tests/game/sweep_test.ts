// Whole races on the built-in courses. `deno task sweep` runs all 50 seeds instead of a sample.

import { equal } from "node:assert/strict";
import { BOAT_NAMES, matchResult, MOST_RACERS } from "../../src/game/mod.ts";
import { bots, COURSES, onGrid, player, runToEnd, seeds } from "./fixtures.ts";
import { keyboardBot } from "./keyboard_bot.ts";
import { within } from "./measure.ts";

const SEEDS = seeds(Deno.args.includes("--all-seeds") ? 50 : 2);

/** A racer is stuck if it takes this long to get 30 m further than it has been. */
const STUCK_SECONDS = 8;

function everyoneFinishes(simulation, commands) {
  const marks = simulation.racers.map(({ progress }) => ({ metres: progress.metres, tick: 0 }));
  const where = (seat) => `seat ${seat} of seed ${simulation.setup.seed}`;
  runToEnd(simulation, commands, () => {
    const { tick } = simulation.clock;
    for (const { seat, progress: { metres } } of simulation.racers) {
      if (metres > marks[seat].metres + 30) marks[seat] = { metres, tick };
      const waited = (tick - Math.max(marks[seat].tick, 4 * 60)) / 60;
      if (waited > STUCK_SECONDS) throw new Error(`${where(seat)} is stuck at ${metres} m`);
    }
  });
  for (const { name, status, rescues } of matchResult(simulation).racers) {
    equal(status, "finished", where(name));
    within(rescues, 0, 2, `the rescues of ${where(name)}`);
  }
}

for (const { name, track } of COURSES) {
  Deno.test(`eight bots finish three laps of ${name}`, () => {
    for (const seed of SEEDS) everyoneFinishes(onGrid(track, bots(8, seed), { seed }));
  });

  Deno.test(`a full field of bots finishes three laps of ${name}`, () => {
    for (const seed of SEEDS.filter((seed) => seed % 5 === 1)) {
      everyoneFinishes(onGrid(track, bots(MOST_RACERS, seed), { seed }));
    }
  });

  for (const boat of BOAT_NAMES) {
    Deno.test(`a bot at a keyboard finishes three laps of ${name} in the ${boat}`, () => {
      for (const seed of SEEDS) {
        const simulation = onGrid(track, [player(boat), ...bots(7, seed)], { seed });
        everyoneFinishes(simulation, keyboardBot(simulation, 0).drive);
      }
    });
  }
}
