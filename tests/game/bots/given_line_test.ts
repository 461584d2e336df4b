import { deepEqual, equal, ok } from "node:assert/strict";
import { botSeats, randomSource } from "../../../src/game/mod.ts";
import { recklessDriver } from "../../support/matches.ts";
import { autopilot, CALM, FIRST_COURSES, mean, player, run, runToEnd } from "../fixtures.ts";
import { keyboardBot } from "../keyboard_bot.ts";
import { within } from "../measure.ts";
import { race } from "./races.ts";

/** Where seat 0 went on one lap, 20 times a second. */
function placesOnLap(simulation, lap, commands) {
  const [{ vehicle, progress }] = simulation.racers;
  const places = [];
  runToEnd(simulation, commands, () => {
    if (progress.lap !== lap || simulation.clock.tick % 3 !== 0) return;
    places.push([vehicle.position[0], vehicle.position[2]]);
  });
  return places;
}

/** Races a rival on a line for two laps, and measures its second against the line. */
function follow(track, line, skill = "expert") {
  const simulation = race(track, [{ ...botSeats(1, skill, 9)[0], line }], { seed: 9, laps: 2 });
  const gaps = placesOnLap(simulation, 2).map(([x, z]) =>
    line.reduce((least, at) => Math.min(least, (at[0] - x) ** 2 + (at[1] - z) ** 2), Infinity)
  );
  return { metresOff: mean(gaps.map(Math.sqrt)), ...simulation.racers[0] };
}

for (const { name, track } of FIRST_COURSES) {
  Deno.test(`on ${name} a rival drives its player's line, by either branch, at any skill`, () => {
    for (const [shortCutChance, skill] of [[0, "expert"], [1, "expert"], [1, "novice"]]) {
      const lap = race(track, [player()], { laps: 1 });
      const line = placesOnLap(lap, 1, autopilot(lap, 0, { shortCutChance }));
      const { metresOff, progress } = follow(track, line, skill);
      within(metresOff, 0, 2, `metres off the line as ${skill}`);
      deepEqual([progress.missedGates, progress.rescues], [0, 0]);
    }
  });

  Deno.test(`on ${name} a rival follows a line from a keyboard`, () => {
    const lap = race(track, [player("walrus")], { laps: 1, seed: 4 });
    within(follow(track, placesOnLap(lap, 1, keyboardBot(lap, 0).drive)).metresOff, 0, 2);
  });

  Deno.test(`on ${name} no wild line strands a rival`, () => {
    const random = randomSource(1);
    const anywhere = () => [600 * random() - 300, 600 * random() - 300];
    const lines = [[], [[0, 0]], Array.from({ length: 900 }, anywhere)];
    for (const seed of [1, 2, 3, 4]) {
      // A good lap, with a fit of recklessness every few seconds.
      const lap = race(track, [player()], { laps: 1, seed });
      const [sober, reckless] = [autopilot(lap), recklessDriver(seed)];
      const isWild = () => lap.clock.tick % 420 < 20 + 25 * seed;
      lines.push(placesOnLap(lap, 1, () => isWild() ? reckless(0, lap.clock.tick) : sober()));
    }
    lines.push(lines[3].toReversed(), lines[3].map(([x, z]) => [x + 18, z - 12]));
    lines.forEach((line, index) => {
      const { progress } = follow(track, line);
      within(progress.finishTime, 100, 180, `the time on line ${index}`);
      within(progress.missedGates, 0, 1, `missed gates on line ${index}`);
    });
  });
}

Deno.test("a rival follows its line outside the surveyed room", () => {
  const line = CALM.route.points.map((point) => {
    const isLongLeg = point.leg.metres > 500;
    const share = point.leg.points.indexOf(point) / point.leg.points.length;
    return point.beside(isLongLeg ? -28 * Math.sin(Math.PI * share) : 0);
  });
  const simulation = race(CALM, [{ ...botSeats(1, "skilled", 1)[0], line }]);
  const [{ vehicle: { position }, progress }] = simulation.racers;
  run(simulation, 200, undefined, () => position[0] > 100 && position[2] > -225);
  within(position[0], 226, 230);
  ok(CALM.route.points[progress.point].roomFrom > -20);
  equal(progress.missedGates, 0);
});
