import { deepEqual, equal, match, ok, rejects, throws } from "node:assert/strict";
import { join } from "node:path";
import { Ghosts, recordKey, recordOf } from "../../../src/app/storage/mod.ts";
import { Replay } from "../../../src/match/mod.ts";
import { Button, idleCommand } from "../../../src/scene/mod.ts";
import { armed, asVersion, pond, record, withSummary } from "../../match/replay/recorded.ts";
import { Folder } from "../../support/mod.ts";
import { filesIn } from "./runs.ts";

const setup = armed({ bots: 0 });
const key = recordKey(pond, setup);
const finished = record(setup);

const runOf = (seconds: number) =>
  withSummary(finished.bytes, ({ result }) => result.racers[0].time = seconds);
const bestSeconds = (ghosts: Ghosts) => ghosts.best(key)?.result.racers[0].time;

Deno.test("the fastest run is the ghost, even of several offered at once", async () => {
  using folder = new Folder();
  const ghosts = new Ghosts(folder.path);
  equal(ghosts.best(key), undefined);
  await Promise.all(
    [22, 20, 23, 21].map((time) => new Ghosts(folder.path).offer(key, runOf(time))),
  );
  equal(bestSeconds(ghosts), 20);
  equal(await ghosts.offer(key, runOf(20)), false);
  equal(await ghosts.offer(key, runOf(19)), true);
  equal(bestSeconds(ghosts), 19);
});

Deno.test("only a finished run on the same course becomes a record or a ghost", async () => {
  using folder = new Folder();
  const ghosts = new Ghosts(folder.path);
  for (const { match, bytes } of [record(setup, 8), record(armed(), 30, idleCommand)]) {
    equal(recordOf(match.result(), "You"), undefined);
    equal(await ghosts.offer(key, bytes), false);
  }
  for (const other of [{ course: "bay" }, { playHash: "0" }, { mode: "trial" }, { laps: 2 }]) {
    equal(await ghosts.offer({ ...key, ...other }, finished.bytes), false);
  }
  deepEqual(filesIn(folder.path), []);

  const result = finished.match.result();
  equal(recordOf(result, "You")!.seconds, result.racers[0].time);
  match(recordOf(result, "You")!.date, /^\d{4}-\d\d-\d\d$/);
});

Deno.test("a damaged ghost is set aside, and a newer one left alone", async () => {
  using folder = new Folder();
  const ghosts = new Ghosts(folder.path);
  ok(await ghosts.offer(key, runOf(20)));
  const kept = join(folder.path, "ghosts");
  const path = join(kept, filesIn(kept)[0]);

  Deno.truncateSync(path, 100);
  ok(await ghosts.offer(key, runOf(30)));
  match(ghosts.takeNotices().join(), /pond-.*\.spindrift is damaged.*\n.*set aside/);
  equal(Deno.statSync(path.replace(/\.spindrift$/, ".damaged-1$&")).size, 100);

  const newer = asVersion(finished.bytes, 2);
  Deno.writeFileSync(path, newer);
  throws(() => ghosts.best(key), /needs a newer Spindrift/);
  await rejects(ghosts.offer(key, runOf(1)), /needs a newer Spindrift/);
  deepEqual(Deno.readFileSync(path), newer);
});

Deno.test("of several players, the fastest is the ghost, and the replay keeps their assists", async () => {
  using folder = new Folder();
  const ghosts = new Ghosts(folder.path);
  const assists = { autoAccelerate: true, steering: true, handicap: 3 };
  const seats = [{ ...setup.seats[0], assists }, { ...setup.seats[0], name: "Bo" }];
  const trial = { ...setup, mode: "trial", items: [], seats };
  const { bytes } = record(
    trial,
    undefined,
    (seat) => ({ ...idleCommand(), buttons: seat * Button.bot }),
  );
  ok(await ghosts.offer(recordKey(pond, trial), bytes));

  const ghost = ghosts.best(recordKey(pond, trial))!;
  deepEqual([ghost.heroSeat, ghost.heroResult.name, ghost.heroResult.place], [1, "Bo", 1]);
  deepEqual(ghost.setup.seats, seats);
  deepEqual(ghost.verify().racers.map(({ status }) => status), ["finished", "finished"]);
  const forged = withSummary(bytes, ({ setup }) => setup.seats[0].assists.handicap = -9);
  throws(() => Replay.fromBytes(forged, "It"), /assists\.handicap/);
});

Deno.test("a run in a storm is a ghost only for storms", async () => {
  using folder = new Folder();
  const ghosts = new Ghosts(folder.path), stormy = { ...setup, weather: "storm" };
  const { bytes } = record(stormy);
  equal(await ghosts.offer(key, bytes), false);
  equal(await ghosts.offer(recordKey(pond, stormy), bytes), true);
  equal(ghosts.best(key), undefined);
  equal(ghosts.best(recordKey(pond, { ...stormy, time: "night" }))?.conditions.weather, "storm");
});
