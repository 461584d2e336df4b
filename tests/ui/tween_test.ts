import assert from "node:assert/strict";
import * as fc from "fast-check";
import { EASINGS, Glide, keyframes, tween } from "../../src/ui/mod.ts";

const near = (actual, wanted) =>
  assert.ok(Math.abs(actual - wanted) < 1e-9, `${actual}, not ${wanted}`);

Deno.test("every easing runs from 0 to 1, and only some overshoot", () => {
  const overshooting = Object.entries(EASINGS).filter(([, ease]) => {
    near(ease(0), 0);
    near(ease(1), 1);
    return Array.from({ length: 100 }, (_, step) => ease(step / 100)).some((share) => share > 1);
  });
  assert.deepEqual(overshooting.map(([name]) => name), ["back", "spring"]);
});

Deno.test("a tween waits out its delay, moves, and rests at its end", () => {
  const slide = tween(10, 20, { seconds: 2, easing: "linear", delaySeconds: 1 });
  assert.deepEqual([-5, 1, 1.5, 2, 3, 99].map(slide), [10, 10, 12.5, 15, 20, 20]);
});

Deno.test("colours and vectors move part by part, by any curve", () => {
  const fade = tween([1, 0, 0.5], [0, 1, 0.5], { seconds: 1, easing: (share) => share * share });
  assert.deepEqual(fade(0.5), [0.75, 0.25, 0.5]);
});

Deno.test("a loop starts again or comes back, and its delay is only before the first time", () => {
  const looping = (loop) => tween(0, 4, { seconds: 4, easing: "linear", delaySeconds: 1, loop });
  const moments = [0, 2, 4, 6, 8, 10];
  assert.deepEqual(moments.map(looping("repeat")), [0, 1, 3, 1, 3, 1]);
  assert.deepEqual(moments.map(looping("mirror")), [0, 1, 3, 3, 1, 1]);
});

Deno.test("keyframes take each leg with its own easing", () => {
  const path = keyframes([
    { seconds: 0, value: 0 },
    { seconds: 2, value: 8, easing: "in" },
    { seconds: 3, value: 2, easing: "step" },
    { seconds: 3, value: 5 },
  ]);
  assert.deepEqual([0, 1, 2, 2.9, 3, 4].map(path), [0, 1, 8, 8, 5, 5]);
});

Deno.test("a tween of no length is a jump, even in a loop", () => {
  const jump = tween(1, 2, { seconds: 0, delaySeconds: 1, loop: "repeat" });
  assert.deepEqual([0, 1, 2].map(jump), [1, 2, 2]);
});

Deno.test("a glide never jumps, however its target does, and comes to rest there", async () => {
  const moves = fc.array(fc.tuple(fc.integer({ min: -100, max: 100 }), fc.nat(30)), {
    minLength: 1,
  });
  const glides = fc.property(moves, (moves) => {
    const glide = new Glide({ seconds: 0.2 });
    let now = 0, target = 0;
    glide.towards([target, 7], now);
    for (const [next, hundredths] of moves) {
      now += hundredths / 100;
      const [here] = glide.towards([target, 7], now);
      glide.towards([target = next, 7], now);
      near(glide.towards([target, 7], now)[0], here);
    }
    assert.deepEqual(glide.towards([target, 7], now + 0.21), [target, 7]);
  });
  await fc.assert(glides, { seed: 1 });
});
