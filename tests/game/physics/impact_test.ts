import { deepEqual, equal } from "node:assert/strict";
import { bounce, secondsToContact } from "../../../src/game/physics/impact.ts";
import { between, forAll, near } from "../measure.ts";

const ball = (position, velocity = [0, 0, 0]) => ({ position, velocity });

Deno.test("an elastic ball stops dead against an equal one, which takes its velocity", () => {
  const [first, second] = [ball([-5, 2, 0], [2, 0, 0]), ball([1, 2, 0])];
  equal(secondsToContact(first, second, 0.5 + 0.5), 2.5);
  equal(bounce(first, 1, second, 1, [-1, 0, 0], 1), 2);
  deepEqual([first.velocity, second.velocity], [[0, 0, 0], [2, 0, 0]]);
});

Deno.test("after a glancing blow, equal balls part at right angles", () => {
  const [first, second] = [ball([-5.8, 0, 0], [5, 0, 0]), ball([0, 0, 0.6])];
  near(secondsToContact(first, second, 1), 1);
  bounce(first, 1, second, 1, [-0.8, 0, -0.6], 1);
  [1.8, 0, -2.4].forEach((part, axis) => near(first.velocity[axis], part));
  [3.2, 0, 2.4].forEach((part, axis) => near(second.velocity[axis], part));
});

Deno.test("a light ball rebounds from a heavy one, or sticks to it", () => {
  for (const [restitution, speeds] of [[1, [-2, 2]], [0, [1, 1]]]) {
    const [light, heavy] = [ball([0, 0, 0], [4, 0, 0]), ball([1, 0, 0])];
    bounce(light, 1, heavy, 3, [-1, 0, 0], restitution);
    deepEqual([light.velocity[0], heavy.velocity[0]], speeds);
  }
});

Deno.test("balls that part or pass wide never meet, and overlapping ones already have", () => {
  equal(secondsToContact(ball([0, 0, 0], [-1, 0, 0]), ball([5, 0, 0]), 1), Infinity);
  equal(secondsToContact(ball([0, 0, 0], [1, 0, 0]), ball([5, 1.01, 0]), 1), Infinity);
  equal(secondsToContact(ball([0, 0, 0]), ball([0.5, 0, 0]), 1), 0);
});

Deno.test("a bounce keeps momentum and never adds energy", () => {
  const [speed, mass] = [between(-50, 50), between(1, 900)];
  return forAll(
    300,
    { u: speed, v: speed, m: mass, n: mass, e: between(0, 1) },
    ({ u, v, m, n, e }) => {
      const [a, b] = [ball([0, 0, 0], [u, 0, 0]), ball([1, 0, 0], [v, 0, 0])];
      bounce(a, m, b, n, [-1, 0, 0], e);
      const [[u2], [v2]] = [a.velocity, b.velocity];
      near(m * u2 + n * v2, m * u + n * v, 1e-6);
      equal(m * u2 ** 2 + n * v2 ** 2 <= m * u ** 2 + n * v ** 2 + 1e-6, true);
    },
  );
});
