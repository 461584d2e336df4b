// What the screens use: real Workers and sockets, kept to loopback.

import { deepEqual, equal, match, notEqual, ok, rejects } from "node:assert/strict";
import { Identity, saveDivergence } from "../../src/match/lan/files.ts";
import { enterGame, LiveMatch } from "../../src/match/mod.ts";
import { UdpSocket } from "../../src/net/mod.ts";
import { Failure } from "../../src/scene/mod.ts";
import { Folder, raceSetup, waitFor } from "../support/mod.ts";
import { player, pond, POND_RACE } from "./lan_party.ts";

const HOSTING = { choices: POND_RACE, course: pond };

function optionsFor(name, folder, more = {}) {
  return {
    folder: folder.path,
    bind: "127.0.0.1",
    players: [player(name)],
    autopilot: true,
    ...more,
  };
}

Deno.test("a guest is sent the course, and races it, and nobody can pause or skip", async () => {
  using folder = new Folder(), here = new LiveMatch(), there = new LiveMatch();
  await using host = await enterGame(here, HOSTING, optionsFor("Ann", folder, { port: 0 }));
  await using guest = await enterGame(there, host.addresses[0], optionsFor("Bo", folder));
  await waitFor("the guest", () => host.lobby.machines[1]?.players.length);
  equal((await waitFor("the course", () => guest.course)).playHash, pond.playHash);
  deepEqual(host.takeNotices(), ["Bo joined"]);
  equal(await guest.result(), undefined);

  await waitFor("a heat", () => (host.start(), host.heat && guest.heat));
  deepEqual([host.heat.seats, guest.heat.seats], [[0], [1]]);
  for (const lan of [host, guest]) {
    await lan.load(lan.heat);
    lan.begin();
  }
  here.setPaused(true);
  here.skipToEnd();
  await waitFor("the race to go on", () => here.scene().seconds > 1 && there.scene().seconds > 1);
  const [{ net, racers }] = await Promise.all([host.result(), here.report()]);
  ok(net.bytesSent > 0 && racers.every(({ status }) => status === "unfinished"));

  // The same Worker then races by itself.
  await host.leave();
  await waitFor("the guest to host", () => guest.lobby.isHost);
  await here.load(raceSetup(), pond.track.data, true);
  here.skipToEnd();
  equal((await here.report()).result.racers[0].status, "finished");
});

Deno.test("a game that cannot be entered says why, and joining can be given up", async () => {
  using folder = new Folder(), live = new LiveMatch();
  await using silent = UdpSocket.open({ bind: "127.0.0.1", port: 0 });
  const { port } = silent, options = optionsFor("Ann", folder);
  const failure = (pattern) => (error) => error instanceof Failure && pattern.test(error.message);
  await rejects(enterGame(live, HOSTING, { ...options, port }), failure(/is in use/));
  await rejects(enterGame(live, "1.2.3", options), failure(/is not an address/));
  for (const signal of [AbortSignal.abort(), AbortSignal.timeout(100)]) {
    await rejects(enterGame(live, `127.0.0.1:${port}`, options, signal), failure(/left/));
  }
});

Deno.test("a game can be entered at once after another is given up, and left after its Worker has gone", async () => {
  using folder = new Folder(), live = new LiveMatch();
  await using silent = UdpSocket.open({ bind: "127.0.0.1", port: 0 });
  const options = optionsFor("Ann", folder, { port: 0 });
  const [givenUp, hosted] = await Promise.allSettled([
    enterGame(live, silent.addresses[0], options, AbortSignal.abort()),
    enterGame(live, HOSTING, options),
  ]);
  match(givenUp.reason.message, /left/);
  ok(hosted.value.lobby.isHost);
  live[Symbol.dispose]();
  await hosted.value.leave();
});

Deno.test("a guest that is bound to one network is told when the host is on another", async () => {
  using folder = new Folder(), live = new LiveMatch();
  await rejects(enterGame(live, "10.77.0.1", optionsFor("Ann", folder)), /not on the network/);
});

Deno.test("an identity outlasts a restart, and two copies at once have different ones", () => {
  using folder = new Folder();
  const [first, second] = [new Identity(folder.path), new Identity(folder.path)];
  notEqual(first.secret, second.secret);
  first.release();
  const restarted = new Identity(folder.path);
  equal(restarted.secret, first.secret);
  equal(Deno.statSync(`${folder.path}/lan/identity-1`).mode & 0o077, 0);
  for (const identity of [second, restarted]) identity.release();
});

Deno.test("a divergence leaves a report of where the states differed", () => {
  using folder = new Folder();
  const report = { setup: raceSetup(), tick: 120, ours: [1, 2, 3], theirs: [1, 5, 3] };
  const [path] = /\/.*\.json$/.exec(saveDivergence(folder.path, report));
  const { tick, setup, differences } = JSON.parse(Deno.readTextFileSync(path));
  deepEqual([tick, setup, differences], [120, raceSetup(), [{ index: 1, ours: 2, theirs: 5 }]]);
  match(saveDivergence(path, report), /Cannot write/);
});
