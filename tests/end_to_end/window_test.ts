// The real game in its window: starting, pausing, resizing and stopping.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { loadCourse } from "../../src/course/mod.ts";
import { Match } from "../../src/match/mod.ts";
import { changedShare, pixelAt, POND, raceSetup, Weston, Xvfb } from "../support/mod.ts";
import { Game, SIZE } from "./game.ts";

Deno.test("play --json gives the match's own result, however it is paused and resized", async () => {
  await using desktop = await Xvfb.start({ width: 640, height: 360 });
  const options = ["--autopilot", "--bots", "1", "--seed", "3", "--json"];
  options.push("--vehicle", "skipjack", "--skill", "expert", "--items", "off");
  await using game = new Game(desktop, ["--course", POND, ...options]);
  await game.shows("the race", ({ phase }) => phase === "racing");

  await desktop.xdotool("key", "Escape");
  await game.shows("the pause card", ({ paused }) => paused);
  const still = await game.program.waitFor("the race to stop", async () => {
    const { seconds } = await game.showsMore(1);
    return (await game.showsMore(5)).seconds === seconds && seconds;
  }) as number;
  const picture = await desktop.screenshot();
  equal((await game.showsMore(5)).seconds, still);
  await game.program.waitFor("a still picture", async () => {
    const before = await desktop.screenshot();
    await game.showsMore(5);
    return changedShare(before, await desktop.screenshot()) === 0;
  });
  await desktop.xdotool("key", "Escape");
  await game.shows("the race again", ({ seconds }) => seconds > still + 0.1);

  deepEqual(pixelAt(picture, 639, 359), [0, 0, 0]);
  const id = await desktop.windowOf(game.program) as string;
  await desktop.xdotool("windowmove", id, "0", "0", "windowsize", id, "640", "360");
  await game.shows("a larger frame", ({ width, height }) => width === 640 && height === 360);
  await game.program.waitFor("sea in the corner", async () => {
    return pixelAt(await desktop.screenshot(), 639, 359).some((channel) => channel > 0);
  });

  const expected = new Match(raceSetup({ seed: 3, bots: 1 }), loadCourse(POND).track).runToEnd();
  deepEqual(expected.racers.map(({ status }) => status), ["finished", "finished"]);
  deepEqual(JSON.parse(await game.exitsCleanly()), expected);
});

Deno.test("--quit-after 0 shows one frame of a built-in course", async () => {
  await using desktop = await Xvfb.start(SIZE);
  await using game = new Game(desktop, ["--quit-after", "0", "--json"]);
  equal(JSON.parse(await game.exitsCleanly()).seconds, 0);
  deepEqual(game.frames.map(({ phase, width }) => [phase, width]), [["countdown", SIZE.width]]);
});

Deno.test("--quit-after leaves a race that has not ended", async () => {
  await using desktop = await Xvfb.start(SIZE);
  await using game = new Game(desktop, ["--course", POND, "--quit-after", "0.5", "--laps", "99"]);
  match(await game.exitsCleanly(), /You .* unfinished/);
  ok(game.frames.length > 1);
});

Deno.test("losing the focus pauses, and Ctrl-C in the terminal leaves cleanly", async () => {
  await using desktop = await Xvfb.start(SIZE);
  await using game = new Game(desktop, ["--course", POND]);
  await game.shows("the countdown", ({ seconds, paused }) => seconds > 0 && !paused);
  const id = await desktop.windowOf(game.program) as string;
  await desktop.xdotool("windowfocus", "--sync", id);
  await desktop.xdotool("search", "--maxdepth", "0", "--name", "", "windowfocus");
  await game.shows("the pause card", ({ paused }) => paused);
  game.program.stop("SIGINT");
  match(await game.exitsCleanly(), /You .* unfinished/);
});

Deno.test("a window wider than the GPU can draw gets the widest frame that it can", async () => {
  await using desktop = await Xvfb.start(SIZE);
  await using game = new Game(desktop, ["--course", POND]);
  await game.shows("the countdown", () => true);
  await desktop.xdotool(
    "windowsize",
    await desktop.windowOf(game.program) as string,
    "17000",
    "180",
  );
  ok((await game.shows("a wide frame", ({ width }) => width > SIZE.width)).width < 17000);
  game.program.stop();
  await game.exitsCleanly();
});

Deno.test("it runs under Wayland, where Ctrl-C in the window leaves", async () => {
  await using desktop = await Weston.start(SIZE);
  await using game = new Game(desktop, ["--course", POND, "--fullscreen"]);
  await game.shows("the countdown", ({ seconds }) => seconds > 0.5);
  const before = await desktop.screenshot();
  await game.program.waitFor("the picture to change", async () => {
    return changedShare(before, await desktop.screenshot(), 24) > 0.2;
  });
  await desktop.xdotool("key", "ctrl+c");
  match(await game.exitsCleanly(), /You .* unfinished/);
});
