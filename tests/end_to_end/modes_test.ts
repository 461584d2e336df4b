// Time trials, records and cups in the real window.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { join } from "node:path";
import { json } from "../cli/spindrift.ts";
import { changedShare, Folder, POND, Xvfb } from "../support/mod.ts";
import { Game, PROMPTLY, SIZE } from "./game.ts";

const TRIAL = ["--course", POND, "--mode", "trial", "--name", "Sam"];

Deno.test("a finished trial is a record, and the ghost that the next is split against", async () => {
  using data = new Folder();
  const env = { XDG_DATA_HOME: data.path };
  await using desktop = await Xvfb.start(SIZE);
  await using game = new Game(desktop, TRIAL, { env, aids: ["ringer", "short_countdown"] });
  const first = await game.shows("the countdown", () => true);
  deepEqual([first.things, first.trial.ghostSeconds], [[], null]);
  await desktop.xdotool("keydown", "Up");
  await game.shows("the results", ({ records }) => records);
  await desktop.xdotool("keyup", "Up", "key", "Return");
  const { records } = await game.shows("the records", ({ page }) => page === "records");
  deepEqual([records.newIndices, records.entries.map(({ name }) => name)], [[0], ["Sam"]]);

  await desktop.xdotool("key", "Return");
  const second = await game.shows("another countdown", ({ phase }) => phase === "countdown");
  deepEqual([second.things, second.trial.ghostSeconds], [["ghost"], records.entries[0].seconds]);
  await desktop.xdotool("key", "Escape", "q");
  await game.exitsCleanly();
  const [{ mode, entries }] = await json(["records"], env);
  deepEqual([mode, entries], ["trial", records.entries]);
});

Deno.test("an autopilot's run and an unfinished one leave no record and no ghost", async () => {
  using data = new Folder();
  const env = { XDG_DATA_HOME: data.path };
  await using desktop = await Xvfb.start(SIZE);
  await using bot = new Game(desktop, [...TRIAL, "--autopilot"], { env, aids: ["hurry"] });
  await bot.shows("the results", ({ phase }) => phase === "over");
  await desktop.xdotool("key", "q");
  match(await bot.exitsCleanly(), /Sam +skipjack +0:/);

  await using game = new Game(desktop, TRIAL, { env, ...PROMPTLY });
  await game.shows("the start", ({ phase }) => phase === "racing");
  await desktop.xdotool("key", "Escape", "r");
  deepEqual((await game.shows("a restart", ({ phase }) => phase === "countdown")).things, []);
  await desktop.xdotool("key", "Escape", "q");
  await game.exitsCleanly();
  deepEqual(await json(["records"], env), []);
});

Deno.test("--ghost races a replay, though the data folder cannot be written", async () => {
  using folder = new Folder().write("spindrift", "a file where the folder should be");
  const file = join(folder.path, "ghost.spindrift");
  const options = ["--course", POND, "--mode", "trial", "--laps", "1", "--record", file];
  const { racers: [{ time }] } = await json(["simulate", ...options]);
  await using desktop = await Xvfb.start(SIZE);
  const env = { XDG_DATA_HOME: folder.path };
  await using game = new Game(desktop, ["--ghost", file], { env, ...PROMPTLY });
  const { things, trial } = await game.shows("the start", ({ phase }) => phase === "racing");
  deepEqual([things, trial.ghostSeconds], [["ghost"], time]);
  await desktop.xdotool("key", "Escape", "r");
  await game.shows("a restart", ({ phase }) => phase === "countdown");
  game.program.stop();
  equal(await game.program.finished(), 0);
  match(game.warnings.join(), /^error: Cannot write .*last\.spindrift/);
});

Deno.test("a cup goes from course to course, and ends on the podium", async () => {
  await using desktop = await Xvfb.start(SIZE);
  const options = ["--course", POND, "--mode", "cup", "--bots", "2", "--autopilot"];
  await using game = new Game(desktop, options, { aids: ["hurry"] });
  let table;
  for (const race of [1, 2, 3, 4]) {
    await game.shows(`race ${race}'s results`, ({ cup }) => cup?.race === race);
    await desktop.xdotool("key", "Return");
    await game.shows("the points", ({ page }) => page === "cup");
    table = await desktop.screenshot();
    await desktop.xdotool("key", "Return");
  }
  const { things, cup } = await game.shows("the podium", ({ page }) => page === "podium");
  ok(changedShare(table, await desktop.screenshot(), 24) > 0.2);
  await desktop.xdotool("key", "q");
  const rows = (await game.exitsCleanly()).split("\n").slice(1, 4).map((row) => row.split(/ +/));
  deepEqual(things, ["podium", "trophy", ...rows.map((cells) => cells[2])]);
  deepEqual(cup.rows.map(({ points }) => points), rows.map((cells) => Number(cells.at(-1))));
});
