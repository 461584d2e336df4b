import assert from "node:assert/strict";
import * as fc from "fast-check";
import { formatGap, formatTime, modelTitle, ordinalSuffix } from "../../src/ui/format.ts";

Deno.test("a time's rounding carries into its seconds and minutes", () => {
  assert.deepEqual(
    [0, -2.5, 5.0004, 9.9996, 59.9996, 61.204, 3599.9999].map(formatTime),
    ["0:00.000", "0:00.000", "0:05.000", "0:10.000", "1:00.000", "1:01.204", "60:00.000"],
  );
});

Deno.test("any time reads back to within half a millisecond", async () => {
  const readsBack = fc.property(fc.double({ min: 0, max: 7200, noNaN: true }), (seconds) => {
    const [, minutes, rest] = formatTime(seconds).match(/^(\d+):([0-5]\d\.\d{3})$/);
    assert.ok(Math.abs(minutes * 60 + Number(rest) - seconds) <= 0.0005001);
  });
  await fc.assert(readsBack, { seed: 1 });
});

Deno.test("a gap shows minutes only when it has some", () => {
  assert.deepEqual([0.25, 12.5, 59.9999].map(formatGap), ["+0.250", "+12.500", "+1:00.000"]);
});

Deno.test("places take their English endings", () => {
  const places = [1, 2, 3, 4, 11, 12, 13, 20, 21, 22, 23, 24];
  assert.equal(places.map(ordinalSuffix).join(" "), "st nd rd th th th th th st nd rd th");
});

Deno.test("a model's name becomes a title", () => {
  assert.deepEqual(["skipjack", "boats/reef-runner"].map(modelTitle), ["Skipjack", "Reef Runner"]);
});
