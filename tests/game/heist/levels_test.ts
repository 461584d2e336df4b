// Whole heists on the built-in levels. With `-- --all-seeds` it runs 100 seeds and prints the figures.

import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { isOver } from "../../../src/game/mod.ts";
import { IS_FULL, mean, seeds } from "../fixtures.ts";
import { forAll, within } from "../measure.ts";
import { attempt, builtIn, LEVEL_NAMES, placeOf, play, run } from "./yard.ts";

/** Two expert bots, seed 1. Any change to the rules or to a level changes these. */
const GOLDEN_HASHES = {
  "fish-quay": "",
  "customs-house": "",
  "admirals-vault": "",
};

const GIVE_UP_TICKS = 240 * 60;

function toEnd(heist, drive = () => []) {
  while (!isOver(heist.clock) && heist.clock.tick < GIVE_UP_TICKS) heist.step(drive());
  return heist.result().racers[0];
}

/** Runs by the shortest way, whatever is in it. */
function straightRunner({ site: { paths, level }, thieves: [thief], clock }) {
  let command;
  return () => {
    if (clock.tick % 4 > 0) return [command];
    const [x, z] = placeOf(thief);
    const count = paths.find(x, z, ...level.chest.at);
    const legs = Array.from(
      { length: count },
      (_, at) => [paths.corners[2 * at] - x, z - paths.corners[2 * at + 1]],
    );
    const [east, north] = legs.find((leg) => Math.hypot(...leg) > 0.4) ?? [0, 0];
    const metres = Math.hypot(east, north) || 1;
    return [command = run(east / metres, north / metres)];
  };
}

function shareOf(results, wanted, what) {
  const share = results.filter(({ status }) => status === wanted).length / results.length;
  if (IS_FULL) console.log(`${what}: ${share}`);
  return share;
}

for (const name of LEVEL_NAMES) {
  Deno.test(`${name}: the expert bot opens the chest, in about the time of a medal`, () => {
    const track = builtIn(name);
    const results = seeds(IS_FULL ? 100 : 5).map((seed) =>
      toEnd(attempt(track, { seed, drivers: ["expert"] }))
    );
    within(shareOf(results, "finished", "finished"), 0.8, 1);
    const times = results.flatMap(({ time }) => time ?? []);
    if (IS_FULL) {
      console.log(`seconds: ${Math.min(...times)} at best, ${mean(times).toFixed(1)} on average`);
    }
    const { gold, bronze } = track.data.medalLapSeconds;
    within(mean(times), gold, bronze, "its time");
  });

  Deno.test(`${name}: a thief who runs straight for the chest is caught`, () => {
    const results = seeds(IS_FULL ? 100 : 10).map((seed) => {
      const heist = attempt(builtIn(name), { seed });
      return toEnd(heist, straightRunner(heist));
    });
    within(shareOf(results, "caught", "caught"), 0.9, 1);
  });

  Deno.test(`${name}: four thieves who wait at the start are safe, and no guard strays`, () => {
    const heist = attempt(builtIn(name), { drivers: Array(4).fill("player") });
    for (let second = 0; second < 60; second++) {
      play(heist, 1);
      const { thieves, guards } = heist.scene().heist;
      ok(thieves.every(({ suspicion }) => suspicion === 0));
      ok(guards.every(({ state }) => state === "patrolling"), `after ${second} s`);
    }
  });
}

Deno.test("whole heists match their golden hashes", () => {
  const hashes = LEVEL_NAMES.map((name) => {
    const heist = attempt(builtIn(name), { drivers: ["expert", "expert"] });
    toEnd(heist);
    return [name, heist.state.hash()];
  });
  deepEqual(Object.fromEntries(hashes), GOLDEN_HASHES);
});

Deno.test("a saved state plays on the same, after a wrong guess or on another machine", () => {
  const parts = { seed: fc.nat(1000), seconds: fc.integer({ min: 3, max: 25 }) };
  return forAll(4, parts, ({ seed, seconds }) => {
    const options = { seed, drivers: ["player", "expert", "novice"] };
    const [heist, other] = [0, 1].map(() => attempt(builtIn("admirals-vault"), options));
    play(heist, seconds, run(0.1, 1));
    const saved = heist.state.save();
    play(heist, 8, run(1, 0.2));
    const hash = heist.state.hash();
    for (const each of [heist, other]) {
      each.state.restore(saved);
      play(each, 3, run(-1, 0));
      each.state.restore(saved);
      play(each, 8, run(1, 0.2));
      equal(each.state.hash(), hash);
    }
    ok(heist.state.save().every(Number.isFinite));
  });
});

Deno.test("an autopilot plays by commands just as the bot in a seat does", () => {
  const [flown, seated] = ["player", "expert"].map((driver) =>
    attempt(builtIn("fish-quay"), { drivers: [driver] })
  );
  const pilot = flown.autopilot(0);
  deepEqual(toEnd(flown, () => [pilot.drive()]), toEnd(seated));
  equal(flown.result().racers[0].status, "finished");
});
