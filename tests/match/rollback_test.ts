// Nothing that matters lives outside the state, and nothing is shown twice or on a guess.

import { deepEqual, equal, ok } from "node:assert/strict";
import { loadCourse } from "../../src/course/mod.ts";
import { ITEM_NAMES } from "../../src/game/mod.ts";
import { BOT_COMMAND, packCommands, unpackCommand } from "../../src/match/command_bytes.ts";
import { EventSieve } from "../../src/match/event_sieve.ts";
import { Match } from "../../src/match/mod.ts";
import { POND, raceSetup, recklessDriver } from "../support/mod.ts";
import { stage, VENUES } from "./venues.ts";

const { track: pond } = loadCourse(POND);

for (const [mode, name] of VENUES) {
  Deno.test(`${mode} on ${name} is the same when it is rolled back on every tick`, () => {
    const { course, setup } = stage(mode, name);
    const [real, guessed] = [recklessDriver(1), recklessDriver(2)];
    let isGuessing = false;
    // The first seat changes hands every few seconds, and the second is guessed to have.
    const source = (seat, tick) =>
      (seat === 0 ? tick % 400 > 60 : isGuessing && tick % 2)
        ? BOT_COMMAND
        : (isGuessing ? guessed : real)(seat, tick);
    const [plain, rolled] = [0, 1].map(() => new Match(setup, course.track, source));
    let itemsUsed = 0;
    while (!plain.finalResult && plain.tick < 1500) {
      const state = rolled.save();
      isGuessing = true;
      for (let ahead = plain.tick % 60 ? 1 + plain.tick % 4 : 60; ahead > 0; ahead--) {
        rolled.step(false);
      }
      isGuessing = false;
      rolled.restore(state);
      for (const match of [plain, rolled]) match.step();
      equal(rolled.hash(), plain.hash(), `on tick ${plain.tick}`);
      deepEqual(rolled.events(), plain.events());
      itemsUsed += plain.events().filter(({ kind }) => kind === "item-used").length;
    }
    deepEqual(rolled.scene(), plain.scene());
    ok(mode !== "race" || itemsUsed > 0);
  });
}

Deno.test("a finish and the end are not shown while they are a guess", () => {
  const match = new Match(raceSetup(), pond);
  const { seconds } = new Match(raceSetup(), pond).runToEnd();
  match.advanceTo(6);
  const state = match.save();
  while (match.tick < 60 * seconds + 60) match.step(false);
  const shown = () => [match.scene().phase, ...match.scene().racers.map((r) => r.standing.status)];
  deepEqual(shown(), Array(5).fill("racing"));
  equal(match.finalResult, undefined);
  match.restore(state);
  match.runToEnd();
  deepEqual(shown(), ["over", ...Array(4).fill("finished")]);
});

Deno.test("a state from elsewhere is refused unless it is whole, for its tick, and can be raced", () => {
  const match = new Match({ ...raceSetup(), items: [...ITEM_NAMES] }, pond);
  match.advanceTo(6);
  const state = match.save(), hash = match.hash();
  equal(match.vet(state, 360), hash);
  equal(match.vet(state, 300), undefined);
  equal(match.vet(state.subarray(1), 360), undefined);
  equal(match.vet(state.with(5, NaN), 360), undefined);
  equal(match.vet(state.with(0, 0).fill(1e6, 1).with(0, 360), 360), undefined);
  equal(match.hash(), hash);
});

Deno.test("a command survives being packed, and no bytes make one that a pad could not", () => {
  const commands = [{ ...recklessDriver(1)(0, 9), aimX: -127, aimY: 127, brake: 255 }, BOT_COMMAND];
  deepEqual(commands.map((_, index) => unpackCommand(packCommands(commands), index)), commands);
  equal(unpackCommand(new Uint8Array(8).fill(128), 0).moveX, -127);
});

Deno.test("an event is let through once, though its tick is stepped again and it shifts", () => {
  const sieve = new EventSieve();
  /** Steps the ticks after `from`, with a `kind` on each of `ticks`. Gives those let through. */
  const pass = (from, confirmed, ticks, kind = "bump") => {
    sieve.rewind(from);
    return Array.from({ length: 40 }, (_, index) => from + 1 + index).filter((tick) => {
      const events = ticks.includes(tick) ? [{ kind, seat: 0, tick }] : [];
      return sieve.sift(events, tick, tick <= confirmed).length > 0;
    });
  };
  deepEqual(pass(0, 0, [10]), [10]);
  deepEqual(pass(0, 2, [10]), []);
  deepEqual(pass(2, 4, [12]), []);
  deepEqual(pass(4, 6, []), []);
  deepEqual(pass(6, 15, [9, 11, 30]), [11, 30]);
  deepEqual(pass(15, 20, [25], "finish"), []);
  deepEqual(pass(20, 30, [26], "finish"), [26]);
  // As after a repair.
  deepEqual([...pass(0, 30, [9, 11]), ...pass(0, 30, [27], "finish")], []);
});

Deno.test("nobody hears that a match of Smash is won, or a chest opened, on a guess", () => {
  const sieve = new EventSieve();
  const events = ["match-won", "chest-opened"].map((kind) => ({ tick: 9, kind, seat: 0 }));
  deepEqual(sieve.sift(events, 9, false), []);
  sieve.rewind(8);
  deepEqual(sieve.sift(events, 9, true), events);
});
