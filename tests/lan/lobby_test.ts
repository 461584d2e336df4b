// The lobby on a simulated LAN, with machines leaving it at every stage.

import { deepEqual, equal, match, ok, throws } from "node:assert/strict";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { CourseCache } from "../../src/match/lan/course_cache.ts";
import { holdUpIn } from "../../src/match/lan/notices.ts";
import { Scorecard } from "../../src/match/lan/scorecard.ts";
import { cupTable, Match } from "../../src/match/mod.ts";
import { hostMesh, joinMesh } from "../../src/net/mod.ts";
import "../support/all_modes.ts";
import { Folder, pondWith } from "../support/courses.ts";
import { raceSetup } from "../support/matches.ts";
import { LanParty, player, pond, POND_RACE, shakyHands } from "./lan_party.ts";

const LINK = { delayMs: 20, jitterMs: 5, loss: 0.05 };
const PERSON = { driver: shakyHands(() => 0.5) };

Deno.test("everyone sees the players, their ping and the host's choices, as they change", () => {
  const party = new LanParty({ delayMs: 40 });
  const [host, guest] = party.gather([
    { ...PERSON, players: [player("Sam"), player("You")] },
    { ...PERSON, players: [player("sam", false), player("\x1b[2J\u202eEve\n")] },
  ]);
  for (const { names } of [host, guest]) deepEqual(names, ["Sam", "Player 2", "sam (2)", "[2JEve"]);
  equal(host.view.obstacle, "sam (2) is not ready.");
  host.do("start");
  guest.do("choose", { choices: { ...POND_RACE, laps: 9 } });
  host.do("choose", { choices: { ...POND_RACE, mode: "cup", course: "/home/sam/pond" } });
  party.network.run(2000);
  equal(guest.view.stage, "lobby");
  deepEqual(guest.view.choices, { ...POND_RACE, mode: "cup" });
  ok(Math.abs(guest.view.machines[0].pingMs - 100) < 40);

  guest.do("players", { players: [{ ...player("Kim"), vehicle: "wasp" }] });
  party.start();
  party.until("the heat", () => host.heat);
  const seats = host.heat.setup.seats.map(({ name, driver }) => driver === "player" ? name : "bot");
  deepEqual(seats, ["Sam", "Player 2", "Kim", "bot"]);
  equal(host.heat.setup.seats[2].vehicle, "wasp");
  party.until("readiness to clear", () => !host.view.machines[1].players[0].isReady);
});

Deno.test("a guest drives the car that they chose, in the team that they chose", () => {
  const party = new LanParty();
  const kim = { ...player("Kim"), car: "bison", team: 0 };
  const [host] = party.gather(
    [{ players: [{ ...player("Sam"), car: "mamba", team: 0 }] }, { players: [kim] }],
    { choices: { mode: "smash" }, course: loadCourse(findCourse("plum-market")) },
  );
  party.start();
  party.until("the heat", () => host.heat);
  const seats = host.heat.setup.seats.filter(({ driver }) => driver === "player");
  deepEqual(seats.map(({ vehicle, team }) => [vehicle, team]), [["mamba", 0], ["bison", 0]]);
});

Deno.test("players who have chosen no name are called after their seats", () => {
  const party = new LanParty();
  const unnamed = { players: [player("Player 1"), player("Player 2")] };
  const [host] = party.gather([{ players: [player("You")] }, unnamed, {}, unnamed]);
  deepEqual(host.names, ["Player 1", "Player 2", "Player 3", "C", "Player 5", "Player 6"]);
});

Deno.test("machines that block for two seconds, in the lobby or loading, are not dropped", () => {
  const party = new LanParty(LINK);
  const machines = party.gather([{}, {}, {}]);
  const ids = () => machines.map(({ view }) => view.machines.map(({ id }) => id).join());
  const before = ids();
  const blockInTurn = () => {
    for (const { node } of machines) {
      node.freeze(2000);
      party.network.run(1200);
    }
    party.network.run(1500);
  };
  blockInTurn();
  machines[2].isBusy = true;
  party.start();
  blockInTurn();
  equal(holdUpIn(machines[0].view), "Waiting for C…");
  machines[2].isBusy = false;
  party.raceTo(60);
  deepEqual(ids(), before);
  deepEqual(machines.map(({ view }) => holdUpIn(view)), [undefined, undefined, undefined]);
});

Deno.test("a guest's results go on moving once the host has left them, until dismissed", () => {
  const party = new LanParty(LINK);
  const [host, guest] = party.gather([{}, {}]);
  party.start();
  const [hash] = party.finish(), { heat } = guest.heat;
  host.do("go-on");
  party.untilAll("the lobby", ({ view }) => view.stage === "lobby");
  const shownIn = (ms) => {
    let ticks = 0;
    guest.onTick = () => ticks++;
    party.network.run(ms);
    return ticks;
  };
  ok(Math.abs(shownIn(5000) - 300) < 5);
  equal(guest.replay().verify().hash, hash);
  guest.do("dismiss", { heat });
  equal(shownIn(1000), 0);
});

Deno.test("it starts by itself with a quorum, with the bots asked for, and seats 24 at most", () => {
  const party = new LanParty(LINK);
  const crowd = { players: Array(8).fill(player("Sam")) };
  const host = party.open("A", {}, { quorum: 2, bots: 3 });
  party.network.run(1000);
  equal(host.view.stage, "lobby");
  party.join("B");
  party.until("the heat", () => host.heat);
  equal(host.heat.setup.seats.length, 5);

  const full = new LanParty(LINK);
  const machines = full.gather([{}, crowd, crowd, crowd]);
  full.start();
  full.untilAll("the heat", ({ heat }) => heat);
  deepEqual(machines.map(({ heat }) => heat.seats.length), [1, 8, 8, 7]);
  equal(new Set(machines[0].heat.setup.seats.map(({ name }) => name)).size, 24);
});

Deno.test("only the host can remove a machine, which is told so", () => {
  const party = new LanParty(LINK);
  const [host, guest] = party.gather([{}, {}]);
  const idOf = (machine) => machine.view.machines.find(({ isLocal }) => isLocal).id;
  guest.do("remove", { machine: idOf(host) });
  host.do("remove", { machine: idOf(guest) });
  party.until("it to go", () => guest.ending && host.names.length === 1);
  match(guest.ending, /host removed/);
});

Deno.test("a course that differs from the built-in one of its name is sent, with progress", () => {
  const padding = `/*${" ".repeat(900_000)}*/`;
  using folder = Folder.course(
    padding + pondWith({ title: "Not the bay" }),
    undefined,
    "coral-bay",
  );
  const party = new LanParty(LINK);
  const [host, guest] = party.gather([{}, {}], { course: loadCourse(folder.path) });
  const shares = new Set();
  party.until("the course", () => shares.add(host.view.machines[1].courseShare).has(1));
  ok(shares.size > 3);
  equal(guest.view.courseTitle, "Not the bay");

  // The next to come has it from the guest.
  host.node.crash();
  party.until("the guest to host", () => guest.view.isHost);
  const third = party.join("C");
  party.until("it to be in", () => third.names?.length === 2);
  party.start();
  party.raceTo(10);
  equal(third.replay().course.title, "Not the bay");
});

Deno.test("a course that has left with its host gives way to a built-in one", () => {
  using folder = Folder.course(`/*${" ".repeat(3_000_000)}*/` + pondWith({}));
  const party = new LanParty(LINK);
  const [host, guest] = party.gather([{}, {}], { course: loadCourse(folder.path) });
  party.start();
  host.node.crash();
  party.until("the lobby", () => guest.view.stage === "lobby");
  deepEqual([guest.view.choices.course, guest.view.courseTitle], ["coral-bay", "Coral Bay"]);
});

Deno.test("a course from the wire goes through the usual checks", () => {
  const cache = new CourseCache();
  const holding = (digest, files) => {
    cache.add(digest, { name: "pond", files: { ...pond.files, ...files } });
    return () => cache.read(digest);
  };
  throws(holding("a", { "height.png": new Uint8Array(9) }), /height.png of the host's course/);
  throws(holding("b", { "course.json": new Uint8Array(4_000_001) }), /at most 4 MB/);
  equal(holding("c", {})().playHash, pond.playHash);
});

Deno.test("a machine that is slow to load is waited for, but not for ever, and joins in late", () => {
  const party = new LanParty(LINK);
  const [host, slow] = party.gather([{}, {}]);
  slow.isBusy = true;
  party.start();
  const waitedMs = party.until("the race", () => host.view.stage === "racing");
  ok(waitedMs > 19_000 && waitedMs < 21_000);
  party.until("the start", () => host.match.tick > 300);
  deepEqual(host.presences, ["driving", "away"]);
  slow.isBusy = false;
  party.until("it to drive", () => host.presences[1] === "driving");
  equal(host.figures.stalledSeconds, 0);
});

const MISHAPS = {
  quits: (host) => host.do("leave"),
  crashes: (host) => host.node.crash(),
  freezes: (host) => host.node.freeze(4500),
};

for (const stage of ["lobby", "loading", "results"]) {
  for (const [mishap, befall] of Object.entries(MISHAPS)) {
    Deno.test(`a host that ${mishap} in the ${stage} stage is replaced, and the game goes on`, () => {
      const party = new LanParty(LINK);
      const [host, second, third] = party.gather([{}, {}, {}], {
        choices: { racers: 3, items: [] },
      });
      third.isBusy = stage === "loading";
      if (stage !== "lobby") party.start();
      if (stage === "results") party.finish();
      befall(host);
      party.until("a new host", () => second.view.isHost || third.view.isHost);
      third.isBusy = false;
      party.network.run(4000);
      equal(second.view.machines.length, mishap === "freezes" ? 3 : 2);
      deepEqual(third.view.choices, { ...POND_RACE, racers: 3, items: [] });
      if (stage === "results") {
        equal(third.view.results[0].hash, third.result.hash);
        party.host.do("go-on");
        party.untilAll("the lobby", ({ view }) => view.stage === "lobby");
      }
      party.start();
      party.untilAll("a race", ({ view }) => view.stage === "racing");
      party.raceTo(100);
    });
  }
}

Deno.test("a cup's table outlives its host, and reaches a machine that comes late", () => {
  const party = new LanParty(LINK);
  const [host, second] = party.gather([{}, {}], { choices: { mode: "cup" } });
  party.start();
  party.finish();
  const table = cupTable([second.result]), { seats } = second.heat.setup;
  host.node.crash();
  party.until("a new host", () => second.view.isHost);
  party.until("the next heat", () => (second.do("go-on"), second.heat?.index === 1));
  const late = party.join("Late");
  party.until("it to watch", () => late.heat && late.match?.tick > 60);
  deepEqual(cupTable(late.view.results), table);
  deepEqual([late.heat.setup.course, late.heat.count], ["coral-bay", 4]);
  deepEqual(late.heat.setup.seats, seats);
  deepEqual(late.presences, ["gone", "driving"]);
});

Deno.test("a machine that leaves at the finish first lets the others see the same end", () => {
  const party = new LanParty({ delayMs: 100, loss: 0.2 });
  const machines = party.gather([{}, {}]);
  party.start();
  party.until("both to leave", () => {
    for (const machine of machines) if (machine.result) machine.do("leave");
    return party.present.length === 0;
  });
  equal(machines[0].result.hash, machines[1].result.hash);
});

Deno.test("a machine does not wait for ever for a host that says nothing", () => {
  const party = new LanParty(), node = party.network.add();
  const mesh = hostMesh(node, { secret: "mute", version: "1" });
  node.onTick = (now) => mesh.update(now);
  const guest = party.join("B", { addresses: [node.address] });
  party.until("it to give up", () => guest.ending);
  match(guest.ending, /host has not said/);
});

Deno.test("a result counts the traffic of all a cup's heats, and of no earlier match", () => {
  const card = new Scorecard(), result = new Match(raceSetup(), pond.track).result();
  const race = (heat, index, isCup) => {
    card.follow({ results: Array(index).fill(result) });
    card.enter({ heat, index, isCup, setup: { seed: heat } });
    for (const told of [heat - 1, heat]) {
      card.count(told, { bytesSent: 10 ** told, rollbacks: 1, stalledSeconds: 0 });
    }
    return card.result(result);
  };
  equal(race(1, 0, true).net.bytesSent, 10);
  const { net, races } = race(2, 1, true);
  deepEqual([net.bytesSent, races.length], [110, 2]);
  equal(race(3, 0, false).net.bytesSent, 1000);
});

Deno.test("a host that was dropped brings its choices back, if nobody else has them by then", () => {
  const party = new LanParty({ delayMs: 20 });
  const host = party.open("A", {}, { quorum: 3 });
  party.until("a lobby", () => host.view);
  // A member that never reads the agenda, and so has none to pass on.
  const node = party.network.add();
  const mesh = joinMesh(node, [host.node.address], { secret: "deaf", version: "1" });
  node.onTick = (now) => mesh.update(now);
  party.until("it to be in", () => mesh.self);
  host.node.freeze(4000);
  party.until("the host to be back", () => mesh.roster.members[1]?.id > 2);
  party.network.run(500);
  node.crash();
  party.until("it to host again", () => host.view.isHost && !host.view.isRejoining);
  deepEqual([host.view.quorum, host.view.choices], [3, POND_RACE]);
});

Deno.test("a machine that was dropped, and then finds nobody, says that it lost touch", () => {
  const party = new LanParty({ delayMs: 200 });
  const [host, other, guest] = party.gather([{}, {}, {}]);
  guest.node.freeze(5000);
  party.until("it to learn that it was dropped", () => guest.view.isRejoining);
  for (const { node } of [host, other]) node.crash();
  party.until("it to give up", () => guest.ending);
  match(guest.ending, /lost touch/);
});

Deno.test("a generated course keeps its name, and so its records", () => {
  const party = new LanParty();
  const course = { name: "random:sea:7", files: pond.files };
  const [, guest] = party.gather([{}, {}], { course });
  party.start();
  party.until("the heat", () => guest.heat);
  equal(guest.heat.setup.course, "random:sea:7");
});
