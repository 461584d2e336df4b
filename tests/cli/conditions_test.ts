// Weather, time and direction on the command line.

import { deepEqual, equal, notEqual } from "node:assert/strict";
import { join } from "node:path";
import { Replay } from "../../src/match/mod.ts";
import { Folder, POND, pondWith } from "../support/mod.ts";
import { fails, json, spindrift } from "./spindrift.ts";

const SHORT = ["--seed", "1", "--laps", "1", "--bots", "2"];
const simulate = (course: string, line: string, ...more: string[]) =>
  json(["simulate", "--course", course, ...SHORT, ...line.split(" "), ...more]);

Deno.test("a course has its usual weather unless --weather says otherwise", async () => {
  using stormy = Folder.course(pondWith({ weather: "storm" }));
  const [usual, asked, calmed] = await Promise.all([
    simulate(stormy.path, "--time night"),
    simulate(POND, "--weather STORM"),
    simulate(stormy.path, "--weather clear"),
  ]);
  equal(usual.hash, asked.hash);
  notEqual(usual.hash, calmed.hash);
  await fails(spindrift(["simulate", "--weather", "fog"]), 2, /clear, cloudy, rain, storm, snow/);
});

Deno.test("every race of a cup is run in the chosen conditions", async () => {
  using folder = new Folder();
  const line = "--mode cup --reverse --weather rain --time dawn --record";
  await simulate(POND, line, join(folder.path, "cup.spindrift"));
  for (const race of [1, 4]) {
    const replay = Replay.open(join(folder.path, `cup-${race}.spindrift`));
    deepEqual(replay.conditions, { weather: "rain", time: "dawn", direction: "reverse" });
    equal(replay.verify().racers[0].status, "finished");
  }
});

Deno.test("a rival brings its direction, and a ghost its sea", async () => {
  using folder = new Folder();
  const [back, ahead, again] = ["a", "b", "c"].map((name) => join(folder.path, name));
  await simulate(POND, "--reverse --weather storm --record", back);
  await simulate(POND, "--record", ahead);
  await simulate(POND, "--rival", back, "--record", again);
  deepEqual(Replay.open(again).conditions, { weather: "clear", time: "day", direction: "reverse" });
  await fails(spindrift(["simulate", "--rival", ahead, "--reverse"]), 2, /Leave out --reverse/);
  const photo = ["photo", join(folder.path, "ghost.png"), "--ghost", back, "--weather", "snow"];
  await fails(spindrift(photo), 2, /weather was storm.*Leave out --weather/);
});
