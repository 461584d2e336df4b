// Whole matches between bots. With --all-seeds there are a hundred of each kind in each town.

import { ok } from "node:assert/strict";
import { findCourse, loadCourse } from "../../../src/course/mod.ts";
import { isOver } from "../../../src/game/mod.ts";
import { Memory } from "../../../src/game/smash/bot/bot.ts";
import { stageOf } from "../../../src/game/smash/rounds.ts";
import { IS_FULL } from "../fixtures.ts";
import { botMatch, TOWN } from "./town.ts";

const SEEDS = Array.from({ length: IS_FULL ? 100 : 3 }, (_, index) => index + 1);

/** A bot is stuck for as long as it means to move and stays within a car's length of one place. */
const STUCK_METRES = 4;
/** A shorter wait is no excuse. */
const WAITING_TICKS = 30;

function play(game) {
  const memories = game.state.all(Memory), { cars, clock, round } = game;
  const marks = cars.map(() => ({ x: 0, z: 0, tick: 0, waited: 0 }));
  let stuckSeconds = 0;
  while (!isOver(clock)) {
    game.step([]);
    const isInPlay = stageOf(game) === "playing";
    cars.forEach(({ vehicle: { position }, progress }, seat) => {
      const mark = marks[seat], x = position[0], z = position[2];
      mark.waited = memories[seat].speedLimit === 0 ? mark.waited + 1 : 0;
      const isTrying = isInPlay && progress.wreckedSeconds === 0 && mark.waited < WAITING_TICKS;
      if (isTrying && Math.hypot(x - mark.x, z - mark.z) < STUCK_METRES) {
        stuckSeconds = Math.max(stuckSeconds, (clock.tick - mark.tick) / 60);
      } else Object.assign(mark, { x, z, tick: clock.tick });
    });
  }
  const sum = (read) => cars.reduce((sum, car) => sum + read(car), 0);
  return {
    stuckSeconds,
    winner: Number(round.scores[1] > round.scores[0]),
    // Sudden death's stand is left out.
    share: (sum(({ progress }) => progress.smashes) - (round.number > 2 && !round.standing)) / 2 /
      game.stands.length,
    rams: sum(({ progress }) => progress.rams),
    rescues: sum(({ progress }) => progress.rescues),
    used: sum(({ pocket }) => pocket.itemsUsed),
  };
}

const mean = (all, read) => all.reduce((sum, each, at) => sum + read(each, at), 0) / all.length;
const worst = (matches) => Math.max(...matches.map(({ stuckSeconds }) => stuckSeconds));

for (const name of ["plum-market", "grand-bazaar"]) {
  Deno.test(`equal teams have a contest in ${name}`, () => {
    const { track } = loadCourse(findCourse(name));
    const matches = SEEDS.map((seed) => play(botMatch(track, seed)));
    const [share, winner, rams, rescues, used] = ["share", "winner", "rams", "rescues", "used"]
      .map((figure) => mean(matches, (match) => match[figure]));
    const figures = JSON.stringify({ share, winner, rams, rescues, used, stuck: worst(matches) });
    if (IS_FULL) console.log(figures);
    // Three matches can show only a gross imbalance.
    ok(share >= 0.3 && share <= (IS_FULL ? 0.8 : 0.9), figures);
    if (IS_FULL) ok(winner >= 0.4 && winner <= 0.6, figures);
    ok(worst(matches) <= 5 && rams > 10 && used > 5, figures);
  });

  Deno.test(`experts beat novices in ${name}, whichever attack first`, () => {
    const { track } = loadCourse(findCourse(name));
    const teamOf = (seed) => seed % 2;
    const matches = SEEDS.map((seed) =>
      play(botMatch(track, seed, ["novice", "novice"].with(teamOf(seed), "expert")))
    );
    const wins = mean(matches, ({ winner }, at) => winner === teamOf(SEEDS[at]));
    const figures = JSON.stringify({ wins, stuck: worst(matches) });
    if (IS_FULL) console.log(figures);
    ok(wins >= (IS_FULL ? 0.85 : 0.6) && worst(matches) <= 5, figures);
  });
}

Deno.test("the debug overlay has each bot's state, and defenders come to wait at their posts", () => {
  const game = botMatch(TOWN, 1), seen = new Set();
  for (let tick = 0; tick < 3000; tick++) {
    game.step([]);
    if (tick % 20 === 0) game.diagnostics().botStates.forEach((state) => seen.add(state));
  }
  for (
    const state of ["attacking/charging", "defending/intercepting", "defending/blocking/waiting"]
  ) {
    ok(seen.has(state), `${state} among ${[...seen]}`);
  }
});
