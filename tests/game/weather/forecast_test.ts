import { deepEqual, equal, notDeepEqual, ok } from "node:assert/strict";
import * as fc from "fast-check";
import { FINE_DAY, makeSea, TIMES, WEATHERS } from "../../../src/game/mod.ts";
import { Forecast } from "../../../src/game/weather/forecast.ts";
import { seeds } from "../fixtures.ts";
import { between, forAll, near, within } from "../measure.ts";

const forecast = (weather, { time = "day", seed = 1 } = {}) =>
  new Forecast({ ...FINE_DAY, weather, time }, seed, makeSea(1, 90));

/** The weather in each step of a span. */
const watch = (forecast, seconds, step = 1) =>
  Array.from({ length: seconds / step + 1 }, (_, index) => forecast.weatherAt(index * step));
const range = (weathers, field) => {
  const values = weathers.map((weather) => weather[field]);
  return [Math.min(...values), Math.max(...values)];
};

const SHARES = ["cloud", "rain", "snow", "storm", "wetness", "snowCover", "rainbow"];
const ANY_MATCH = {
  weather: fc.constantFrom(...WEATHERS),
  time: fc.constantFrom(...TIMES),
  seed: fc.nat(0xffff_ffff),
};

Deno.test("in any match, everything but lightning changes gradually and stays in range", () => {
  return forAll(60, { ...ANY_MATCH, from: between(0, 14_000) }, ({ weather, from, ...rest }) => {
    const sky = forecast(weather, rest), step = 0.25;
    for (let seconds = from; seconds < from + 450; seconds += step) {
      const [now, next] = [sky.weatherAt(seconds), sky.weatherAt(seconds + step)];
      for (const field of SHARES) {
        within(now[field], 0, 1, field);
        near(next[field], now[field], step / 12, field);
      }
      within(Math.hypot(next.windX - now.windX, next.windZ - now.windZ), 0, 4 * step, "a gust");
      within(now.hour, 0, 24, "the hour");
      within((next.hour - now.hour + 24) % 24, 1e-5, step / 40, "the clock's step");
      near(sky.roughnessAt(seconds + step), sky.roughnessAt(seconds), step / 40, "the sea");
    }
  });
});

Deno.test("a match shows its weather from the first frame", () => {
  return forAll(20, { seed: ANY_MATCH.seed }, ({ seed }) => {
    const { clear, cloudy, rain, storm, snow } = Object.fromEntries(
      WEATHERS.map((name) => [name, forecast(name, { seed }).weatherAt(0)]),
    );
    ok(clear.cloud < 0.3 && clear.rain + clear.snow + clear.wetness === 0);
    ok(cloudy.cloud > 0.7 && cloudy.rain === 0);
    ok(rain.rain > 0.6 && rain.wetness > 0.8 && rain.storm === 0);
    ok(storm.storm > 0.6 && storm.rain > 0.6 && Math.hypot(storm.windX, storm.windZ) > 9);
    ok(snow.snow > 0.6 && snow.snowCover > 0.6 && snow.rain === 0);
  });
});

Deno.test("a shower passes, leaves a rainbow by day and drying ground, and comes again", () => {
  for (const seed of seeds(8)) {
    const day = watch(forecast("rain", { seed }), 300);
    const bow = day.findIndex(({ rainbow }) => rainbow > 0.95);
    within(bow, 60, 150, "the rainbow's second");
    ok(day[bow].rain < 0.1 && day[bow].cloud < 0.5);
    const dry = day.findIndex(({ wetness }) => wetness < 0.3);
    ok(dry > bow && day.slice(dry).some(({ rain, wetness }) => rain > 0.6 && wetness > 0.8));
    deepEqual(range(watch(forecast("rain", { seed, time: "night" }), 300), "rainbow"), [0, 0]);
  }
});

Deno.test("within three minutes a storm builds and eases, and snow covers the ground", () => {
  const storm = watch(forecast("storm"), 180).map(({ storm }) => storm);
  ok(storm[0] < 0.8 && Math.min(...storm.slice(storm.indexOf(1))) < 0.6);
  within(range(watch(forecast("snow"), 180), "snowCover")[1], 0.95, 1);
});

Deno.test("three minutes stay in their mood, and forty go right round the clock", () => {
  const moods = { dawn: [6, 7], day: [11.5, 13], dusk: [17, 18], night: [22, 24] };
  for (const time of TIMES) {
    const sky = forecast("clear", { time });
    for (const hour of range(watch(sky, 190), "hour")) within(hour, ...moods[time], time);
    equal(new Set(watch(sky, 2400).map(({ hour }) => Math.floor(hour))).size, 24);
    near(sky.weatherAt(2400).hour, sky.weatherAt(0).hour);
  }
});

/** The second at which each rise in brightness begins. */
function flashes(sky, seconds) {
  const light = watch(sky, seconds, 1 / 60).map(({ lightning }) => lightning);
  const isRising = (tick) => light[tick] > light[tick - 1];
  return [...light.keys()].filter((tick) => isRising(tick) && !isRising(tick - 1)).map((t) =>
    t / 60
  );
}

Deno.test("only a storm has lightning, and never two flashes within two seconds", async () => {
  await forAll(8, { seed: ANY_MATCH.seed }, ({ seed }) => {
    const times = flashes(forecast("storm", { seed }), 300);
    within(times.length, 15, 50, "strokes");
    times.slice(1).forEach((time, index) => within(time - times[index], 2, 90, "a gap"));
    // So a replay at eight times the speed shows no more than two in a second.
    times.slice(2).forEach((time, index) => ok(time - times[index] > 8));
  });
  for (const weather of WEATHERS.filter((name) => name !== "storm")) {
    deepEqual(flashes(forecast(weather), 120), []);
  }
});

Deno.test("the seed moves the lightning and the showers, but never the sea", () => {
  for (const weather of ["rain", "storm"]) {
    const [first, second] = [1, 2].map((seed) => forecast(weather, { seed }));
    const falls = (sky) => watch(sky, 60, 0.25).map(({ rain, lightning }) => [rain, lightning]);
    notDeepEqual(falls(first), falls(second));
    for (const seconds of seeds(300)) {
      equal(first.roughnessAt(seconds), second.roughnessAt(seconds));
    }
  }
});
