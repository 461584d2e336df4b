// Split times against a ghost.

import { deepEqual, equal, ok } from "node:assert/strict";
import { TimeTrial } from "../../src/app/time_trial.ts";
import { loadCourse } from "../../src/course/mod.ts";
import { Match, packReplay, Replay } from "../../src/match/mod.ts";
import { Button, idleCommand, TICKS_PER_SECOND } from "../../src/scene/mod.ts";
import { Folder, pondWith, raceSetup } from "../support/mod.ts";

using folder = Folder.course(pondWith({ medals: { gold: 7, silver: 9, bronze: 12 } }));
const course = loadCourse(folder.path);
const setup = { ...raceSetup({ laps: 2, bots: 0 }), mode: "trial" };

/** A bot's run, begun that long after the signal. */
function run(lateSeconds: number, ghost?: Replay) {
  const match = new Match(setup, course.track, (_, tick) => (
    { ...idleCommand(), buttons: tick > (4 + lateSeconds) * TICKS_PER_SECOND ? Button.bot : 0 }
  ), { record: true });
  const trial = new TimeTrial({ course, setup }, 0, ghost);
  const splits = new Set();
  while (!match.finalResult) {
    match.step();
    trial.takeSplits(match.scene(), match.events());
    if (trial.captions.split) splits.add(trial.captions.split);
  }
  const replay = Replay.fromBytes(packReplay(match.recording(), course), "run");
  return { replay, trial, deltas: [...splits].map(({ deltaSeconds }) => deltaSeconds) };
}

Deno.test("medal times are the course's, over every lap", () => {
  const { trial, deltas } = run(0);
  deepEqual([trial.captions.medalSeconds, deltas], [{ gold: 14, silver: 18, bronze: 24 }, []]);
});

Deno.test("each gate past the start gives a split, which is negative when ahead", () => {
  const ghost = run(3).replay;
  const level = run(3, ghost).deltas;
  equal(level.length, ghost.gateTimes(0).length - 1);
  ok(level.every((delta) => Math.abs(delta) < 0.02), `${level}`);
  for (const [late, sign] of [[0, -1], [6, 1]]) {
    const { deltas } = run(late, ghost);
    ok(deltas.length > 4 && deltas.every((delta) => Math.abs(delta - 3 * sign) < 2), `${deltas}`);
  }
});
