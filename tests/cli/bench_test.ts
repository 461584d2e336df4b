import { deepEqual, equal, match, ok } from "node:assert/strict";
import { LEAN_V8 } from "../../src/memory/mod.ts";
import { Program, Xvfb } from "../support/mod.ts";
import { fails, NO_GPU, NO_SDL, outcomeOf, spindrift } from "./spindrift.ts";

const BRIEFLY = "--seconds 0 --frames 2 --from 0 --quality low --size 320x180".split(" ");

Deno.test("with no display, bench measures everything, and uses no socket and no saved file", async () => {
  const home = Deno.makeTempDirSync();
  // The game would set these aside, or complain of them.
  const files = ["records.json", "settings.json"];
  Deno.mkdirSync(`${home}/spindrift`);
  for (const file of files) Deno.writeTextFileSync(`${home}/spindrift/${file}`, "{ damaged");
  const args = [...BRIEFLY, "--course", "Fish-Quay", "--views", "8", "--json"];
  // With those flags given it does not restart, which would need every permission.
  const env = { XDG_DATA_HOME: home, XDG_CONFIG_HOME: home, TMPDIR: home, DENO_V8_FLAGS: LEAN_V8 };
  const { status, stdout, stderr } = await outcomeOf(
    Program.deno(["--deny-net", "main.ts", "bench", ...args], env),
  );
  const left = [home, `${home}/spindrift`].map((folder) =>
    [...Deno.readDirSync(folder)].map(({ name }) => name).sort()
  );
  Deno.removeSync(home, { recursive: true });
  equal(status, 0, stderr);
  deepEqual(left, [["spindrift"], files]);
  for (const line of stderr.trimEnd().split("\n")) match(line, /^\[[#-]+\] +\d+% /);
  match(stderr, /1\/\d+, about \d+ s left: ticks heist fish-quay 4 racers/);

  const { setting, isComplete, results } = JSON.parse(stdout);
  deepEqual([isComplete, setting.isOffscreen, setting.width], [true, true, 320]);
  const byMeasure = Object.groupBy(results, ({ measure }) => measure);
  deepEqual(Object.keys(byMeasure), ["frames", "ticks", "rollback", "loading", "seeking", "menus"]);
  const [{ mode, course, quality, views, samples, worstPercent }] = byMeasure.frames;
  deepEqual(
    [mode, course, quality, views, samples, worstPercent],
    ["heist", "fish-quay", "low", 4, 2, null],
  );
  ok(byMeasure.menus.some(({ menu }) => menu === "highscores"));
  for (const { median, worst } of results) ok(median > 0 && worst >= median);
});

Deno.test("with a display, bench draws in a window, and says when frames were too few", async () => {
  await using desktop = await Xvfb.start();
  const only = "--only frames --mode trial --course coral-bay --views 1".split(" ");
  const { status, stdout, stderr } = await spindrift(["bench", ...BRIEFLY, ...only], desktop.env);
  equal(status, 0, stderr);
  match(stdout, /^Measure +Of +Course +With +Samples +Median +Worst 1% +Worst +Main thread\n/);
  match(stdout, /^frames +trial +coral-bay +low, 1 view +2 +[\d.]+ ms +- /m);
  match(stdout, /320x180 in a window.*\n.*--frames 100/);
});

Deno.test("a bench that is interrupted prints what it has, and ticks need no GPU", async () => {
  await using bench = Program.deno(
    ["main.ts", "bench", "--only", "ticks", "--json"],
    { ...NO_GPU, ...NO_SDL },
  );
  await bench.waitFor("the second measurement", () => bench.stderr.includes(" 2/"));
  equal(await bench.stop("SIGINT"), 1);
  const { isComplete, setting, results } = JSON.parse(bench.stdout);
  deepEqual([isComplete, setting], [false, null]);
  match(bench.stderr, new RegExp(`warning: Stopped after ${results.length} of \\d+ measurements`));
  ok(results[0].samples > 0);
});

Deno.test("bench refuses what it cannot time before it times anything", async () => {
  await fails(spindrift(["bench", "--course", "coral-bay", "--course", "nowhere"]), 2, /nowhere/);
  await fails(spindrift(["bench", "--course", "fish-quay", "--mode", "race"]), 2, /suits heist/);
  await fails(spindrift(["bench", "--views", "1,9"]), 2, /from 1 to 8/);
});
