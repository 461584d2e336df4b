// What each command prints when it works. None of these has a display.

import { deepEqual, equal, match, notEqual, ok } from "node:assert/strict";
import { join } from "node:path";
import { decode } from "fast-png";
import { QUALITIES } from "../../src/cli/options.ts";
import { TIERS } from "../../src/render/mod.ts";
import { changedShare, Folder, type Picture, POND, Xvfb } from "../support/mod.ts";
import { NO_GPU, NO_SDL, spindrift, succeeds } from "./spindrift.ts";

const SHORT = ["--course", POND, "--laps", "1"];

Deno.test("simulate --json gives a match's result, with neither SDL nor a GPU", async () => {
  const args = ["simulate", ...SHORT, "--bots", "3", "--seed", "5", "--json"];
  const { racers, seconds, hash, ...rest } = JSON.parse(
    await succeeds(args, { ...NO_SDL, ...NO_GPU }),
  );
  deepEqual(rest, { mode: "race", course: "pond", seed: 5 });
  match(hash, /^[\da-f]{16}$/);
  deepEqual(racers.map(({ place }) => place), [1, 2, 3]);
  racers.forEach(({ name, status, time, missedGates, rescues }, index) => {
    match(name, /^\w+$/);
    equal(status, "finished");
    ok(time > (racers[index - 1]?.time ?? 0) && time < seconds);
    ok(Number.isInteger(missedGates) && Number.isInteger(rescues));
  });
});

Deno.test("a table ends with the random seed that repeats its race", async () => {
  const table = await succeeds(["simulate", ...SHORT]);
  match(table, /^Place +Name +Vehicle +Time.*\n(\d .*\n){8}\npond, seed \d+, hash \w+\n$/);
  const seed = Number(/seed (\d+)/.exec(table)![1]);
  equal(await succeeds(["simulate", ...SHORT, "--seed", `${seed}`]), table);
  const other = await succeeds(["simulate", ...SHORT, "--seed", `${seed >>> 1 ^ 1}`]);
  notEqual(other.slice(-17), table.slice(-17));
});

Deno.test("names match in any letter case", async () => {
  const args = "Simulate --course CORAL-Bay --mode RACE --skill Expert --laps 1 --bots 1 --json";
  const { mode, course } = JSON.parse(await succeeds(args.split(" ")));
  deepEqual([mode, course], ["race", "coral-bay"]);
});

Deno.test("courses lists each course with its modes", async () => {
  const list = JSON.parse(await succeeds(["courses", "--json"]));
  deepEqual(list.find(({ name }) => name === "coral-bay").modes, [
    "race",
    "trial",
    "elimination",
    "cup",
  ]);
  match(
    await succeeds(["courses"]),
    /^Name (.*\n)+coral-bay +Coral Bay +\d+ m +race, trial, elimination, cup\n/,
  );
});

Deno.test("photo pictures the moment asked for, without SDL", async () => {
  using folder = new Folder();
  const take = async (at: string) => {
    const file = join(folder.path, "race.png");
    const options = ["--at", at, "--size", "330x190", "--quality", "LOW", "--vehicle", "Wasp"];
    const args = ["photo", file, ...SHORT, ...options, "--seed", "1", "--json"];
    equal(JSON.parse(await succeeds(args, NO_SDL)).file, file);
    return decode(Deno.readFileSync(file)) as Picture;
  };
  const [grid, race] = [await take("0"), await take("7.5")];
  deepEqual([race.width, race.height], [330, 190]);
  ok(changedShare(grid, race, 24) > 0.2);
  deepEqual([...Deno.readDirSync(folder.path)].map(({ name }) => name), ["race.png"]);
});

Deno.test("doctor passes a machine that has everything", async () => {
  await using desktop = await Xvfb.start();
  const report = await succeeds(["doctor"], desktop.env);
  for (const part of ["SDL", "Display", "GPU", "Pads"]) match(report, RegExp(`^${part} +ok`, "m"));
});

Deno.test("doctor says how to mend each thing that is missing", async () => {
  const { status, stdout } = await spindrift(["doctor", "--json"], { ...NO_SDL, ...NO_GPU });
  const problem = (part: string) => JSON.parse(stdout).find(({ name, ok }) => name === part && !ok);
  match(problem("SDL").detail, /libsdl2/);
  match(problem("GPU").detail, /mesa-vulkan-drivers/);
  equal(problem("Courses"), undefined);
  equal(status, 1);
});

Deno.test("help and the version are output, not errors", async () => {
  match(await succeeds(["--help"]), /play.*simulate.*photo.*replay.*records.*courses.*doctor/s);
  match(await succeeds(["photo", "-h"]), /--at <seconds>/);
  match(await succeeds(["--version"]), /^\d+\.\d+\.\d+\n$/);
});

Deno.test("--quality offers every tier of the renderer", () => {
  deepEqual([...QUALITIES], Object.keys(TIERS));
});
