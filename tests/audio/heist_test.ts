import { deepEqual, equal, ok } from "node:assert/strict";
import { surroundingsOf } from "../../src/app/surroundings.ts";
import { takesOf } from "../../src/audio/clips.ts";
import { findCourse, loadCourse } from "../../src/course/mod.ts";
import { EVERYONE } from "../../src/scene/mod.ts";
import { boat, event, place } from "./scenes.ts";
import { above, countBursts, during, level, near, pitch, rms, toneAt } from "./signal.ts";
import { audible, Studio } from "./studio.ts";

const takes = (name, hertz) => Object.fromEntries(takesOf(name).map((clip) => [clip, hertz]));
const STEPS = takes("step-stone", 800);

/** Seen from far above, as in the game. */
const job = (events = [], thief = {}, standing = {}) => ({
  racers: [boat("thief", [0, 0, 0], { statureMetres: 1.75 }, standing)],
  heist: { thieves: [{ suspicion: 0, freeing: 0, isHeld: false, ...thief }] },
  listeners: [{ seat: 0, position: [0, 29, 21], ahead: [0, -0.8, -0.6] }],
  events,
});

function listen(tones, events, seconds = 0.2) {
  const studio = new Studio(tones);
  studio.run(0.4, () => job());
  return studio.run(seconds, () => job(events));
}

const guard = (kind, x, amount = 1, seconds = 0) =>
  event(kind, seconds, EVERYONE, amount, [x, 0, 0]);

Deno.test("a guard is heard from the thief's place, on his own side, and louder as he nears", () => {
  const [far, close] = [-14, -3].map((x) => listen(STEPS, [guard("guard-step", x)]));
  above(level(far), 0.002);
  above(level(close), 2.5 * level(far));
  above(rms(close.left), 2 * rms(close.right));
});

Deno.test("two guards who step at once are both heard", () => {
  const { left, right } = listen(STEPS, [guard("guard-step", -5), guard("guard-step", 5)]);
  near(rms(left), rms(right), 0.3);
});

Deno.test("a thief's steps are louder for each gait, and all are lighter than a guard's", () => {
  const [sneak, walk, run] = [0, 1, 2].map((gait) =>
    listen(STEPS, [event("footstep", 0, 0, gait)])
  );
  above(level(sneak), 0);
  above(level(walk), 2 * level(sneak));
  above(level(run), 1.8 * level(walk));
  const boot = listen(STEPS, [guard("guard-step", 0)]);
  above(level(boot), level(run));
  above(pitch(walk.left.subarray(200, 1600)), 1.2 * pitch(boot.left.subarray(200, 1600)));
});

Deno.test("a step sounds of the floor that a real level has there", () => {
  const course = loadCourse(findCourse("admirals-vault")), surroundings = surroundingsOf(course);
  const floorsOf = (name) =>
    course.props.filter(({ model }) => model === name)
      .map(({ position }) => surroundings.floorAt(position));
  ok(floorsOf("paving").includes("stone") && floorsOf("marble-floor").includes("marble"));
  deepEqual(new Set(floorsOf("rug")), new Set(["soft"]));
  const clips = ["step-marble", "step-soft", "step-puddle"];
  for (const floor of ["marble", "soft", "puddle"]) {
    const shot = job([event("footstep", 0, 0, 2)]);
    deepEqual(audible(clips, () => shot, place({ floorAt: () => floor })), [`step-${floor}`]);
  }
});

Deno.test("one guard raises the alarm, and just one answers, after him and in his own voice", () => {
  const heard = listen({ ...takes("guard-alarmed", 500), ...takes("guard-answered", 500) }, [
    event("guard-alarmed", 0, 0, 0, [-4, 0, 0]),
    ...[1, 2, 3].map((index) => guard("guard-answered", 4 * index, index)),
  ], 2);
  const [alarm, answer] = [during(heard, 0, 1), during(heard, 1)];
  above(rms(alarm.left), 2 * rms(alarm.right));
  equal(countBursts(answer.right), 1);
  above(toneAt(answer.right, 435), 5 * toneAt(answer.right, 550));
  above(toneAt(alarm.left, 500), 5 * toneAt(alarm.left, 435));
});

Deno.test("tension rises, and the heart races, as suspicion fills", () => {
  const feeling = (tones, suspicion, isHeld = false) =>
    new Studio(tones).run(2, () => job([], { suspicion, isHeld }));
  const [calm, uneasy, hunted] = [0, 0.3, 1].map((share) => feeling({ tension: 500 }, share));
  equal(level(calm), 0);
  above(level(hunted), 2 * level(uneasy));
  above(pitch(hunted.left), 1.2 * pitch(uneasy.left));
  equal(level(feeling({ tension: 500 }, 1, true)), 0);
  const beats = (share) => countBursts(feeling({ heartbeat: 200 }, share).left);
  above(beats(1), 1.4 * beats(0.3));
});

Deno.test("loot, tools and a partner's fortunes each have their sound", () => {
  const sounds = {
    "coin": "coin",
    "crate": "pocketed",
    "pebble-thrown": "pebble-throw",
    "pebble-landed": "pebble-fall",
    "lanterns-dimmed": "dim",
    "guards-frozen": "freeze",
    "smoke": "smoke",
    "caught": "caught",
    "freed": "freed",
    "lock-picked": "lock-click",
    "chest-opened": "chest",
  };
  for (const [kind, clip] of Object.entries(sounds)) {
    deepEqual(audible([clip], () => job([event(kind, 0, 1)])), [clip]);
  }
  deepEqual(audible(["sawing"], () => job([], { freeing: 0.5 })), ["sawing"]);
});

Deno.test("the announcer keeps out of it, whatever happens", () => {
  const studio = new Studio({ go: 900, finish: 900 });
  const heard = studio.run(1, () => job([event("countdown", 0, EVERYONE), event("finish", 0)]));
  studio.run(1, () => job([], {}, { status: "finished", place: 1 }));
  studio.director.announcer.announce("record", studio.seconds);
  studio.run(0.2, () => job());
  deepEqual([level(heard), studio.captions], [0, []]);
});
