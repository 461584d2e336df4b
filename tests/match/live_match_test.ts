// The match in its Worker.

import { deepEqual, equal, ok, rejects } from "node:assert/strict";
import { loadCourse } from "../../src/course/mod.ts";
import { LiveMatch, Match } from "../../src/match/mod.ts";
import { idleCommand } from "../../src/scene/mod.ts";
import { POND, raceSetup, waitFor } from "../support/mod.ts";

const { track, track: { data } } = loadCourse(POND);

Deno.test("the Worker keeps time, and every event, while the main thread is blocked", async () => {
  using match = new LiveMatch();
  // Tried again if a busy machine starves the Worker too. One that needed this thread never passes.
  await waitFor("a second of racing without this thread", async () => {
    await match.load(raceSetup(), data, false);
    match.setPaused(false);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1300);
    return (await match.report()).result.seconds > 1;
  });
  ok(match.scene().seconds > 0.9);
  equal(match.takeEvents().find(({ kind }) => kind === "countdown")?.amount, 3);
  deepEqual(match.takeEvents(), []);
});

Deno.test("loading replaces a match in progress with one that waits at tick 0", async () => {
  using match = new LiveMatch();
  await match.load(raceSetup({ seed: 1 }), data, true);
  match.setPaused(false);
  await waitFor("some ticks", () => match.scene().seconds > 0.1);
  await match.load(raceSetup({ seed: 2 }), data, true);
  equal(match.scene().seconds, 0);
  const { seed, seconds } = (await match.report()).result;
  deepEqual({ seed, seconds }, { seed: 2, seconds: 0 });
});

Deno.test("a Worker that fails while loading says so", async () => {
  using match = new LiveMatch();
  await rejects(
    match.load(raceSetup(), { ...data, gates: null! }, false),
    /The match stopped: TypeError/,
  );
});

Deno.test("a Worker that fails in a race is not shown as a frozen one", async () => {
  using match = new LiveMatch();
  await match.load(raceSetup(), data, false);
  match.command(99, idleCommand());
  await rejects(waitFor("the failure", () => !match.scene()), /The match stopped/);
  await rejects(match.report(), /The match stopped/);
});

Deno.test("skipping to the end gives the result that waiting would", async () => {
  using match = new LiveMatch();
  await match.load(raceSetup(), data, true);
  match.skipToEnd();
  deepEqual((await match.report()).result, new Match(raceSetup(), track).runToEnd());
  await waitFor("the last scene", () => match.scene().phase === "over");
});
