// A recorded match plays back as it happened, and verifies.

import { deepEqual, equal, ok, throws } from "node:assert/strict";
import { join } from "node:path";
import { quat, vec3 } from "gl-matrix";
import { findCourse, loadCourse } from "../../../src/course/mod.ts";
import { botSeats } from "../../../src/game/mod.ts";
import { Match, packReplay, Replay } from "../../../src/match/mod.ts";
import { Folder, recklessDriver } from "../../support/mod.ts";
import { stage, VENUES } from "../venues.ts";
import { armed, pond, record, withSummary } from "./recorded.ts";
import "../../support/all_modes.ts";

const open = (bytes: Uint8Array) => Replay.fromBytes(bytes, "race.spindrift");
const near = (a: number, b: number, margin: number) => ok(Math.abs(a - b) <= margin, `${a}, ${b}`);

for (const [mode, name] of VENUES) {
  Deno.test(`${mode} on ${name} verifies to the same hash from its file, and plays as it was`, () => {
    const { course, setup } = stage(mode, name);
    const match = new Match(setup, course.track, undefined, { record: true });
    match.advanceTo(12);
    const scene = match.scene();
    match.advanceTo(15);
    using folder = new Folder().write("match.spindrift", packReplay(match.recording(), course));
    const replay = Replay.open(join(folder.path, "match.spindrift"));
    deepEqual(replay.setup, setup);
    deepEqual(replay.verify(), match.result());
    equal(replay.course.playHash, course.playHash);
    const played = replay.sceneAt(12);
    const modelsIn = ({ racers, things }) =>
      [...racers, ...things].map(({ body }) => body.model).sort();
    deepEqual(modelsIn(played), modelsIn(scene));
    for (const part of ["lanterns", "smash", "heist"]) equal(part in played, part in scene, part);
    scene.racers.forEach(({ body: { position } }, seat) =>
      position.forEach((metres, axis) => near(played.racers[seat].body.position[axis], metres, 0.1))
    );
  });
}

Deno.test("a match that was left at any tick verifies, whichever seats the players had", () => {
  const setup = armed({ laps: 9 });
  setup.seats[2].driver = "player";
  const source = (seat: number, tick: number) => recklessDriver(seat + 1)(seat, tick);
  for (const ticks of [0, 1, 3, 299, 300, 301, 1000]) {
    const { match, bytes } = record(setup, (ticks + 0.5) / 60, source);
    const replay = open(bytes);
    deepEqual(replay.verify(), match.result());
    near(replay.sceneAt(Infinity).seconds, ticks / 60, 0.05);
    equal(replay.sceneAt(-1).seconds, 0);
  }
});

Deno.test("recording changes nothing, can be taken midway, and stops soon after the end", () => {
  const { match } = record(armed(), 7);
  equal(open(packReplay(structuredClone(match.recording()), pond)).seconds, 7);
  const result = match.runToEnd();
  deepEqual(result, new Match(armed(), pond.track).runToEnd());
  match.advanceTo(result.seconds + 10);
  const replay = open(packReplay(match.recording(), pond));
  near(replay.seconds, result.seconds + 3, 0.06);
  deepEqual(replay.verify(), result);
});

Deno.test("verifying refuses other rules, and a setup that was altered", () => {
  const { bytes } = record();
  const other = open(withSummary(bytes, (summary) => summary.rules++));
  equal(other.isCurrentRules, false);
  throws(
    () => other.verify(),
    /^Failure: race\.spindrift was raced under version \d+ of the rules/,
  );
  const altered = open(withSummary(bytes, ({ setup }) => setup.seats[0].vehicle = "walrus"));
  throws(() => altered.verify(), /^Failure: race\.spindrift does not verify/);
});

Deno.test("playback shows what happened, with every event once", () => {
  const match = new Match(armed({ laps: 9, bots: 7 }), pond.track, undefined, { record: true });
  const scenes = [match.scene()], events = [...match.events()];
  match.advanceTo(30, () => {
    scenes.push(match.scene());
    events.push(...match.events());
  });
  const replay = open(packReplay(match.recording(), pond));

  let errorMetres = 0, errorTurn = 0, count = 0;
  scenes.forEach((real, tick) => {
    const shown = replay.sceneAt(tick / 60);
    near(shown.raceSeconds, real.raceSeconds, 1e-9);
    deepEqual(shown.sea.waves, real.sea.waves);
    real.racers.forEach(({ body, motion }, seat) => {
      const racer = shown.racers[seat];
      if (racer.motion.teleports !== motion.teleports) return;
      errorMetres += vec3.distance(body.position, racer.body.position);
      errorTurn += 1 - Math.abs(quat.dot(body.rotation, racer.body.rotation));
      count++;
    });
    if (tick % 3) return;
    const facts = ({ racers, things, phase, sea }: typeof real) => [
      phase,
      sea.surges.map(({ id }) => id),
      things.map(({ id, body, trail, marker }) => [id, body.model, trail, marker]),
      racers.map((
        { name, item, threats, standing },
      ) => [name, item, threats.map(({ name }) => name), { ...standing, penaltySeconds: 0 }]),
    ];
    deepEqual(facts(shown), facts(real));
    for (const { body } of shown.things) ok(replay.models.includes(body.model));
  });
  ok(errorMetres / count < 0.02 && errorTurn / count < 1e-4, `${errorMetres / count} m`);

  const heard = scenes.flatMap((_, tick) => replay.eventsBetween((tick - 1) / 60, tick / 60));
  deepEqual(replay.eventsBetween(0, Infinity), heard);
  equal(heard.length, events.length);
  heard.forEach(({ tick, kind, seat, amount, position }, index) => {
    const real = events[index];
    deepEqual([tick, kind, seat], [real.tick, real.kind, real.seat]);
    near(amount, real.amount, 1e-6);
    near(vec3.distance(position, real.position), 0, 0.06);
  });
});

Deno.test("a scene is the same whatever was asked for before it", () => {
  const { bytes } = record(armed());
  const replay = open(bytes);
  for (const seconds of [12, 4.99, 5.01, 4.9, 0.01, 9.98, 9.93, 10.1, 3, 3]) {
    deepEqual(replay.sceneAt(seconds), open(bytes).sceneAt(seconds));
  }
});

Deno.test("slow motion has no kinks at the samples", () => {
  const replay = open(record(armed({ bots: 0 })).bytes);
  const place = (seconds: number) => replay.sceneAt(seconds).racers[0].body.position;
  const instant = 1e-4;
  for (let seconds = 5; seconds < 10; seconds += 0.025) {
    const middle = vec3.lerp([0, 0, 0], place(seconds - instant), place(seconds + instant), 0.5);
    ok(2 * vec3.distance(middle, place(seconds)) / instant < 0.05, `at ${seconds} s`);
  }
});

Deno.test("a replay gives a racer's gate times and best lap", () => {
  const { match, bytes } = record(armed({ laps: 2, bots: 0 }));
  const replay = open(bytes);
  const times = replay.gateTimes(0);
  deepEqual(times.filter(({ gate }) => gate === 0).map(({ lap }) => lap), [1, 2, 3]);
  deepEqual(times.filter(({ gate }) => gate === 1).map(({ lap }) => lap), [1, 2]);
  near(times.at(-1)!.seconds, match.result().racers[0].time!, 0.02);

  const line = replay.lineOf(0);
  for (const [x, z] of [line[0], line.at(-1)!]) ok(Math.abs(x + 36) < 20 && Math.abs(z) < 5);
  ok(line.some(([x]) => x > 15) && line.length < 150);
  throws(() => open(record(armed(), 7).bytes).lineOf(0), /race\.spindrift has no complete lap/);

  const setup = armed();
  setup.seats[1].line = line;
  open(record(setup).bytes).verify();
});

Deno.test("the hero is the first player, or else the winner", () => {
  const setup = armed();
  equal(open(record({ ...setup, seats: setup.seats.toReversed() }, 1).bytes).heroSeat, 3);
  const { heroSeat, result } = open(record({ ...setup, seats: setup.seats.slice(1) }).bytes);
  equal(setup.seats[heroSeat + 1].name, result.racers[0].name);
});

Deno.test("three minutes of eight racers with power-ups take under 1 MB besides the course", () => {
  const course = loadCourse(findCourse("coral-bay")!);
  const seats = [armed().seats[0], ...botSeats(7, "skilled", 1)];
  const setup = { ...armed({ laps: 9 }), course: course.name, seats };
  const match = new Match(setup, course.track, undefined, { record: true });
  const courseBytes = packReplay({ ...match.recording(), chunks: [] }, course).length;
  match.advanceTo(180);
  const bytes = packReplay(match.recording(), course).length - courseBytes;
  ok(bytes < 1_000_000, `${bytes} bytes`);
});
