import { deepEqual, equal, match } from "node:assert/strict";
import { RecordBook, recordKey } from "../../../src/app/storage/mod.ts";
import { FINE_DAY, RULES_VERSION } from "../../../src/game/mod.ts";
import { fails, spindrift, succeeds } from "../../cli/spindrift.ts";
import { Home, KEY, ON_LINUX, run } from "./runs.ts";

Deno.test("records prints the tables for people and for programs", ON_LINUX, async () => {
  using home = new Home();
  match(await succeeds(["records"], home.env), /^No records yet/);
  const book = new RecordBook(home.data);
  await book.add(KEY, [run(65.5)]);
  await book.add(KEY, [run(61, { name: "Bo", rules: RULES_VERSION - 1 })]);
  const [, ada, bo] = (await succeeds(["records"], home.env)).split("\n");
  match(ada, /^pond +race +3 +1 +Ada +wasp +1:05\.50* +2027-01-04$/);
  match(bo, / 1 +Bo .* earlier version$/);
  deepEqual(JSON.parse(await succeeds(["records", "--json"], home.env)), book.all());
});

Deno.test("records names a damaged file, and refuses a newer one", ON_LINUX, async () => {
  using home = new Home();
  Deno.mkdirSync(home.data);
  home.write("spindrift/records.json", "{");
  const { stdout, stderr } = await spindrift(["records", "--json"], home.env);
  equal(stdout, "[]\n");
  match(stderr, /records\.json, line 1: .*\n.*records\.damaged-1\.json/);
  home.write("spindrift/records.json", '{ "version": 2 }');
  await fails(spindrift(["records"], home.env), 1, /needs a newer Spindrift/);
});

Deno.test("records are kept apart, and named, by direction and by sea", ON_LINUX, async () => {
  using home = new Home();
  const book = new RecordBook(home.data);
  const course = { name: "pond", kind: "sea", playHash: KEY.playHash, usual: FINE_DAY };
  const races = [{}, { weather: "snow", time: "night" }, { weather: "rain" }, {
    weather: "storm",
    direction: "reverse",
  }];
  for (const [index, asked] of races.entries()) {
    await book.add(recordKey(course, { ...KEY, ...asked }), [run(60 + index)]);
  }
  equal(book.table(KEY).length, 2);
  const [, ...rows] = (await succeeds(["records"], home.env)).trim().split("\n");
  deepEqual(rows.map((row) => row.split("  ")[0]), [
    "pond",
    "pond",
    "pond, rain",
    "pond, reverse, storm",
  ]);
});
