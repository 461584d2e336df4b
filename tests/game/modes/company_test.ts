// Matches with several players.

import { deepEqual, equal, ok } from "node:assert/strict";
import { BOAT_NAMES, MOST_RACERS, Race } from "../../../src/game/mod.ts";
import { CLOSING_SECONDS, raceSeconds } from "../../../src/game/race/clock.ts";
import { Button } from "../../../src/scene/mod.ts";
import { assisted } from "../assists/learner.ts";
import { autopilot, bots, CALM, COURSES, IDLE, player, runToEnd, seeds } from "../fixtures.ts";
import { near } from "../measure.ts";

const HANDED_OVER = { ...IDLE, buttons: Button.bot };

function players(count: number) {
  return seeds(count).map((number) => ({ ...player(BOAT_NAMES[number % 4]), name: `P${number}` }));
}

function match(mode: string, seats, { track = CALM, seed = 1 } = {}) {
  return new Race({ mode, course: "test", seed, laps: 1, items: [], seats }, track);
}

/** An expert who sets off so many seconds late. */
function latecomer(simulation, seat: number, seconds: number) {
  const drive = autopilot(simulation, seat);
  return () => raceSeconds(simulation.clock) < seconds ? IDLE : drive();
}

const statuses = (simulation) => simulation.result().racers.map(({ status }) => status);

Deno.test("in a trial, the same commands give the same time alone or in company", () => {
  const { track } = COURSES[0];
  const runs = players(4).map((seat, index) => {
    const simulation = match("trial", [seat], { track });
    const drive = latecomer(simulation, 0, index / 4);
    const commands = [];
    runToEnd(simulation, () => {
      // All ask for a rescue together, and so are put back in each other's way.
      const rescue = simulation.clock.tick === 600 ? { buttons: Button.rescue } : {};
      return commands[simulation.clock.tick] = { ...drive(), ...rescue };
    });
    return { commands, time: simulation.racers[0].progress.finishTime };
  });
  ok(runs.every(({ time }) => time > 0));

  const together = match("trial", players(4), { track });
  runToEnd(together, (seat) => runs[seat].commands[together.clock.tick] ?? IDLE);
  deepEqual(
    together.racers.map(({ progress }) => progress.finishTime),
    runs.map(({ time }) => time),
  );
});

Deno.test("a race cuts off a straggler, and a trial waits", () => {
  const outcomes = ["race", "trial"].map((mode) => {
    const simulation = match(mode, players(2));
    const drivers = [0, 60].map((late, seat) => latecomer(simulation, seat, late));
    runToEnd(simulation, (seat) => drivers[seat]());
    return statuses(simulation);
  });
  deepEqual(outcomes, [["finished", "unfinished"], ["finished", "finished"]]);
});

Deno.test("a race waits longer for a player with the steering assist, but not for ever", () => {
  const outcomes = [45, 90].map((late) => {
    const simulation = match("race", [...players(1), assisted({ steering: true })]);
    const drivers = [0, late].map((late, seat) => latecomer(simulation, seat, late));
    runToEnd(simulation, (seat) => drivers[seat]());
    return statuses(simulation)[1];
  });
  deepEqual(outcomes, ["finished", "unfinished"]);
});

Deno.test("the bot that stands in for an absent player does not cut off a person", () => {
  const simulation = match("race", players(2));
  const drive = latecomer(simulation, 1, 60);
  runToEnd(simulation, (seat) => seat === 0 ? HANDED_OVER : drive());
  deepEqual(statuses(simulation), ["finished", "finished"]);
});

Deno.test("with no person left racing, a stand-in's finish closes the race", () => {
  const simulation = match("race", [...players(1), ...bots(1)]);
  simulation.racers[1].vehicle.penaltySeconds = 90;
  runToEnd(simulation, HANDED_OVER);
  near(
    raceSeconds(simulation.clock) - simulation.result().racers[0].time,
    CLOSING_SECONDS,
    0.02,
  );
});

Deno.test("a full field of players is eliminated down to two, whoever drives them", () => {
  const simulation = match("elimination", players(MOST_RACERS), COURSES[0]);
  const drivers = simulation.racers.map(({ seat }) => autopilot(simulation, seat));
  runToEnd(simulation, (seat) => seat % 3 ? drivers[seat]() : HANDED_OVER);
  deepEqual(statuses(simulation), [...Array(2).fill("finished"), ...Array(22).fill("eliminated")]);
});

Deno.test("players start behind the bots, and take turns in the front row", () => {
  const inFront = Array(8).fill(0);
  for (const seed of seeds(8)) {
    const { racers } = match("race", [...players(8), ...bots(4)], { seed });
    const order = racers.toSorted((a, b) => b.progress.metres - a.progress.metres);
    equal(order.findIndex(({ isPlayer }) => isPlayer), 4);
    for (const { seat } of order.slice(4, 8)) inFront[seat]++;
  }
  deepEqual(inFront, Array(8).fill(4));
});
