// Real processes that are killed, run out of room, or save at the same time.

import { deepEqual, equal, match, rejects } from "node:assert/strict";
import { join } from "node:path";
import { RecordBook, replaceFile, saveLastReplay } from "../../../src/app/storage/mod.ts";
import { Folder, Program, runTool } from "../../support/mod.ts";
import { filesIn, Home, KEY, ON_LINUX, run } from "./runs.ts";

const SAVER = "tests/app/storage/saver.ts";

Deno.test("a kill in mid-save leaves the old file whole, and no litter", ON_LINUX, async () => {
  using home = new Home();
  const book = new RecordBook(home.data);
  await book.add(KEY, [run(60)]);
  for (let kills = 0; kills < 2; kills++) {
    await using saver = Program.deno([SAVER, "killed"], home.env);
    equal(await saver.finished(), 137, saver.stderr);
    deepEqual(book.table(KEY).map(({ seconds }) => seconds), [60]);
    equal(filesIn(home.data).length, 2);
  }
  await book.add(KEY, [run(50)]);
  deepEqual(filesIn(home.data), ["records.json"]);
});

Deno.test("a write error in mid-save leaves the old file whole", ON_LINUX, async () => {
  using home = new Home();
  const old = new Uint8Array([1, 2, 3]);
  const path = await saveLastReplay(old, home.data);
  const limited = `trap "" XFSZ; ulimit -f 16000; exec "$0" run -A ${SAVER} large`;
  const said = await runTool("sh", ["-c", limited, Deno.execPath()], home.env);
  match(said, /^Failure: Cannot write .*replays\/last\.spindrift: file too large/);
  deepEqual(Deno.readFileSync(path), old);
  deepEqual(filesIn(join(home.data, "replays")), ["last.spindrift"]);
});

Deno.test("copies of the game that save at once lose no record", ON_LINUX, async () => {
  using home = new Home();
  await using copies = new AsyncDisposableStack();
  const names = ["Ada", "Bo", "Cy"];
  const savers = names.map((name) => copies.use(Program.deno([SAVER, "records", name], home.env)));
  for (const saver of savers) await saver.waitFor("it to be ready", () => saver.lines.length);
  await Promise.all(savers.map((saver) => saver.send("")));
  for (const saver of savers) equal(await saver.finished(), 0, saver.stderr);
  const tables = new RecordBook(home.data).all();
  deepEqual(
    tables.map(({ entries }) => entries.map(({ name }) => name).sort()),
    Array(20).fill(names),
  );
});

Deno.test("a place that cannot be written is named", async () => {
  using folder = new Folder().write("file", "");
  const bytes = new Uint8Array(1);
  await rejects(
    replaceFile(join(folder.path, "no/a.png"), bytes),
    /^Failure: Cannot write .*a\.png.*Choose another place/,
  );
  await rejects(
    saveLastReplay(bytes, join(folder.path, "file")),
    /^Failure: Cannot write.*permissions/,
  );
});
