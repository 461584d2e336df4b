import { equal } from "node:assert/strict";
import * as fc from "fast-check";
import { CLIP_INDEX, type ClipName } from "../../src/audio/clips.ts";
import { Ear, Frame, Source } from "../../src/audio/desk.ts";
import type { Mixer } from "../../src/audio/mixer/mixer.ts";
import { Orders } from "../../src/audio/thread/orders.ts";
import {
  above,
  below,
  countBursts,
  during,
  level,
  near,
  peak,
  pitch,
  sharpestCorner,
  toneAt,
} from "./signal.ts";
import { boat, event } from "./scenes.ts";
import { makeMixer, record, Studio } from "./studio.ts";

/** A step of this size is 66 dB down. */
const NO_CLICK = 0.0005;

const source = (clip: ClipName, parts: Partial<Source> = {}) =>
  Object.assign(new Source(), { clip: CLIP_INDEX[clip], ...parts });

function holdAll(mixer: Mixer, sources: Source[]) {
  mixer.beginFrame(new Frame());
  mixer.addEar(new Ear());
  for (const each of sources) mixer.hold(each);
  mixer.endFrame();
}

const crowd = (count: number, parts: Partial<Source>) =>
  Array.from({ length: count }, (_, owner) => source("water", { owner, ...parts }));

for (const framesPerSecond of [60, 3]) {
  Deno.test(`nothing clicks as a boat comes, jumps about and goes, at ${framesPerSecond} frames a second`, () => {
    const studio = new Studio({ "engine-wasp-on": 100, "engine-wasp-off": 50 });
    studio.framesPerSecond = framesPerSecond;
    const heard = studio.run(6, (seconds) => {
      const step = Math.floor(seconds * 1.5) % 2, stage = Math.floor(seconds);
      const rival = boat("wasp", [step ? 3 : -40, 0, step ? 2 : -9], {
        throttle: step,
        wetness: stage % 2,
        velocity: [0, 0, step ? -30 : 0],
      });
      studio.faders.effects = stage === 1 ? 0.2 : 1;
      studio.faders.paused = stage === 2 ? 1 : 0;
      if (stage === 3) studio.director.enter(undefined);
      return { racers: [boat("skipjack"), ...seconds > 0.2 && seconds < 5 ? [rival] : []] };
    });
    above(peak(heard.right), 0.15);
    below(sharpestCorner(heard), NO_CLICK);
    below(level(during(heard, 5.8)), 1e-9);
  });
}

Deno.test("a clip that starts and ends at its peak is eased in and out", () => {
  const mixer = makeMixer({ crash: 100 });
  mixer.signal(source("crash"));
  record(mixer, 0.3);
  mixer.signal(source("crash"));
  const heard = record(mixer, 0.1);
  below(sharpestCorner(heard), peak(heard.left) / 40);
});

Deno.test("with three frames a second, a rising engine glides rather than steps", () => {
  const studio = Object.assign(new Studio({ "engine-wasp-on": 2000 }), { framesPerSecond: 3 });
  const heard = studio.run(3, (seconds) => (
    { racers: [boat("wasp", [0, 0, -5 * seconds ** 2], { velocity: [0, 0, -10 * seconds] })] }
  ));
  const pitchAt = (seconds: number) => pitch(during(heard, seconds, seconds + 0.05).left);
  const mean = (pitchAt(2.5) - pitchAt(1.5)) / 20;
  for (let seconds = 1.5; seconds < 2.5; seconds += 0.05) {
    const rise = pitchAt(seconds + 0.05) - pitchAt(seconds);
    above(rise, 0.3 * mean);
    below(rise, 2 * mean);
  }
});

Deno.test("when voices run out, what matters more takes one without a click, and the rest wait", () => {
  const mixer = makeMixer({ water: 100, rocket: 200, wind: 300 });
  const full = crowd(64, { gain: 0.02 });
  const rocket = source("rocket", { gain: 0.02, priority: 6 });
  const wind = source("wind", { gain: 0.02, priority: 0.5 });
  holdAll(mixer, full);
  record(mixer, 0.6);

  const crowded = record(mixer, 0.6, () => holdAll(mixer, [...full, rocket, wind]));
  above(toneAt(crowded.left, 200), 0.002);
  below(toneAt(crowded.left, 300), 0.0001);
  below(sharpestCorner(crowded), 0.0001);

  const thinned = record(mixer, 0.6, () => holdAll(mixer, [...full.slice(2), rocket, wind]));
  above(toneAt(thinned.left, 300), 0.002);
});

Deno.test("the limiter holds a din under full scale without distorting it, and then lets go", () => {
  const mixer = makeMixer({ water: 100 });
  const play = (gain: number, seconds: number) =>
    record(mixer, seconds, () => holdAll(mixer, crowd(1, { gain })));
  const before = level(during(play(0.5, 1.5), 1));
  const din = play(40, 1);
  below(peak(din.left), 0.85);
  above(toneAt(during(din, 0.5).left, 100), 0.8);
  below(toneAt(during(din, 0.5).left, 300), 0.01);
  near(level(during(play(0.5, 2), 1.5)), before, 0.01);
});

Deno.test("no orders, however wild, give a sample that is clipped or not a number", async () => {
  const wild = (most: number) =>
    fc.oneof(
      { weight: 9, arbitrary: fc.integer({ min: -most, max: 20 * most }).map((n) => n / 10) },
      { weight: 1, arbitrary: fc.constant(NaN) },
    );
  const vector = fc.tuple(wild(20), wild(20), wild(200));
  const parts = { gain: wild(9), rate: wild(9), reachMetres: wild(20), position: vector };
  const order = fc.record({ ...parts, velocity: vector, owner: fc.nat(3) });
  await fc.assert(
    fc.property(fc.array(fc.array(order), { minLength: 1 }), (frames) => {
      const mixer = makeMixer({ water: 3000, crash: 500 });
      for (const orders of frames) {
        holdAll(mixer, orders.map((parts) => source("water", parts)));
        for (const parts of orders) mixer.play(source("crash", parts));
        const { left, right } = record(mixer, 0.02);
        below(Math.max(peak(left), peak(right)), 0.85);
      }
    }),
    { seed: 6, numRuns: 60 },
  );
});

Deno.test("a pause silences the world but not the menus, and the world then carries on", () => {
  const studio = new Studio({ "engine-wasp-on": 300, "menu-move": 2000 });
  const shoot = () => ({ racers: [boat("wasp")] });
  const before = level(during(studio.run(1.2, shoot), 1));
  studio.faders.paused = 1;
  below(level(during(studio.run(0.5, shoot), 0.35)), 1e-4);
  studio.director.cue("move");
  equal(countBursts(studio.run(0.2, shoot).left), 1);
  studio.faders.paused = 0;
  near(level(during(studio.run(1.2, shoot), 1)), before, 0.02);
});

Deno.test("what was sounding when a paused race was left is not heard in the next", () => {
  const studio = new Studio({ "engine-wasp-on": 300, hit: 900 });
  studio.run(0.5, (seconds) => ({ racers: [boat("wasp")], events: [event("hit", seconds)] }));
  studio.faders.paused = 1;
  studio.run(0.5, () => ({ racers: [boat("wasp")] }));
  studio.director.enter(undefined);
  studio.faders.paused = 0;
  below(level(studio.run(0.3, () => ({ racers: [boat("walrus")] }))), 1e-6);
});

Deno.test("orders that do not fit while the mixer is stalled are dropped whole", () => {
  const mixer = makeMixer({ crash: 500, hit: 2000 }), orders = new Orders();
  record(mixer, 0.3);
  orders.signal(source("crash"));
  orders.send();
  for (let count = 0; count < 5000; count++) orders.signal(source("hit"));
  orders.send();
  orders.setFaders(mixer.faders);
  orders.deliver(mixer);
  const { left } = record(mixer, 0.05);
  above(toneAt(left, 500), 0.1);
  below(toneAt(left, 2000), 0.001);

  orders.signal(source("hit"));
  orders.send();
  orders.deliver(mixer);
  above(toneAt(record(mixer, 0.05).left, 2000), 0.1);
});

Deno.test("loops last through a slow frame, die away if no more come, and return with one", () => {
  using mixer = makeMixer({ water: 100 });
  holdAll(mixer, crowd(1, {}));
  const { left } = record(mixer, 3);
  above(toneAt(left.subarray(48_000, 72_000), 100), 0.05);
  below(peak(left.subarray(-4800)), 1e-9);
  holdAll(mixer, crowd(1, {}));
  above(peak(record(mixer, 0.3).left), 0.05);
});
