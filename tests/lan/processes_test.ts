// The real program, on a private LAN of network namespaces.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { join } from "node:path";
import { Replay } from "../../src/match/mod.ts";
import { Folder, POND } from "../support/mod.ts";
import { Lan } from "../support/namespaces.ts";
import { assertOneResult, HEADLESS, raceOn, spindrift } from "./programs.ts";

Deno.test("three machines find each other, and end with one hash at 20% loss", async () => {
  await using lan = await Lan.start(3);
  await lan.lose(0.2);
  using folder = new Folder();
  const replay = join(folder.path, "guest.spindrift");
  await using race = raceOn(lan, [
    { args: [...HEADLESS, "--name", "Ann", "--bots", "2"] },
    { args: [...HEADLESS, "--name", "Ann", "--record", replay] },
    { args: [...HEADLESS, "--name", "Bo", "--name", "Cy"] },
  ]);
  const { racers, hash, net } = await assertOneResult(race.programs);
  const names = racers.map(({ name }) => name);
  equal(names.length, 6);
  for (const name of ["Ann", "Ann (2)", "Bo", "Cy"]) ok(names.includes(name), name);
  deepEqual(Object.keys(net), ["bytesSent", "rollbacks", "stalledSeconds"]);
  ok(net.bytesSent > 0 && net.rollbacks > 0);
  equal(Replay.open(replay).verify().hash, hash);
});

Deno.test("the host is killed in mid-race, and the others end with one hash", async () => {
  await using lan = await Lan.start(3);
  await using race = raceOn(lan, [
    { args: [...HEADLESS, "--name", "Host", "--bots", "0"] },
    { args: HEADLESS },
    { args: HEADLESS },
  ]);
  const [host, ...guests] = race.programs;
  await host.waitFor("the start", () => host.stderr.includes("Racing"));
  await host.stop("SIGKILL");
  const { racers } = await assertOneResult(guests);
  equal(racers.find(({ name }) => name === "Host").status, "finished");
  match(guests[0].stderr, /Host left. A bot takes over/);
});

Deno.test("a machine that is killed and restarted is known again, whatever it calls itself", async () => {
  await using lan = await Lan.start(2);
  using folder = new Folder();
  const env = { XDG_DATA_HOME: folder.path };
  await using race = raceOn(lan, [
    { args: [...HEADLESS, "--name", "Host", "--laps", "99"], env },
    { args: HEADLESS },
  ]);
  const [host, guest] = race.programs;
  await guest.waitFor("the start", () => guest.stderr.includes("Racing"));
  await host.stop("SIGKILL");
  await using returner = spindrift(lan.hosts[0], ["join", ...HEADLESS], env);
  await guest.waitFor("its return", () => guest.stderr.includes("Host came back"));
  await returner.waitFor("it to catch up", () => returner.stderr.includes("Racing"));
});

Deno.test("games lists two games on one machine, and join says what it needs", async () => {
  await using lan = await Lan.start(2);
  const [here, there] = lan.hosts;
  const run = async (...args) => {
    await using program = spindrift(there, args);
    return { status: await program.finished(), ...program };
  };
  const hosting = ["host", "--headless", "--course", POND];
  await using open = spindrift(here, [...hosting, "--name", "Ann", "--peers", "2"]);
  await open.waitFor("a lobby", () => open.stderr.includes("Hosting at 10.77.0.1:47810"));
  await using locked = spindrift(here, [...hosting, "--name", "Bo", "--code", "kelp"]);
  await locked.waitFor("a lobby", () => locked.stderr.includes("Hosting at 10.77.0.1:47811"));

  const games = await open.waitFor("both games", async () => {
    const found = JSON.parse((await run("games", "--json")).stdout);
    return found.length === 2 && found;
  });
  deepEqual(
    games.map(({ address, host, hasCode, stage }) => [address, host, hasCode, stage]).sort(),
    [["10.77.0.1:47810", "Ann", false, "lobby"], ["10.77.0.1:47811", "Bo", true, "lobby"]],
  );
  const refused = await run("join", "10.77.0.1:47811", "--headless");
  deepEqual([refused.status, refused.stdout], [1, ""]);
  match(refused.stderr, /needs a join code/);

  const brief = ["--headless", "--json", "--quit-after", "0"];
  const admitted = await run("join", "10.77.0.1", "--port", "47811", "--code", "kelp", ...brief);
  equal(JSON.parse(admitted.stdout).racers[0].status, "unfinished");
});
