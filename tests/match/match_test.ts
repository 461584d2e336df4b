// The race, and what is shown of it, do not depend on the frame rate.

import { deepEqual, equal, notEqual, ok } from "node:assert/strict";
import { vec3 } from "gl-matrix";
import { loadCourse } from "../../src/course/mod.ts";
import { blendScenes, Match } from "../../src/match/mod.ts";
import { type Scene, TICKS_PER_SECOND } from "../../src/scene/mod.ts";
import { POND, raceSetup, recklessDriver } from "../support/mod.ts";

const { track } = loadCourse(POND);
const SECONDS = 30;
/** The moments that 24, 60 and 360 frames a second have in common. */
const SHARED_PER_SECOND = 12;

function play(framesPerSecond: number, driverSeed = 1) {
  const match = new Match(raceSetup({ laps: 9 }), track, recklessDriver(driverSeed));
  let previous = match.scene(), latest = previous;
  const events: unknown[] = [];
  const shown: Scene[] = [];
  for (let frame = 0; frame <= SECONDS * framesPerSecond; frame++) {
    // Off the beat of the ticks, so that every frame is a blend.
    const now = frame / framesPerSecond + 0.007;
    match.advanceTo(now, () => {
      [previous, latest] = [latest, match.scene()];
      events.push(...match.events());
    });
    if (frame % (framesPerSecond / SHARED_PER_SECOND)) continue;
    shown.push(blendScenes(previous, latest, (now - latest.seconds) * TICKS_PER_SECOND));
  }
  return { tick: match.tick, result: match.result(), events, shown };
}

Deno.test("the same commands give the same race at 24, 60 and 360 frames a second", () => {
  const usual = play(60);
  equal(usual.tick, SECONDS * TICKS_PER_SECOND);
  deepEqual(play(24), usual);
  deepEqual(play(360), usual);
  notEqual(play(60, 2).result.hash, usual.result.hash);
});

Deno.test("a blend lies between its ticks, but never across a teleport", () => {
  const match = new Match(raceSetup({ laps: 9 }), track, recklessDriver(1));
  let from = match.scene();
  let teleports = 0;
  match.advanceTo(SECONDS, () => {
    const to = match.scene();
    const blend = blendScenes(from, to, 0.25);
    ok(Math.abs(blend.seconds - from.seconds - 0.25 / TICKS_PER_SECOND) < 1e-9);
    const [before, shown, after] = [from, blend, to].map(({ racers }) => racers[0]);
    if (before.motion.teleports === after.motion.teleports) {
      const gone = vec3.distance(before.body.position, shown.body.position);
      const left = vec3.distance(shown.body.position, after.body.position);
      ok(Math.abs(3 * gone - left) < 1e-9);
    } else {
      teleports++;
      deepEqual(shown, after);
    }
    from = to;
  });
  ok(teleports > 0);
});

Deno.test("the result stays as it was on the last tick while the boats cruise on", () => {
  const match = new Match(raceSetup(), track);
  const result = structuredClone(match.runToEnd());
  const last = match.scene();
  match.advanceTo(last.seconds + 2);
  notEqual(match.scene().racers[0].body.position[0], last.racers[0].body.position[0]);
  deepEqual(match.result(), result);
});
