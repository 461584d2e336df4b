import { deepEqual, equal } from "node:assert/strict";
import { planBench, TimeLeft } from "../../../src/app/bench/mod.ts";
import { Stopwatch } from "../../../src/app/bench/stopwatch.ts";

const SELECTION = {
  measures: ["frames", "ticks", "seeking"],
  venues: [{ course: "bay", modes: ["race"] }, { course: "quay", modes: ["heist"] }],
  qualities: ["medium", "ultra"],
  views: [1, 4, 8],
  racers: [8, 24],
};

/** On a clock that each sample moves on by the next of those milliseconds, round and round. */
function timingOf(allowance, durations) {
  const real = performance.now, watch = new Stopwatch(allowance);
  let now = 0, count = 0;
  performance.now = () => now;
  while (watch.wantsMore) watch.time(() => now += durations[count++ % durations.length]);
  performance.now = real;
  return watch.timing;
}

Deno.test("each mode is planned with the views and racers that it allows, and each only once", () => {
  const cases = planBench(SELECTION);
  const values = (measure, mode, key) =>
    cases.filter((it) => it.measure === measure && it.mode === mode).map((it) => it[key]);
  deepEqual(values("frames", "race", "views"), [1, 4, 8, 1, 4, 8]);
  deepEqual(values("frames", "heist", "views"), [1, 4, 1, 4]);
  deepEqual(values("ticks", "race", "racers"), [8, 24]);
  deepEqual(values("ticks", "heist", "racers"), [4]);
  deepEqual(values("seeking", "heist", "quality"), ["medium"]);
  deepEqual(new Set(cases.map(({ measure }) => measure)), new Set(SELECTION.measures));
});

Deno.test("the worst 1% is the mean of the slowest hundredth, and needs a hundred samples", () => {
  const durations = [90, ...Array(99).fill(2), 50, ...Array(99).fill(4)];
  const taking = (samples) => timingOf({ seconds: 0, fewest: samples, most: 0 }, durations);
  deepEqual(taking(200), {
    samples: 200,
    median: 4,
    worstPercent: 70,
    worst: 90,
    mainThread: null,
  });
  equal(taking(100).worstPercent, 90);
  equal(taking(99).worstPercent, null);
  equal(taking(2).median, 46);
});

Deno.test("sampling goes on for its time, but for no fewer and no more samples than allowed", () => {
  const samples = (each) => timingOf({ seconds: 1, fewest: 5, most: 50 }, [each]).samples;
  deepEqual([1000, 100, 1].map(samples), [5, 10, 50]);
});

Deno.test("the time left follows what like measurements have taken", () => {
  const timeLeft = new TimeLeft(planBench({ ...SELECTION, measures: ["frames"] }), 3);
  equal(timeLeft.share, 0);
  for (let count = 0; count < 5; count++) timeLeft.count(1);
  timeLeft.count(20);
  equal(timeLeft.seconds, 4 * 20);
  equal(timeLeft.share, 25 / 105);
});
