import assert from "node:assert/strict";
import { builtInCourses, findCourse, loadCourse } from "../../src/course/mod.ts";
import { airOf } from "../../src/render/atmosphere.ts";
import { FINE_NOON } from "../../src/scene/mod.ts";

const looks = builtInCourses().map((name) => loadCourse(findCourse(name)).look);
const SKIES = [
  {},
  { cloud: 0.8 },
  { cloud: 1, rain: 1 },
  { cloud: 1, rain: 1, storm: 1 },
  { cloud: 0.95, snow: 1 },
];

const brightness = ([red, green, blue]) => 0.3 * red + 0.6 * green + 0.1 * blue;
const furthest = (one, other) => Math.max(...one.map((part, at) => Math.abs(part - other[at])));

/** The air at each minute of a day, and the minute before it. */
function* minutes() {
  for (const look of looks) {
    for (const sky of SKIES) {
      const at = (minute) => airOf(look, { ...FINE_NOON, ...sky, hour: minute % 1440 / 60 });
      for (let minute = 1, before = at(0); minute <= 1440; minute++) {
        const air = at(minute);
        yield { air, before, when: `minute ${minute} of ${JSON.stringify(sky)}` };
        before = air;
      }
    }
  }
}

Deno.test("a fine noon has the course's own sky and sun", () => {
  for (const look of looks) {
    const air = airOf(look, FINE_NOON);
    for (const paint of ["zenith", "horizon", "sunlight"]) {
      assert.ok(furthest(air[paint], look[paint]) < 1e-6, paint);
    }
    assert.ok(Math.abs(Math.asin(air.toSun[1]) * 180 / Math.PI - look.sunElevation) < 1e-6);
    assert.equal(air.darkness + air.stars + air.moon + air.cover, 0);
  }
});

Deno.test("no colour jumps, and the light changes sides only while it casts no shadow", () => {
  for (const { air, before, when } of minutes()) {
    for (const paint of ["zenith", "horizon", "glow", "shade", "full", "sunlight", "seaLight"]) {
      assert.ok(furthest(air[paint], before[paint]) < 0.09, `${paint} at ${when}`);
    }
    const hasSwapped = furthest(air.toSun, before.toSun) > 0.02;
    assert.ok(!hasSwapped || furthest(air.full, air.shade) < 0.03, when);
  }
});

Deno.test("it is never too dark to race, and the light is always above the horizon", () => {
  for (const { air, when } of minutes()) {
    assert.ok(brightness(air.shade) > 0.22 && brightness(air.seaLight) > 0.3, when);
    assert.ok(air.toSun[1] >= 0.1, when);
  }
});
