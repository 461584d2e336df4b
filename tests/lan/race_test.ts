// A race on a simulated LAN: what it costs, and what happens when machines come and go.

import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { vec3 } from "gl-matrix";
import { holdUpIn } from "../../src/match/lan/notices.ts";
import { Button, idleCommand } from "../../src/scene/mod.ts";
import { LanParty, player, shakyHands } from "./lan_party.ts";

const POOR_LINK = { delayMs: 72, jitterMs: 6, loss: 0.05 };
const IS_VERBOSE = Deno.args.includes("--figures");

function racing(options, { conditions = POOR_LINK, laps = 1, ...choices } = {}) {
  const party = new LanParty(conditions);
  const machines = party.gather(options, { choices: { laps, ...choices } });
  party.start();
  party.raceTo(60);
  return [party, ...machines];
}

function atMost(value, most, what) {
  if (IS_VERBOSE) console.log(`${what}: ${value.toFixed(2)}`);
  ok(value <= most, `${what} is ${value}, over ${most}`);
}

function oneHash(party) {
  const hashes = party.finish();
  equal(new Set(hashes).size, 1);
  return hashes[0];
}

Deno.test("at 150 ms and 5% loss it never stalls, and keeps to 4 kB/s and 1 kB/s a further seat", () => {
  const seatCounts = [1, 2, 8];
  const [party, ...machines] = racing(
    seatCounts.map((count) => ({
      players: Array(count).fill(player("Sam")),
      driver: shakyHands(Math.random),
    })),
    { laps: 3 },
  );
  const { network } = party, seconds = 20;
  const sent = () =>
    machines.map(({ node }, index) => network.bytesSent(node, machines[(index + 1) % 3].node));
  const before = sent(), counted = machines[0].figures.bytesSent, { tick } = machines[0].match;
  network.run(1000 * seconds);
  const rates = sent().map((bytes, index) => (bytes - before[index]) / seconds);
  seatCounts.forEach((count, index) => {
    atMost(rates[index], 3000 + 1000 * count, `B/s for ${count} seats`);
    equal(machines[index].figures.stalledSeconds, 0);
    ok(machines[index].figures.rollbacks > 100);
    atMost(Math.abs(machines[index].match.tick - tick - 60 * seconds), 2, "ticks out of step");
  });
  const reported = (machines[0].figures.bytesSent - counted) / seconds;
  ok(Math.abs(reported / (2 * rates[0]) - 1) < 0.1, "the result counts what the wire carried");
});

for (const victimIndex of [0, 1]) {
  const who = victimIndex === 0 ? "host" : "guest";
  Deno.test(`a ${who} that vanishes stalls the others for under a second, and a bot finishes`, () => {
    const [party, ...machines] = racing([{}, {}, {}]);
    const victim = machines[victimIndex];
    party.raceTo(400);
    victim.node.crash();
    const hash = oneHash(party);
    equal(machines[2].presences[victimIndex], "gone");
    for (const survivor of party.present) {
      atMost(survivor.figures.stalledSeconds, 1, `seconds stalled by a ${who}`);
      equal(survivor.result.racers.find(({ name }) => name === victim.name).status, "finished");
      equal(survivor.replay().verify().hash, hash);
      ok(survivor.notices.includes(`${victim.name} left. A bot takes over`));
    }
  });
}

Deno.test("a command takes effect on its own machine in the next tick, whatever the lag", () => {
  let command = idleCommand();
  const [party, , guest] = racing([{}, { driver: () => command }], {
    conditions: { delayMs: 200 },
  });
  party.raceTo(300);
  const throttle = () => guest.match.scene().racers[1].motion.throttle;
  equal(throttle(), 0);
  const { tick } = guest.match;
  command = { ...command, throttle: 255 };
  party.until("the next tick", () => guest.match.tick > tick);
  ok(throttle() > 0);
});

Deno.test("a player who restarts, or wakes from a freeze, drives again and has the whole replay", () => {
  const [party, host, sleeper, crasher] = racing([{}, {}, {}], { laps: 2 });
  party.raceTo(400);
  sleeper.node.freeze(2500);
  crasher.node.crash();
  party.until("both to be gone", () => host.presences.join() === "driving,gone,gone");
  const stalled = () => host.figures.stalledSeconds;
  party.network.run(1000);
  const before = stalled(), returner = party.join(crasher.name);
  const signs = new Set();
  party.until("both to drive", () => {
    signs.add(holdUpIn(sleeper.view));
    return host.presences.join() === "driving,driving,driving";
  });
  ok(signs.has("Joining the game again…") && signs.has("Catching up with the race…"));
  deepEqual(returner.heat.seats, [2]);
  equal(stalled(), before);
  ok(host.notices.includes("C came back"));
  ok(sleeper.notices.includes("Lost the game. Joining it again"));
  const hash = oneHash(party);
  for (const machine of [sleeper, returner]) equal(machine.replay().verify().hash, hash);
  const helped = [host, sleeper, returner].map(({ peer }) => peer.runner.report().helpedSeats);
  deepEqual(helped, [[], [1], [2]]);
  ok(!returner.events.some(({ kind }) => kind === "countdown"), "the past is not played out");
});

Deno.test("a newcomer watches without a stall, cannot command a seat, and races the next match", () => {
  const [party, host] = racing([{}, {}]);
  party.raceTo(400);
  // It even has the name of one who is racing.
  const newcomer = party.join("Stranger", { players: [player("B")] });
  party.until("it to watch", () => newcomer.heat && newcomer.match?.tick > 400);
  deepEqual(newcomer.heat.seats, []);
  deepEqual(newcomer.names, ["A", "B", "B (2)"]);
  oneHash(party);
  equal(host.figures.stalledSeconds, 0);
  host.do("go-on");
  party.untilAll("the lobby", ({ view }) => view.stage === "lobby");
  party.start();
  party.until("its seat", () => newcomer.heat?.seats[0] === 2);
});

Deno.test("each machine's replay of a trial is of its own run, which is what its ghost drives", () => {
  const [party, ...machines] = racing([{}, {}], { mode: "trial" });
  // A bot that drives only before the start has helped nobody.
  machines[1].do("away", { isAway: true });
  party.raceTo(100);
  machines[1].do("away", { isAway: false });
  oneHash(party);
  deepEqual(machines.map((machine) => machine.replay().heroResult.name), ["A", "B"]);
  deepEqual(machines[1].peer.runner.report().helpedSeats, []);
});

Deno.test("seats that are handed to the bot are driven, and can be taken back", () => {
  const [party, host, guest] = racing([{}, { driver: () => idleCommand() }]);
  const speed = () => vec3.length(host.match.scene().racers[1].motion.velocity);
  guest.do("away", { isAway: true });
  party.raceTo(420);
  deepEqual(host.presences, ["driving", "away"]);
  ok(speed() > 10);
  guest.do("away", { isAway: false });
  party.until("it to drift to a stop", () => speed() < 5);
  deepEqual(host.presences, ["driving", "driving"]);
});

for (const [count, wrongIndex] of [[3, 0], [2, 1]]) {
  Deno.test(`of ${count} machines, one that diverges is repaired, and leaves a report`, () => {
    const [party, ...machines] = racing(Array(count).fill({}));
    const wrong = machines[wrongIndex];
    party.raceTo(400);
    wrong.peer.runner.session.whileConfirmed(() => {
      const state = wrong.match.save();
      state[state.findIndex((value) => value % 1 !== 0)] += 3;
      wrong.match.restore(state);
    });
    const hash = oneHash(party);
    deepEqual(machines.map(({ reports }) => reports.length), machines.map((m) => +(m === wrong)));
    notEqual(wrong.reports[0].ours.join(), wrong.reports[0].theirs.join());
    equal(wrong.replay().verify().hash, hash);
  });
}

Deno.test("a replay that is saved in mid-race holds confirmed ticks only", () => {
  const [party, host] = racing([{}, {}]);
  party.raceTo(400);
  const hash = host.match.hash(), replay = host.replay();
  ok(replay.verify().seconds < host.match.tick / 60);
  equal(host.match.hash(), hash);
});

Deno.test("a rival's swerve is drawn as a glide, and not as a jump", () => {
  const swerving = (_seat, { tick }) => (
    { ...idleCommand(), throttle: 255, moveX: tick % 60 < 30 ? 127 : -127, buttons: Button.drift }
  );
  const [party, host] = racing([{}, { driver: swerving }], { conditions: { delayMs: 250 } });
  const paths = { drawn: [], raw: [] };
  party.raceTo(280);
  host.onTick = (runner) => {
    paths.raw.push(runner.match.scene().racers[1].body.position);
    paths.drawn.push(runner.scene().racers[1].body.position);
  };
  party.raceTo(440);
  const worstJolt = (path) =>
    Math.max(
      ...path.slice(2).map((at, i) => vec3.distance(vec3.lerp([], path[i], at, 0.5), path[i + 1])),
    );
  ok(worstJolt(paths.drawn) < worstJolt(paths.raw) / 2);
  ok(vec3.distance(paths.drawn.at(-1), paths.raw.at(-1)) < 3);
});

Deno.test("the host's storm and direction are everyone's, through rollbacks", () => {
  const conditions = { weather: "storm", time: "night", direction: "reverse" };
  const [party, , guest] = racing([{}, { driver: shakyHands(Math.random) }], conditions);
  const hash = oneHash(party), replay = guest.replay();
  deepEqual(replay.conditions, conditions);
  equal(replay.verify().hash, hash);
});
