import { deepEqual, equal, notDeepEqual, ok } from "node:assert/strict";
import { near, within } from "../measure.ts";
import {
  attempt,
  begun,
  box,
  go,
  LOW,
  pacer,
  placeOf,
  play,
  put,
  run,
  sentry,
  sneak,
  statesOf,
  USE,
  yard,
} from "./yard.ts";

const kinds = (events) => events.map(({ kind }) => kind);
const apart = (a, b) => Math.hypot(placeOf(a)[0] - placeOf(b)[0], placeOf(a)[1] - placeOf(b)[1]);

/** A guard to the east looks south, and the thief is put in front of him. */
function secondsToAlarm(metres, solids = []) {
  const heist = begun({ guards: [sentry(8, -8, 180)], solids });
  put(heist.thieves[0], 8, metres - 8);
  const [{ tick }] = play(heist, 3).filter(({ kind }) => kind === "guard-alarmed");
  return (tick - heist.clock.tick) / 60 + 3;
}

Deno.test("a guard is slower to be sure of someone who is far off or half hidden", () => {
  within(secondsToAlarm(2), 0.5, 0.7);
  within(secondsToAlarm(8), 1.3, 1.5);
  within(secondsToAlarm(8, [box(8, -3, 4, 1, LOW)]), 1.7, 1.9);
});

Deno.test("a thief who stays in the light is challenged, chased and caught", () => {
  const heist = attempt(yard({ guards: [sentry(0, -8, 180)] }));
  deepEqual(statesOf(heist, 0, 5).slice(0, 4), ["patrolling", "suspicious", "calling", "chasing"]);
  equal(heist.scene().phase, "over");
  const [{ status, time, vehicle }] = heist.result().racers;
  deepEqual([status, time, vehicle], ["caught", null, "thief"]);
});

Deno.test("after a glimpse he comes to look, searches, and goes back to his post", () => {
  const heist = begun({ guards: [sentry(8, -8, 180)] });
  put(heist.thieves[0], 8, -1);
  play(heist, 0.5);
  put(heist.thieves[0], -10, 10);
  deepEqual(statesOf(heist, 0, 16), [
    "suspicious",
    "investigating",
    "searching",
    "returning",
    "patrolling",
  ]);
  const [{ position, aheadZ }] = heist.scene().lanterns;
  near(Math.hypot(position[0] - 8, position[2] + 8), 0, 0.01);
  near(aheadZ, 1, 1e-6);
});

Deno.test("running is heard from afar, walking from close by, and sneaking never", () => {
  const isHeard = (command, metres, solids = []) => {
    const heist = begun({ guards: [sentry(3, -metres, 0)], solids });
    return kinds(play(heist, 3.5, command)).includes("guard-puzzled");
  };
  deepEqual([run, go].map((gait) => isHeard(gait(1, 0), 6)), [true, false]);
  deepEqual([go, sneak].map((gait) => isHeard(gait(1, 0), 1.2)), [true, false]);
  equal(isHeard(run(1, 0), 6, [box(5, -3, 20, 1)]), false);
});

Deno.test("a call brings guards who are near, and not those who are far", () => {
  const guards = [sentry(8, -4, 180), sentry(16, -10, 0), sentry(-12, -10, 0)];
  const heist = begun({ guards });
  put(heist.thieves[0], 8, 0);
  const answers = play(heist, 1.5).filter(({ kind }) => kind === "guard-answered");
  deepEqual(answers.map(({ amount }) => amount), [1]);
  deepEqual(heist.scene().heist.guards.slice(1).map(({ state }) => state), [
    "investigating",
    "patrolling",
  ]);
});

Deno.test("a guard finds his way round railings to a thief whom he sees through them", () => {
  const heist = attempt(yard({ guards: [sentry(0, -5, 180)], solids: [box(0, -2, 7, 0.2, 0.3)] }));
  ok(kinds(play(heist, 8)).includes("caught"));
});

Deno.test("guards who meet head on pass each other, even in a doorway", () => {
  for (const solids of [[], [box(10, -5, 0.4, 8), box(10, 5, 0.4, 8)]]) {
    const guards = [pacer([6, 0], [14, 0]), pacer([14, 0], [6, 0])].map((guard) => ({
      ...guard,
      sight: 3,
    }));
    const heist = attempt(yard({ guards, solids }));
    const [first, second] = heist.guards;
    first.wits.beatSeconds = second.wits.beatSeconds = 0;
    put(first, 14, 0);
    put(second, 6, 0);
    let nearest = Infinity;
    for (let tick = 0; tick < 8 * 60; tick++) {
      play(heist, 1 / 60);
      nearest = Math.min(nearest, apart(first, second));
    }
    within(nearest, 0.6, 1.3, "the gap as they pass");
    near(placeOf(first)[0], 6, 0.1);
    near(placeOf(second)[0], 14, 0.1);
  }
});

Deno.test("a round repeats exactly, and the seed decides where in it he starts", () => {
  const track = yard({ guards: [pacer([12, -5], [22, -5], [17, 5])] });
  const heist = attempt(track);
  const [guard] = heist.guards;
  notDeepEqual(placeOf(attempt(track, { seed: 2 }).guards[0]), placeOf(guard));
  play(heist, 2);
  const [x, z] = placeOf(guard);
  play(heist, 2 * guard.beat.seconds);
  near(Math.hypot(placeOf(guard)[0] - x, placeOf(guard)[1] - z), 0, 0.02);
});

function holding(item, guards) {
  const heist = begun({ guards, pickups: [{ at: [0, 0], item }] });
  play(heist, 0.1);
  deepEqual(heist.scene().racers[0].item, { name: item, count: 1 });
  return heist;
}

Deno.test("a pebble draws a guard to where it lands, and he returns", () => {
  const heist = holding("pebble", [sentry(7, -10, 0)]);
  const landed = play(heist, 0.7, USE).find(({ kind }) => kind === "pebble-landed");
  near(landed.position[2], -8, 1e-6);
  equal(heist.scene().racers[0].item, null);
  put(heist.thieves[0], -10, 10);
  deepEqual(statesOf(heist, 0, 6), ["suspicious", "distracted"]);
  within(placeOf(heist.guards[0])[0], 0, 1.5);
  deepEqual(statesOf(heist, 0, 9), ["distracted", "returning", "patrolling"]);
});

Deno.test("the dimmer shortens every lantern for a while", () => {
  const heist = holding("dimmer", [sentry(12, -6, 180), sentry(-12, -6, 180)]);
  play(heist, 1, USE);
  deepEqual(heist.scene().lanterns.map(({ metres }) => metres), [3.6, 3.6]);
  put(heist.thieves[0], 12, 0);
  deepEqual(play(heist, 7), []);
  ok(kinds(play(heist, 4)).includes("guard-alarmed"));
});

Deno.test("the freeze stops and blinds the guards who are near", () => {
  const heist = holding("freeze", [pacer([11, -4], [11, 4]), pacer([-15, -4], [-15, 4])]);
  play(heist, 1, USE);
  const place = placeOf(heist.guards[0]);
  deepEqual(heist.scene().lanterns.map(({ metres }) => metres), [0, 9]);
  deepEqual(statesOf(heist, 0, 3.9), ["frozen"]);
  deepEqual(placeOf(heist.guards[0]), place);
  deepEqual(statesOf(heist, 0, 1), ["frozen", "patrolling"]);
});

Deno.test("smoke lets a thief who has been seen get away", () => {
  const escape = (first) => {
    const heist = holding("smoke", [sentry(10, -8, 180)]);
    put(heist.thieves[0], 10, 0);
    ok(kinds(play(heist, 1.5)).includes("guard-alarmed"));
    play(heist, 0.1, first);
    const [cloud] = heist.scene().clouds;
    play(heist, 0.7, go(0, 0));
    play(heist, 6, sneak(-1, 0));
    return [cloud !== undefined, heist.scene().racers[0].standing.status];
  };
  deepEqual(escape(go(0, 0)), [false, "caught"]);
  deepEqual(escape(USE), [true, "racing"]);
});
