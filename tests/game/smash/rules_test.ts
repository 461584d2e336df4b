import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { groundSpeed } from "../../../src/game/vehicle/vehicle.ts";
import { Button, GADGETS, TEAMS } from "../../../src/scene/mod.ts";
import { botMatch, duel, only, TOWN } from "./town.ts";

const states = ({ stands }) => stands.map(({ state }) => state);

function use({ cars, commands, run }, seat, name) {
  Object.assign(cars[seat].pocket, { item: GADGETS.indexOf(name), count: 1 });
  commands[seat].buttons = Button.item;
  const events = run(1 / 60);
  commands[seat].buttons = 0;
  return events;
}

/** Leaves it at the start of sudden death, with no score. */
function tie(seed = 1) {
  const match = duel({ seed });
  equal(only(match.run(2 * (90 + 3.5 + 4)), "sudden-death").length, 1);
  return match;
}

Deno.test("a stand breaks only for an attacker who is fast enough, and stops anyone else", () => {
  const { smash, hit } = duel();
  const needed = smash().breakingMetresPerSecond;
  equal(only(hit(0, needed - 1), "stand-held").length, 1);
  equal(only(hit(1, 30), "bump").length, 1);
  deepEqual(smash().scores, [0, 0]);
  deepEqual(only(hit(0, needed + 1), "stand-smashed").map(({ seat }) => seat), [0]);
  deepEqual(smash().scores, [10, 0]);
  ok(smash().breakingMetresPerSecond > needed);
});

Deno.test("a smash raises what the rest are worth, and puts up the next after a wait", () => {
  const { smash, hit, run } = duel();
  deepEqual(states(smash()), ["open", "open", "waiting", "waiting"]);
  hit(0, 30);
  deepEqual(states(smash()), ["smashed", "open", "opening", "waiting"]);
  deepEqual(smash().stands.map(({ points }) => points), [10, 20, 15, 15]);
  equal(only(run(10), "stand-opened").length, 1);
  equal(states(smash())[2], "open");
});

Deno.test("a hard ram wrecks an attacker, who comes back out of reach and out of harm's way", () => {
  const { game, place, run, smash, cars } = duel();
  place(0, -50, 80, 1, 10);
  place(1, -42, 80, -1, 10);
  deepEqual(only(run(0.5), "rammed").map(({ seat, amount }) => [seat, amount]), [[0, 1]]);
  deepEqual([smash().scores, smash().cars[1].rams], [[0, 5], 1]);
  // The defender is still on the nearer spawn points.
  const [{ position }] = only(run(3.5), "respawn");
  ok(position[2] < -70 && game.scene().racers[0].motion.immune);
  const [x, , z] = cars[0].vehicle.position;
  place(1, x - 10, z, 1, 25);
  equal(only(run(0.6), "rammed").length, 0);
});

Deno.test("a nudge, or a defender who is only in the way, wrecks nobody", () => {
  for (const [attacking, defending] of [[0, 6], [25, 0]]) {
    const { place, run } = duel();
    place(0, -50, 80, 1, attacking);
    place(1, -45, 80, -1, defending);
    const events = run(0.6);
    deepEqual([only(events, "bump").length > 0, only(events, "rammed")], [true, []]);
  }
});

Deno.test("the last stand ends the round with a bonus, the teams swap, and the higher score wins", () => {
  const { game, smash, hit, run } = duel();
  for (let count = 0; count < 3; count++) hit(0, 32), run(10);
  const [{ amount: bonus }] = only(hit(0, 32), "round-over");
  equal(bonus, 2 * Math.ceil(smash().secondsLeft));
  equal(smash().scores[0], smash().cars[0].points + bonus);
  const pause = run(7.6);
  deepEqual(only(pause, "countdown").map(({ amount }) => amount), [3, 2, 1, 0]);
  deepEqual(smash().cars.map(({ isAttacking }) => isAttacking), [false, true]);
  deepEqual(states(smash()), ["open", "open", "waiting", "waiting"]);
  hit(1, 30);
  equal(game.result().racers[0].status, "unfinished");
  deepEqual(only(run(100), "match-won").map(({ amount }) => amount), [0]);
  const { teams, racers } = game.result();
  deepEqual(teams, [{ name: "Diamonds", score: smash().scores[0] }, { name: "Rings", score: 10 }]);
  ok(racers.every(({ status, time, score }) => status === "finished" && time > 0 && score > 0));
  deepEqual(game.scene().racers.map(({ colour }) => colour), TEAMS.map(({ colour }) => colour));
});

Deno.test("in sudden death rivals start abreast, and either can win by smashing the one stand", () => {
  for (const seat of [0, 1]) {
    const { smash, hit, cars } = tie();
    equal(cars[0].vehicle.position[0], cars[1].vehicle.position[0]);
    equal(smash().stands.length, 1);
    deepEqual(only(hit(seat, 30), "match-won").map(({ amount }) => amount), [seat]);
  }
});

Deno.test("sudden death ends even if nobody moves, and favours neither team", () => {
  const winners = [1, 2].map((seed) => only(tie(seed).run(41), "match-won")[0].amount);
  deepEqual(winners.sort(), [0, 1]);
});

Deno.test("a crate fills an empty pocket, and there are none with power-ups off", () => {
  for (const items of [undefined, []]) {
    const { game, place, run } = duel({ items });
    place(0, -40, 0);
    run(0.1);
    equal(GADGETS.includes(game.scene().racers[0].item?.name), !items);
  }
});

Deno.test("a boost speeds a car up, and a ram wrecks a defender or breaks a stand at a crawl", () => {
  const match = duel(), { place, run, hit, cars } = match;
  place(0, -60, 80);
  use(match, 0, "boost");
  run(1);
  ok(groundSpeed(cars[0].vehicle) > 25);
  place(0, -50, 80, 1, 5);
  place(1, -45, 80);
  use(match, 0, "ram");
  deepEqual(only(run(0.6), "rammed").map(({ seat }) => seat), [1]);
  equal(only(hit(0, 8), "stand-smashed").length, 0);
  use(match, 0, "ram");
  equal(only(hit(0, 8), "stand-smashed").length, 1);
});

Deno.test("a car is warned only of a rival that could wreck it", () => {
  const warned = (armed) => {
    const { game, place, cars } = duel();
    place(0, -60, 80, 1, 10);
    place(1, -40, 80, -1, 10);
    for (const seat of armed) cars[seat].progress.ramSeconds = 5;
    return [0, 1].filter((seat) => game.scene().racers[seat].threats.length > 0);
  };
  deepEqual([[], [0], [1], [0, 1]].map(warned), [[0], [1], [0], [0]]);
});

Deno.test("oil spins only the other team, and a barrier stops a car once", () => {
  const speedAfter = (name, seat) => {
    const match = duel();
    match.place(1, 0, 80);
    use(match, 1, name);
    match.place(1, 0, 0);
    match.place(seat, -14, 80, 1, 25);
    const kinds = match.run(0.6).map(({ kind }) => kind);
    return { speed: match.cars[seat].vehicle.velocity[0], kinds };
  };
  const [mate, foe, barred] = [["oil-slick", 1], ["oil-slick", 0], ["barrier", 0]]
    .map(([name, seat]) => speedAfter(name, seat));
  ok(mate.speed > 18 && !mate.kinds.includes("oiled"));
  ok(foe.speed < 14 && foe.kinds.includes("oiled"));
  ok(barred.speed <= 0 && barred.kinds.includes("barrier-broken"));
});

Deno.test("one press of the rescue button sets a car at rest on the nearest road", () => {
  const { place, run, commands, cars } = duel();
  place(0, 30, 88, 1, 20);
  commands[0].buttons = Button.rescue;
  equal(only(run(3), "rescue").length, 1);
  deepEqual([cars[0].vehicle.position[2], groundSpeed(cars[0].vehicle)], [80, 0]);
});

Deno.test("assists apply, and a seat that is handed to its bot goes and smashes a stand", () => {
  const speedWith = (assists) => {
    const { run, cars } = duel({ assists: { autoAccelerate: true, handicap: 0, ...assists } });
    run(3);
    return groundSpeed(cars[0].vehicle);
  };
  ok(speedWith({}) > 22 && speedWith({ handicap: 3 }) < speedWith({}));
  ok(speedWith({ manualGears: true }) < 11);
  const { run, commands } = duel();
  commands[0].buttons = Button.bot;
  ok(only(run(15), "stand-smashed").length > 0);
});

Deno.test("a restored state plays on as it did, in a game that has never been there", () => {
  const [game, other] = [botMatch(TOWN, 3), botMatch(TOWN, 3)];
  for (let leg = 0; leg < 8; leg++) {
    for (let tick = 0; tick < 700; tick++) game.step([]);
    other.state.restore(game.state.save());
    // Neither a look nor an autopilot may leave a trace.
    other.scene(), other.diagnostics(), other.autopilot(leg).drive();
    for (let tick = 0; tick < 100; tick++) game.step([]), other.step([]);
    equal(other.state.hash(), game.state.hash());
  }
});

Deno.test("a game of Smash has its golden hash, on every machine", () => {
  const [hash, other] = [7, 8].map((seed) => {
    const game = botMatch(TOWN, seed, ["expert", "novice"]);
    for (let tick = 0; tick < 7000; tick++) game.step([]);
    return game.state.hash();
  });
  notEqual(hash, other);
  equal(hash, "a7c734083886786a");
});
