// Whole races on the built-in courses. `deno task sweep` runs every course and seed, not a sample, and
// prints the figures.

import { deepEqual, equal } from "node:assert/strict";
import {
  BOAT_NAMES,
  botSeats,
  DIRECTIONS,
  ITEM_NAMES,
  MOST_RACERS,
  seaOf,
  SKILLS,
  WEATHERS,
} from "../../src/game/mod.ts";
import { race } from "./bots/races.ts";
import { bots, COURSES, FIRST_COURSES, IDLE, IS_FULL, mean, player, seeds } from "./fixtures.ts";
import { keyboardBot } from "./keyboard_bot.ts";
import { within } from "./measure.ts";

function sample(full, few) {
  return seeds(IS_FULL ? full : few);
}

function check(value, least, most, what) {
  if (IS_FULL) console.log(`${what}: ${value.toFixed(3)}`);
  within(value, least, most, what);
}

/** A sample of `count` may stray by two standard errors. The full sweep may not stray at all. */
function leeway(deviation, count) {
  return IS_FULL ? 0 : 2 * deviation / Math.sqrt(count);
}

/** A racer is stuck if it takes this long to get 30 m further than it has been. */
const STUCK_SECONDS = 8;

/** Runs a race, with a keyboard bot in seat 0 if that is a player's. Returns the finishing order. */
function everyoneFinishes(simulation, used = new Set()) {
  const { racers, clock, setup } = simulation;
  const keyboard = racers[0].isPlayer && keyboardBot(simulation, 0);
  const marks = racers.map(({ progress }) => ({ metres: progress.metres, tick: 0 }));
  const uses = racers.map(() => 0);
  const where = (seat) => `seat ${seat} of seed ${setup.seed}, weather ${setup.weather}`;
  while (!simulation.isOver) {
    simulation.step([keyboard ? keyboard.drive() : IDLE]);
    for (const { seat, pocket, progress: { metres } } of racers) {
      if (pocket.itemsUsed > uses[seat]) used.add(ITEM_NAMES[pocket.item]);
      uses[seat] = pocket.itemsUsed;
      if (metres > marks[seat].metres + 30) marks[seat] = { metres, tick: clock.tick };
      const waited = (clock.tick - Math.max(marks[seat].tick, 4 * 60)) / 60;
      if (waited > STUCK_SECONDS) throw new Error(`${where(seat)} is stuck at ${metres} m`);
    }
  }
  const order = simulation.result().racers;
  for (const { name, status, rescues } of order) {
    equal(status, "finished", where(name));
    if (setup.items.length === 0) within(rescues, 0, 2, `the rescues of ${where(name)}`);
  }
  return order;
}

// Each sea is raced each way, while the dry weathers, skills and power-ups take turns.
COURSES.forEach(({ name, facing }, course) => {
  DIRECTIONS.forEach((direction, way) => {
    Deno.test(`eight bots finish ${name} ${direction} in every weather`, () => {
      const dry = WEATHERS.filter((weather) => !seaOf(weather));
      const weathers = IS_FULL
        ? WEATHERS
        : [dry[(course + way) % dry.length], ...WEATHERS.filter(seaOf)];
      weathers.forEach((weather, index) => {
        for (const round of sample(12, 1)) {
          const seed = round + course + way + index, laps = IS_FULL ? 3 : 2;
          const seats = botSeats(8, SKILLS[seed % SKILLS.length], seed);
          const items = seed % 2 ? ITEM_NAMES : [];
          everyoneFinishes(race(facing(direction).track, seats, { seed, laps, items, weather }));
        }
      });
    });
  });
});

for (const { name, track } of FIRST_COURSES) {
  const fieldOf = (count, skill, seed, items = []) =>
    race(track, botSeats(count, skill, seed), { seed, items });

  /** Races between equals with power-ups off, run once for the tests that share them. */
  const plain = {};
  const plainRaces = (skill) =>
    plain[skill] ??= sample(100, 4).map((seed) => everyoneFinishes(fieldOf(8, skill, seed)));

  Deno.test(`on ${name} eight bots finish, and each skill is 4% faster than the one below`, () => {
    const times = SKILLS.map((skill) => mean(plainRaces(skill).flat().map(({ time }) => time)));
    for (const upper of [1, 2]) {
      const gain = 1 - times[upper] / times[upper - 1];
      check(gain, 0.04, 0.25, `the share of time that ${SKILLS[upper]} saves`);
    }
  });

  Deno.test(`on ${name} no boat wins more than 40% of equal races`, () => {
    const groups = IS_FULL ? SKILLS.map((skill) => [skill]) : [SKILLS];
    for (const skills of groups) {
      const winners = skills.flatMap(plainRaces).map(([{ vehicle }]) => vehicle);
      for (const vehicle of BOAT_NAMES) {
        const share = mean(winners.map((winner) => Number(winner === vehicle)));
        check(share, 0, 0.4 + leeway(0.49, winners.length), `the ${vehicle}'s wins as ${skills}`);
      }
    }
  });

  Deno.test(`on ${name} with power-ups every bot finishes, and every kind is used`, () => {
    for (const skill of SKILLS) {
      const used = new Set();
      for (const seed of sample(100, 2)) {
        everyoneFinishes(fieldOf(8, skill, seed, ITEM_NAMES), used);
      }
      deepEqual(ITEM_NAMES.filter((item) => !used.has(item)), [], `unused by ${skill}`);
    }
  });

  Deno.test(`on ${name} a full field finishes, with power-ups and without`, () => {
    for (const seed of sample(10, 1)) {
      everyoneFinishes(fieldOf(MOST_RACERS, "expert", seed));
      everyoneFinishes(fieldOf(MOST_RACERS, SKILLS[seed % 3], seed, ITEM_NAMES));
    }
  });

  Deno.test(`on ${name} a bot at a keyboard averages third to fifth against skilled bots`, () => {
    const places = sample(100, 8).map((seed) => {
      const seats = [player(BOAT_NAMES[seed % BOAT_NAMES.length]), ...botSeats(7, "skilled", seed)];
      const order = everyoneFinishes(race(track, seats, { seed, items: ITEM_NAMES }));
      return order.find(({ name }) => name === "You").place;
    });
    const stray = leeway(2.3, places.length);
    check(mean(places), 3 - stray, 5 + stray, "its mean place");
  });

  for (const vehicle of BOAT_NAMES) {
    Deno.test(`a bot at a keyboard finishes three laps of ${name} in the ${vehicle}`, () => {
      for (const seed of sample(50, 2)) {
        everyoneFinishes(race(track, [player(vehicle), ...bots(7, seed)], { seed }));
      }
    });
  }
}
