// The modes, and the options that shape a match.

import { deepEqual, equal, match, ok } from "node:assert/strict";
import { join } from "node:path";
import { ITEM_NAMES } from "../../src/game/mod.ts";
import { Replay } from "../../src/match/mod.ts";
import { Folder, POND, pondWith } from "../support/mod.ts";
import { fails, json, spindrift, succeeds } from "./spindrift.ts";

const simulate = (line: string, ...more: string[]) =>
  json(["simulate", "--course", POND, "--seed", "1", "--laps", "1", ...line.split(" "), ...more]);
const total = (racers, field) => racers.reduce((sum, racer) => sum + racer[field], 0);

Deno.test("a time trial has one racer, and a race up to 24", async () => {
  const { mode, racers } = await simulate("--mode trial");
  deepEqual([mode, racers.map(({ status }) => status)], ["trial", ["finished"]]);
  equal(new Set((await simulate("--bots 24")).racers.map(({ name }) => name)).size, 24);
});

Deno.test("elimination leaves two to finish", async () => {
  const { racers } = await simulate("--mode elimination --bots 4 --laps 3");
  deepEqual(racers.map(({ status }) => status).join(), "finished,finished,eliminated,eliminated");
});

Deno.test("a cup is four races for points, each with its own replay", async () => {
  using folder = new Folder();
  const file = join(folder.write("cup-2.spindrift", "precious").path, "cup.spindrift");
  const { mode, racers, races } = await simulate("--mode cup --bots 2 --record", file);
  deepEqual([mode, total(racers, "points")], ["cup", 4 * (12 + 9)]);
  deepEqual(races.slice(0, 2).map(({ course }) => course), ["pond", "coral-bay"]);
  const saved = [1, 3, 4, 5].map((race) => Replay.open(join(folder.path, `cup-${race}.spindrift`)));
  deepEqual(saved.map(({ result }) => result), races);
  equal(Deno.readTextFileSync(join(folder.path, "cup-2.spindrift")), "precious");
});

Deno.test("power-ups are on unless --items or --without leaves them out", async () => {
  using folder = new Folder();
  const file = join(folder.path, "race.spindrift");
  const race = (line, ...more) => simulate(`--course coral-bay --bots 3 ${line}`, ...more);
  ok(total((await race("--without MINE,jump --record", file)).racers, "itemsUsed") > 0);
  const left = ITEM_NAMES.filter((name) => name !== "mine" && name !== "jump");
  deepEqual(Replay.open(file).setup.items, left);
  equal(total((await race("--items off")).racers, "itemsUsed"), 0);
});

Deno.test("--skill sets the bots' pace", async () => {
  const time = async (skill) =>
    (await simulate(`--course coral-bay --mode trial --skill ${skill}`)).racers[0].time;
  ok(await time("expert") < await time("novice"));
});

Deno.test("a replay verifies, and gives a rival or a ghost on its own course alone", async () => {
  using course = Folder.course(pondWith({ sea: { swell: 0.2, heading: 0 } }));
  const file = join(course.path, "race.spindrift");
  const result = await simulate("--bots 3 --record", file);
  deepEqual(await json(["replay", file, "--verify"]), result);

  const [{ name, vehicle }] = result.racers;
  const again = await json(["simulate", "--rival", file, "--bots", "1", "--laps", "1"]);
  const [rival] = again.racers;
  deepEqual(
    [again.course, rival.name, rival.vehicle, rival.status],
    ["pond", name, vehicle, "finished"],
  );
  for (const args of [["simulate", "--rival", file], ["play", "--ghost", file]]) {
    await fails(spindrift([...args, "--course", course.path]), 2, /not raced on this pond/);
  }
});

Deno.test("records prints what was kept, and sets a damaged file aside", async () => {
  match(await succeeds(["records"]), /^No records yet/);
  using data = new Folder("spindrift");
  const env = { XDG_DATA_HOME: join(data.path, "..") };
  data.write("records.json", Deno.readFileSync("tests/app/storage/fixtures/records.json"));
  const [{ course, entries: [{ name }] }] = await json(["records"], env);
  match(await succeeds(["records"], env), RegExp(`^Course .*\n${course} .* 1 +${name} `));

  data.write("records.json", "{oops");
  match((await spindrift(["records"], env)).stderr, /records\.json.*\n.*set aside/);
  equal(Deno.readTextFileSync(join(data.path, "records.damaged-1.json")), "{oops");
});
