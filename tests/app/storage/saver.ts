// A copy of the game that saves in the usual data folder: `saver.ts records|killed|large NAME`.

import { RecordBook, saveLastReplay } from "../../../src/app/storage/mod.ts";
import { KEY, run } from "./runs.ts";

const [job, name] = Deno.args;

if (job === "records") {
  console.log("ready");
  await Deno.stdin.read(new Uint8Array(1));
  const book = new RecordBook();
  for (let laps = 1; laps <= 20; laps++) await book.add({ ...KEY, laps }, [run(50, { name })]);
} else if (job === "killed") {
  const write = Deno.FsFile.prototype.write;
  Deno.FsFile.prototype.write = async function (bytes) {
    await write.call(this, bytes.subarray(0, bytes.length / 2));
    Deno.kill(Deno.pid, "SIGKILL");
    return new Promise(() => {});
  };
  await new RecordBook().add(KEY, [run(1)]);
} else {
  await saveLastReplay(new Uint8Array(20_000_000)).catch((error) => console.log(String(error)));
}
