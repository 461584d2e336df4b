// Windows on a private LAN of network namespaces.

import { deepEqual, equal, ok } from "node:assert/strict";
import { join } from "node:path";
import { json } from "../cli/spindrift.ts";
import { HEADLESS, spindrift } from "../lan/programs.ts";
import { Folder, POND, Xvfb } from "../support/mod.ts";
import { Lan } from "../support/namespaces.ts";
import { Game, SIZE } from "./game.ts";

const HOST = ["host", "--course", POND, "--laps", "1", "--seed", "1", "--name", "Ann"];

Deno.test("a window with two players races on at 20% loss when the host is killed", async () => {
  await using lan = await Lan.start(3);
  await lan.lose(0.2);
  await using desktop = await Xvfb.start(SIZE);
  using folder = new Folder();
  const file = join(folder.path, "race.spindrift");
  await using host = spindrift(lan.hosts[0], [...HOST, "--peers", "3", "--bots", "1", ...HEADLESS]);
  await using guest = spindrift(lan.hosts[1], ["join", "--json", ...HEADLESS]);
  const options = ["--name", "Bo", "--name", "Cy", "--autopilot", "--record", file, "--json"];
  await using game = new Game(desktop, options, { command: "join", host: lan.hosts[2] });

  const { views, players } = await game.shows("the race", ({ screen, raceSeconds }) => {
    return screen === "LanRaceScreen" && raceSeconds > 1;
  });
  equal(views.length, 2);
  deepEqual(players.map(({ name }) => name), ["Bo", "Cy"]);
  await host.stop("SIGKILL");
  await game.shows("the news", ({ texts }) => texts.join(" ").includes("Ann left"));

  const { hash, racers, net } = JSON.parse(await game.exitsCleanly());
  equal(await guest.finished(), 0, guest.stderr);
  equal(JSON.parse(guest.stdout).hash, hash);
  equal(racers.find(({ name }) => name === "Ann").status, "finished");
  ok(net.bytesSent > 0);
  equal((await json(["replay", file, "--verify"])).hash, hash);
});

Deno.test("a pad finds a game in the menus, joins, drives, and inherits the lobby", async () => {
  await using lan = await Lan.start(2);
  await using desktop = await Xvfb.start(SIZE);
  await using host = spindrift(lan.hosts[0], [...HOST, "--peers", "2", "--bots", "0", ...HEADLESS]);
  await using game = new Game(desktop, [], { command: "menus", pad: true, host: lan.hosts[1] });
  const { program } = game;
  const tap = async (...buttons: string[]) => {
    for (const button of buttons) {
      await program.send(`tap ${button}`);
      await game.showsMore(3);
    }
  };
  const reads = (text: string) => game.shows(text, ({ texts }) => texts.includes(text));

  await reads("Play on the LAN");
  await tap("down", "a");
  await reads("Ann's game");
  await tap("up", "a");
  await game.shows("the boats", ({ screen }) => screen === "JoinMenu");
  await program.waitFor("the call, with confirm still being pressed", async () => {
    await tap("a");
    return game.frames.at(-1).screen !== "JoinMenu";
  });
  const grid = await game.shows("the start", ({ screen, raceSeconds }) => {
    return screen === "LanRaceScreen" && raceSeconds > 0;
  });
  await program.send("rightTrigger 1");
  await game.shows("the boat under way", ({ z }) => z < grid.z - 5);
  await program.send("rightTrigger 0", "tap start");
  // Nobody can pause, so a bot takes the boat home.
  await reads("STILL PLAYING");
  await game.shows("the end", ({ phase }) => phase === "over");
  await tap("start");
  await game.shows("the results", ({ page }) => page === "results");
  await host.stop("SIGKILL");
  await program.waitFor("the lobby, as its host", async () => {
    const { screen, texts } = await game.showsMore(1);
    if (screen === "LanRaceScreen") await tap("a");
    return screen === "LobbyMenu" && texts.includes("Start");
  });
  program.stop();
  await game.exitsCleanly();
});

Deno.test("a window that returns to a cup takes no record from the bot, and follows the host", async () => {
  await using lan = await Lan.start(2);
  await using here = await Xvfb.start(SIZE), there = await Xvfb.start(SIZE);
  using home = new Folder();
  const hosting = [...HOST.slice(1), "--mode", "cup", "--peers", "2", "--bots", "0", "--autopilot"];
  await using host = new Game(there, hosting, { command: "host", pad: true, host: lan.hosts[0] });
  const env = { XDG_DATA_HOME: home.path };
  const joining = { command: "join", pad: true, env, host: lan.hosts[1] };
  {
    await using first = new Game(here, ["--name", "Bo"], joining);
    await first.shows("the countdown", ({ screen, seconds }) => {
      return screen === "LanRaceScreen" && seconds > 0;
    });
    await first.program.stop("SIGKILL");
  }
  await host.shows("the results", ({ page }) => page === "results");
  await using guest = new Game(here, ["--name", "Bo"], joining);
  const pressOn = (game, what, isThere) =>
    game.program.waitFor(what, async () => {
      const frame = await game.showsMore(3);
      if (isThere(frame)) return frame;
      if (frame.page) await game.program.send("tap a");
    });
  const isWaiting = ({ texts }) => texts.includes("Waiting for the host…");
  const { cup, records, name, status } = await pressOn(guest, "the table", isWaiting);
  deepEqual([cup.rows.length, records, name, status], [2, undefined, "Bo", "finished"]);

  const isSecond = ({ modeTitle, seconds }) => modeTitle === "Cup: race 2 of 4" && seconds > 0;
  await pressOn(host, "the next race", isSecond);
  await guest.shows("the next race", isSecond);
  guest.program.stop();
  await guest.exitsCleanly();
});
