import { deepEqual, equal, throws } from "node:assert/strict";
import { basename, dirname, join } from "node:path";
import { ReplayShelf, saveLastReplay } from "../../../src/app/storage/mod.ts";
import { Folder } from "../../support/mod.ts";

const bytes = (count: number) => new Uint8Array(count);

Deno.test("the shelf lists its replays newest first, and removes only its own", async () => {
  using folder = new Folder().write("records.json", "");
  const shelf = new ReplayShelf(folder.path);
  deepEqual(shelf.list(), []);
  const kept = await shelf.keep(bytes(3), "Coral Bay");
  Deno.utimeSync(kept, 1000, 1000);
  await saveLastReplay(bytes(5), folder.path);
  folder.write("replays/notes.txt", "");
  deepEqual(shelf.list().map(({ name, bytes }) => [name, bytes]), [["last", 5], ["Coral Bay", 3]]);

  throws(() => shelf.remove(join(folder.path, "records.json")), /is not in/);
  shelf.remove(kept);
  deepEqual(shelf.list().map(({ name }) => name), ["last"]);
});

Deno.test("any label becomes a safe name on the shelf", async () => {
  using folder = new Folder();
  const names = {
    "../../Zoë's: best?": "Zoë's best",
    "C:\\a\0b. ": "C a b",
    "-rf": "rf",
    "...": "Replay",
    "LAST": "LAST (2)",
    "nul": "nul (2)",
    ["𝒜".repeat(300)]: "𝒜".repeat(48),
  };
  for (const [label, name] of Object.entries(names)) {
    const path = await new ReplayShelf(folder.path).keep(bytes(1), label);
    equal(dirname(path), join(folder.path, "replays"));
    equal(basename(path), `${name}.spindrift`);
  }
});

Deno.test("replays that are kept at once under one label replace nothing", async () => {
  using folder = new Folder();
  const shelf = new ReplayShelf(folder.path);
  await Promise.all([1, 2, 3].map((count) => shelf.keep(bytes(count), "Bay")));
  deepEqual(shelf.list().map(({ bytes }) => bytes).sort(), [1, 2, 3]);
});
