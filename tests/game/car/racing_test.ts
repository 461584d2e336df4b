import { equal, ok } from "node:assert/strict";
import { findCourse, loadCourse } from "../../../src/course/mod.ts";
import { CAR_NAMES, Race } from "../../../src/game/mod.ts";
import { mean, player, runToEnd } from "../fixtures.ts";
import { keyboardBot } from "../keyboard_bot.ts";
import { near } from "../measure.ts";

Deno.test("the cars are a match for each other, and each can be raced on a keyboard", () => {
  const course = "pinewood-pass";
  const experts = CAR_NAMES.map((vehicle) => ({ ...player(vehicle), driver: "expert" }));
  const seats = [...CAR_NAMES.map(player), ...experts];
  const { track } = loadCourse(findCourse(course)).facing();
  const simulation = new Race({ mode: "trial", course, seed: 1, laps: 2, items: [], seats }, track);
  const keyboards = CAR_NAMES.map((_, seat) => keyboardBot(simulation, seat));
  runToEnd(simulation, (seat) => keyboards[seat].drive());

  const times = simulation.racers.map(({ progress }) => progress.finishTime);
  const usual = mean(times.slice(CAR_NAMES.length));
  CAR_NAMES.forEach((name, seat) => {
    near(times[CAR_NAMES.length + seat] / usual, 1, 0.06, name);
    ok(times[seat] > 0 && times[seat] < 1.3 * usual, `${name} took ${times[seat]} s on a keyboard`);
    equal(simulation.racers[seat].progress.rescues, 0);
  });
});
