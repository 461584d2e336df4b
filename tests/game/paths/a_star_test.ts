import { deepEqual, equal } from "node:assert/strict";
import * as fc from "fast-check";
import { AStar } from "../../../src/game/paths/a_star.ts";
import { forAll } from "../measure.ts";

const SIZE = 8;
const NODES = [...Array(SIZE).keys()];
const node = fc.nat(SIZE - 1);

function graphOf(costs: number[], estimate = (_from: number, _to: number) => 0) {
  return {
    size: SIZE,
    visit: (from, reach) => NODES.forEach((to) => reach(to, costs[from * SIZE + to])),
    estimate,
  };
}

/** Tries every path that visits no node twice. */
function cheapest(costs: number[], from: number, to: number, left = NODES): number {
  if (from === to) return 0;
  const rest = left.filter((other) => other !== from);
  return Math.min(
    ...rest.filter((next) => costs[from * SIZE + next] < Infinity)
      .map((next) => costs[from * SIZE + next] + cheapest(costs, next, to, rest)),
  );
}

Deno.test("A* finds what trying every path finds, under any estimate that is not too high", () => {
  const cost = fc.oneof(fc.nat(9), { weight: 2, arbitrary: fc.constant(Infinity) });
  return forAll(200, {
    costs: fc.array(cost, { minLength: SIZE * SIZE, maxLength: SIZE * SIZE }),
    quarters: fc.array(fc.nat(4), { minLength: SIZE, maxLength: SIZE }),
    trips: fc.array(fc.tuple(node, node), { minLength: 4 }),
  }, ({ costs, quarters, trips }) => {
    const estimate = (from, to) => Math.min(99, cheapest(costs, from, to)) * quarters[from] / 4;
    const search = new AStar(graphOf(costs, estimate));
    for (const [from, to] of trips) {
      const found = search.find(from, to);
      equal(found, cheapest(costs, from, to));
      const path = [...search.path.subarray(0, search.length)];
      deepEqual([path[0], path.at(-1)], found < Infinity ? [from, to] : [undefined, undefined]);
      const steps = path.slice(1).map((next, at) => costs[path[at] * SIZE + next]);
      if (found < Infinity) equal(steps.reduce((sum, step) => sum + step, 0), found);
    }
  });
});

Deno.test("of two equal ways, A* takes the one through the lower node", () => {
  const costs = Array(SIZE * SIZE).fill(Infinity);
  for (const via of [5, 2, 6]) costs[via] = costs[via * SIZE + 7] = 1;
  const search = new AStar(graphOf(costs));
  search.find(0, 7);
  deepEqual([...search.path.subarray(0, search.length)], [0, 2, 7]);
});
