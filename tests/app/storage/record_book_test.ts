import { deepEqual, equal, match, rejects, throws } from "node:assert/strict";
import { join } from "node:path";
import { RecordBook } from "../../../src/app/storage/mod.ts";
import { RULES_VERSION } from "../../../src/game/mod.ts";
import { Folder } from "../../support/mod.ts";
import { filesIn, KEY, run } from "./runs.ts";

/** Saved by the first release. Every later one must open it as it is. */
const VERSION_1 = Deno.readTextFileSync(new URL("fixtures/records.json", import.meta.url));

const read = (folder: Folder, name = "records.json") =>
  Deno.readTextFileSync(join(folder.path, name));

function tablesIn(text: string) {
  using folder = new Folder().write("records.json", text);
  const book = new RecordBook(folder.path);
  const tables = book.all();
  deepEqual(book.takeNotices(), []);
  return tables;
}

Deno.test("a records file of version 1 opens whole", () => {
  const lines = tablesIn(VERSION_1).flatMap(({ course, playHash, mode, laps, entries }) =>
    entries.map(({ place, name, vehicle, seconds, date, rules }) =>
      [course, playHash, mode, laps, place, name, vehicle, seconds, date, rules].join(" ")
    )
  );
  deepEqual(lines, [
    "coral-bay 5d0c9a1e7b3f2c48 race 3 1 Zoë wasp 158.317 2027-01-04 1",
    "coral-bay 5d0c9a1e7b3f2c48 race 3 2 Ada walrus 161 2027-01-02 1",
    "pond 0123456789abcdef trial 1 1 海 skipjack 11.25 2027-01-03 1",
  ]);
});

Deno.test("comments, trailing commas, a byte order mark and CRLF read the same", () => {
  const edited = `\ufeff// Mine\n${VERSION_1}`.replaceAll('"rules": 1', '"rules": 1, /* ok */');
  deepEqual(tablesIn(edited.replaceAll("\n", "\r\n")), tablesIn(VERSION_1));
});

Deno.test("numbers in quotes, stray spaces and a missing date are understood", () => {
  const typed = VERSION_1.replace(/: ([\d.]{3,}|3)/g, ': "$1"').replace('"Ada"', '" Ada\\t"');
  deepEqual(tablesIn(typed), tablesIn(VERSION_1));
  equal(tablesIn(VERSION_1.replace(/"date".*/, ""))[0].entries[0].date, "");
});

Deno.test("each key has a top ten, and says where the new entry is", async () => {
  using folder = new Folder();
  const book = new RecordBook(join(folder.path, "not-yet-made"));
  deepEqual(book.table(KEY), []);
  for (let seconds = 69; seconds >= 60; seconds--) {
    deepEqual((await book.add(KEY, [run(seconds)])).newIndices, [0]);
  }
  deepEqual((await book.add(KEY, [run(69)])).newIndices, []);
  const { entries, newIndices } = await book.add(KEY, [run(62, { name: "Bo" })]);
  deepEqual([newIndices, entries[3].name, entries[3].place], [[3], "Bo", 4]);
  deepEqual(entries.map(({ seconds }) => seconds), [60, 61, 62, 62, 63, 64, 65, 66, 67, 68]);
  deepEqual(book.table(KEY), entries);
  for (const other of [{ course: "bay" }, { playHash: "0" }, { mode: "trial" }, { laps: 1 }]) {
    deepEqual(book.table({ ...KEY, ...other }), []);
  }
});

Deno.test("times under earlier rules stay, marked, in a top ten of their own", async () => {
  using folder = new Folder();
  const book = new RecordBook(folder.path);
  await Promise.all(
    Array.from({ length: 11 }, (_, index) => [
      book.add(KEY, [run(10 + index, { rules: RULES_VERSION - 1 })]),
      book.add(KEY, [run(50 + index)]),
    ]).flat(),
  );
  const ten = (from: number, earlier: boolean) =>
    Array.from({ length: 10 }, (_, index) => [index + 1, from + index, earlier]);
  deepEqual(
    book.table(KEY).map(({ place, seconds, earlierRules }) => [place, seconds, earlierRules]),
    [...ten(50, false), ...ten(10, true)],
  );
});

Deno.test("fields that this version does not know survive a save", async () => {
  const grown = VERSION_1.replace(/"(version|laps|rules)"/g, '"note": "mine", $&');
  using folder = new Folder().write("records.json", grown);
  await new RecordBook(folder.path).add(KEY, [run(60)]);
  equal(read(folder).match(/"note": "mine"/g)!.length, 6);
});

Deno.test("a damaged file is named and set aside, never overwritten", async () => {
  using folder = new Folder();
  const book = new RecordBook(folder.path);
  const damaged = [VERSION_1.slice(0, 200), "", VERSION_1.replace("161", '"2:41"'), "[]"];
  for (const [index, text] of damaged.entries()) {
    folder.write("records.json", text);
    if (index % 2) deepEqual(book.all(), []);
    else equal((await book.add(KEY, [run(60)])).entries.length, 1);
    match(book.takeNotices().join(), /records\.json, line \d+: .*\n.*set aside as .*damaged-\d/);
  }
  deepEqual(filesIn(folder.path).map((name) => read(folder, name)), damaged);
});

Deno.test("a file from a newer version is refused and left alone", async () => {
  const newer = '{ "version": 2, "leagues": [] }';
  using folder = new Folder().write("records.json", newer);
  const book = new RecordBook(folder.path);
  throws(() => book.all(), /^Failure: .*records\.json .* needs a newer Spindrift/);
  await rejects(book.add(KEY, [run(60)]), /needs a newer Spindrift/);
  deepEqual(filesIn(folder.path).map((name) => read(folder, name)), [newer]);
});

Deno.test("the runs of one race are placed together", async () => {
  using folder = new Folder();
  const book = new RecordBook(folder.path);
  await book.add(KEY, [60, 61, 62, 63, 64, 65, 66, 67, 68].map((seconds) => run(seconds)));
  const runs = [run(69, { name: "Cy" }), run(62.5, { name: "Bo" }), run(59, { name: "Di" })];
  const { entries, newIndices } = await book.add(KEY, runs);
  deepEqual(newIndices.map((index) => [index, entries[index].name]), [[0, "Di"], [4, "Bo"]]);
});
