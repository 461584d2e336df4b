// Whole heists on the built-in levels. With `-- --all-seeds` it runs 100 seeds and prints the figures.

import { deepEqual, equal, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { Concern } from "../../../src/game/heist/guards/guard.ts";
import { notice } from "../../../src/game/heist/guards/senses.ts";
import { isOver, Track } from "../../../src/game/mod.ts";
import { Button } from "../../../src/scene/mod.ts";
import { IDLE, IS_FULL, mean, seeds } from "../fixtures.ts";
import { between, forAll, within } from "../measure.ts";
import { attempt, builtIn, LEVEL_NAMES, placeOf, play, run } from "./yard.ts";

/** Two expert bots, seed 1. Any change to the rules or to a level changes these. */
const GOLDEN_HASHES = {
  "fish-quay": "de8f23359c27cd98",
  "customs-house": "61bb28ebb8bb992e",
  "admirals-vault": "07e56a7453b6492d",
};

const GIVE_UP_TICKS = 240 * 60;

function toEnd(heist, drive = () => []) {
  while (!isOver(heist.clock) && heist.clock.tick < GIVE_UP_TICKS) heist.step(drive());
  return heist.result().racers[0];
}

/** Runs by the shortest way, whatever is in it. */
function straightRunner({ site: { paths, level }, thieves: [thief] }) {
  const count = paths.find(...placeOf(thief), ...level.chest.at);
  const way = Array.from({ length: count }, (_, at) => paths.corners.slice(2 * at, 2 * at + 2));
  return () => {
    const [x, z] = placeOf(thief);
    const metresTo = ([toX, toZ]) => Math.hypot(toX - x, toZ - z);
    while (way.length > 1 && metresTo(way[0]) < 0.4) way.shift();
    const metres = Math.max(metresTo(way[0]), 0.4);
    return [run((way[0][0] - x) / metres, (z - way[0][1]) / metres)];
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

  Deno.test(`${name}: every guard finds his way back from a crowd, wherever it gathers`, () => {
    const at = fc.tuple(between(-50, 50), fc.constant(0), between(-45, 45));
    return forAll(IS_FULL ? 30 : 3, { seed: fc.nat(1000), at }, ({ seed, at }) => {
      const heist = attempt(builtIn(name), { seed });
      heist.thieves[0].lot.graceSeconds = 1000;
      for (const guard of heist.guards) notice(guard, Concern.hunt, Float64Array.from(at));
      const away = () => heist.guards.filter(({ wits }) => wits.isAway);
      while (away().length > 0 && heist.clock.tick < GIVE_UP_TICKS) play(heist, 1);
      deepEqual(away().map(placeOf), []);
    });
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

Deno.test("a bot that takes over a seat has no map to make in its first tick", () => {
  const heist = attempt(new Track(builtIn("fish-quay").data)), { mesh } = heist.site;
  play(heist, 2);
  let queries = 0;
  const { joins } = mesh;
  mesh.joins = (...ends) => (queries++, joins.apply(mesh, ends));
  heist.step([{ ...IDLE, buttons: Button.bot }]);
  within(queries, 1, 50, "the number of queries");
});

Deno.test("an autopilot plays by commands just as the bot in a seat does", () => {
  const [flown, seated] = ["player", "expert"].map((driver) =>
    attempt(builtIn("fish-quay"), { drivers: [driver] })
  );
  const pilot = flown.autopilot(0);
  deepEqual(toEnd(flown, () => [pilot.drive()]), toEnd(seated));
  equal(flown.result().racers[0].status, "finished");
});
