// A player at the real game, with real key events and with a pad.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { join } from "node:path";
import { ITEM_NAMES } from "../../src/game/mod.ts";
import { json } from "../cli/spindrift.ts";
import { changedShare, Folder, Xvfb } from "../support/mod.ts";
import { SIDESTEP } from "./courses.ts";
import { Game, PROMPTLY, SIZE } from "./game.ts";

const CRATES = [-86, -83, -80, -77, -74].map((x) => [x, 62]);

/** Past the start signal with nothing pressed, so that what follows is down to the player. */
async function waitsOnTheGrid(game: Game) {
  const first = await game.shows("the countdown", ({ phase }) => phase === "countdown");
  const later = await game.shows("the start", ({ raceSeconds }) => raceSeconds > 1);
  ok(Math.hypot(later.x - first.x, later.z - first.z) < 1, "the boat moved by itself");
  return later;
}

Deno.test("keys drive the boat to the results, race again and leave", async () => {
  using course = Folder.course(SIDESTEP);
  await using desktop = await Xvfb.start(SIZE);
  const options = ["--course", course.path, "--bots", "0", "--seed", "7"];
  await using game = new Game(desktop, options, PROMPTLY);
  const grid = await waitsOnTheGrid(game);
  const before = await desktop.screenshot();

  // Neither means anything to someone who is driving.
  await desktop.xdotool("key", "q", "Return", "keydown", "Up");
  await game.shows("the boat under way", ({ z }) => z < grid.z - 20);
  const phases = game.frames.map(({ phase }) => phase);
  ok(phases.lastIndexOf("countdown") < phases.indexOf("racing"), "the race was restarted");
  await game.shows(
    "the results",
    ({ phase, status }) => phase === "over" && status === "disqualified",
  );
  ok(changedShare(before, await desktop.screenshot(), 24) > 0.2);

  await desktop.xdotool("keyup", "Up", "key", "Return");
  const again = await game.shows("another countdown", ({ phase }) => phase === "countdown");
  ok(Math.hypot(again.x - grid.x, again.z - grid.z) < 1);
  await desktop.xdotool("key", "Escape", "q");
  match(await game.exitsCleanly(), /^1 +You .* unfinished.*\n\npond, seed 8,/m);
});

Deno.test("a pad steers, pauses, resumes and restarts", async () => {
  using course = Folder.course(SIDESTEP);
  await using desktop = await Xvfb.start(SIZE);
  await using game = new Game(desktop, [
    "--course",
    course.path,
    "--bots",
    "0",
    "--seed",
    "7",
    "--json",
  ], { pad: true });
  const { program } = game;
  await game.shows("the countdown", ({ seconds }) => seconds > 0.5);

  await program.send("start 1", "start 0");
  const paused = await game.shows("the pause card", ({ paused }) => paused);
  equal(paused.family, "xbox");
  await program.send("a 1", "a 0");
  const resumed = await game.shows("the race resumed", ({ paused }) => !paused);
  ok(resumed.seconds > 0.5, "the race was restarted");

  const grid = await waitsOnTheGrid(game);
  const before = await desktop.screenshot();
  await program.send("rightTrigger 1");
  const straight = await game.shows("the boat under way", ({ z }) => z < grid.z - 25);
  ok(changedShare(before, await desktop.screenshot(), 24) > 0.2);
  await program.send("leftX -1");
  await game.shows("a turn to the left", ({ x }) => x < straight.x - 10);

  await program.send("unplug");
  await game.shows("a pause for the lost pad", ({ paused }) => paused);
  await program.send("plug");
  await program.waitFor("a restart", async () => {
    await program.send("x 1", "x 0");
    return (await game.showsMore(2)).phase === "countdown";
  });
  await program.send("start 1", "start 0", "back 1", "back 0");
  equal(JSON.parse(await game.exitsCleanly()).seed, 8);
});

Deno.test("a pad's rescue and throttle neither leave nor race again just after the end", async () => {
  using course = Folder.course(SIDESTEP);
  await using desktop = await Xvfb.start(SIZE);
  const options = ["--course", course.path, "--bots", "0", "--seed", "7"];
  await using game = new Game(desktop, options, {
    pad: true,
    aids: ["stopped_clock", "short_countdown"],
  });
  await game.shows("the countdown", () => true);
  await game.program.send("a 1");
  await game.shows("the results", ({ phase }) => phase === "over");
  await game.program.send("a 0", "back 1", "back 0", "a 1", "a 0", "start 1", "start 0");
  const { phase } = await game.shows("the last press", ({ paused }) => paused);
  equal(phase, "over");
  await game.program.send("back 1", "back 0");
  match(await game.exitsCleanly(), /seed 7,/);
});

Deno.test("a player who is out watches the others, and can leave without waiting", async () => {
  using course = Folder.course(SIDESTEP);
  await using desktop = await Xvfb.start(SIZE);
  const options = ["--bots", "2", "--laps", "9", "--seed", "1", "--json"];
  await using game = new Game(desktop, ["--course", course.path, ...options], PROMPTLY);
  await game.shows("the countdown", ({ phase }) => phase === "countdown");
  await desktop.xdotool("keydown", "w");
  await game.shows("a disqualification", ({ status }) => status === "disqualified");
  await desktop.xdotool("keyup", "w", "key", "Right");
  await game.shows("a rival", ({ watched }) => watched > 0);
  await desktop.xdotool("key", "q");
  const { racers } = JSON.parse(await game.exitsCleanly());
  deepEqual(racers.map(({ status }) => status), ["unfinished", "unfinished", "disqualified"]);
  equal(racers[2].missedGates, 3);
});

Deno.test("keys fire rockets and change camera, and the race's replay verifies", async () => {
  using course = Folder.course(JSON.stringify({ ...JSON.parse(SIDESTEP), crates: CRATES }));
  await using desktop = await Xvfb.start(SIZE);
  const file = join(course.path, "race.spindrift");
  const others = ITEM_NAMES.filter((name) => name !== "triple-rockets").join();
  const options = ["--bots", "0", "--without", others, "--record", file, "--json"];
  await using game = new Game(desktop, ["--course", course.path, ...options], PROMPTLY);
  await game.shows("the countdown", () => true);
  await desktop.xdotool("key", "c", "F3");
  await game.shows(
    "the overlay",
    ({ debug, texts }) => debug?.drawCalls && texts.includes("Near camera"),
  );

  await game.program.waitFor("a crate", async () => {
    await desktop.xdotool("keydown", "Up", "sleep", "0.1", "keyup", "Up");
    return (await game.showsMore(1)).item;
  });
  await game.program.waitFor("a rocket", async () => {
    await desktop.xdotool("key", "e");
    return ((await game.showsMore(2)).item?.count ?? 0) < 3;
  });
  await desktop.xdotool("key", "Escape", "q");
  const result = JSON.parse(await game.exitsCleanly());
  ok(result.racers[0].itemsUsed > 0);
  deepEqual(await json(["replay", file, "--verify"]), result);
});
