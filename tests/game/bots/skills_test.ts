import { deepEqual, ok } from "node:assert/strict";
import { botSeats } from "../../../src/game/mod.ts";
import {
  CALM,
  FIRST_COURSES,
  flatOut,
  IDLE,
  mean,
  ofKind,
  player,
  put,
  run,
  runToEnd,
  seeds,
} from "../fixtures.ts";
import { keyboardBot } from "../keyboard_bot.ts";
import { near, within } from "../measure.ts";
import { race, statesDuring, underWay } from "./races.ts";

Deno.test("on a straight every skill is as fast as a player, whether ahead or behind", () => {
  const [playerSpeed, ...others] = ["player", "novice", "skilled", "expert"].flatMap((driver) =>
    [290, -200].map((z) => {
      const simulation = underWay(CALM, [{ ...player(), driver }, player()]);
      put(simulation, 0, { z: 250, speed: 28 });
      put(simulation, 1, { x: 40, z });
      run(simulation, 10, (seat) => seat === 0 ? flatOut() : IDLE);
      const { velocity } = simulation.racers[0].vehicle;
      return Math.hypot(velocity[0], velocity[2]);
    })
  );
  for (const speed of others) near(speed, playerSpeed, 0.1);
});

Deno.test("lower skills earn fewer boosts, and only they run wide", () => {
  const [novice, skilled, expert] = ["novice", "skilled", "expert"].map((skill) => {
    const simulation = race(FIRST_COURSES[0].track, botSeats(1, skill, 1));
    let ranWide = false;
    const events = runToEnd(simulation, IDLE, () => {
      ranWide ||= simulation.botDriving(0).state === "racing/running wide";
    });
    return { boosts: ofKind(events, "boost").length, ranWide };
  });
  ok(novice.boosts < skilled.boosts && skilled.boosts < expert.boosts);
  deepEqual([novice.ranWide, expert.ranWide], [true, false]);
});

Deno.test("a newcomer at a keyboard who cannot drift beats novices", () => {
  const newcomer = { drifts: false, showsOff: false, shortCutChance: 0, tightness: 0.3 };
  const places = FIRST_COURSES.flatMap(({ track }) =>
    seeds(2).map((seed) => {
      const simulation = race(track, [player(), ...botSeats(7, "novice", seed)], { seed });
      runToEnd(simulation, keyboardBot(simulation, 0, newcomer).drive);
      return simulation.result().racers.find(({ name }) => name === "You").place;
    })
  );
  within(mean(places), 1, 2);
});

Deno.test("an expert tucks in behind a rival, is towed up to it, and pulls out to pass", () => {
  const simulation = underWay(CALM, [{ ...player(), driver: "expert" }, player()]);
  const [bot, rival] = simulation.racers.map(({ vehicle }) => vehicle);
  put(simulation, 0, { z: 295, speed: 28 });
  run(simulation, 2);
  put(simulation, 1, { x: bot.position[0], z: bot.position[2] - 16, speed: 28 });
  const states = statesDuring(simulation, 12, { ...flatOut(), throttle: 235 });
  ok(states.indexOf("racing/slipstreaming") >= 0, `${states}`);
  ok(states.indexOf("racing/slipstreaming") < states.indexOf("racing/overtaking"), `${states}`);
  ok(bot.position[2] < rival.position[2]);
});

Deno.test("a bot waits on the grid, and then races", () => {
  const simulation = race(CALM, botSeats(1, "skilled", 1));
  deepEqual(statesDuring(simulation, 6), ["waiting", "racing/cruising"]);
});

Deno.test("experts time the start and land rolls off ramps, and others do neither", () => {
  for (const { track } of FIRST_COURSES) {
    for (const skill of ["skilled", "expert"]) {
      const events = runToEnd(race(track, botSeats(4, skill, 1), { laps: 2 }));
      const count = (kind) => ofKind(events, kind).length;
      const showing = skill === "expert" ? 1 : 0;
      deepEqual([count("good-start"), count("trick-failed")], [4 * showing, 0]);
      within(count("trick"), 6 * showing, 16 * showing, `rolls by ${skill} bots`);
    }
  }
});
