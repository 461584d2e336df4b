// The replay viewer in the real window.

import { deepEqual, equal, ok } from "node:assert/strict";
import { join } from "node:path";
import { json } from "../cli/spindrift.ts";
import { Folder, POND, Xvfb } from "../support/mod.ts";
import { Game, SIZE } from "./game.ts";

Deno.test("a replay pauses, seeks, changes speed, racer and camera, and stops at its end", async () => {
  using folder = new Folder();
  const file = join(folder.path, "race.spindrift");
  const { hash } = await json(["simulate", "--course", POND, "--bots", "3", "--record", file]);
  await using desktop = await Xvfb.start(SIZE);
  await using game = new Game(desktop, [file], { command: "replay" });
  const press = async (keys: string, isIt) => {
    await desktop.xdotool("key", ...keys.split(" "));
    return await game.shows(`the answer to ${keys}`, (frame) => isIt(frame.replay, frame));
  };
  const { watched } = await game.shows("it playing", ({ seconds }) => seconds > 0);

  await press("space", (_, { paused }) => paused);
  await press("Left Left Left Left", ({ seconds }) => seconds === 0);
  await press("Right Right", ({ seconds }) => seconds === 10);
  await press("Left", ({ seconds }) => seconds === 5);
  await press("Down Down Down Tab", ({ speed }, now) => speed === 0.25 && now.watched !== watched);
  await press("c c c", ({ camera }) => camera === "Trackside");
  const sought = await press("Right", ({ seconds }) => seconds === 6.25);
  deepEqual([sought.replay.camera, sought.watched], ["Trackside", (watched + 1) % 3]);

  await press("Up Up Up Up Up Up space", ({ speed }, { paused }) => speed === 8 && !paused);
  const { replay, phase } = await game.shows("the end", ({ paused }) => paused);
  equal(replay.seconds, replay.totalSeconds);
  equal(phase, "over");
  await press("Down Down Down space", ({ seconds }) => seconds < replay.seconds / 2);
  await desktop.xdotool("key", "q");
  ok((await game.exitsCleanly()).includes(hash));
});
