// What a pad is told to do as a race goes on.

import { deepEqual, equal, ok } from "node:assert/strict";
import { plug, Sofa } from "./sofa.ts";

const CALM = { velocity: [0, 0, 20], wetness: 1, boosting: false };
const SEAT = 1;

/** The orders, as [low, high, milliseconds], in two seconds at 250 frames a second. */
function felt({ first = [], always = [], motion = {}, file = {} }) {
  const sofa = new Sofa(file);
  const [pad] = sofa.poll(plug(1)).connected;
  const player = sofa.seats.join(pad);
  const racers = [{}, { motion: { ...CALM, ...motion }, standing: { status: "racing" } }];
  for (let now = 0; now < 2000; now += 4) player.feel({ racers }, SEAT, now ? always : first, now);
  return pad.hardware.rumbles;
}

const event = (kind, amount, seat = SEAT) => ({ kind, amount, seat });

Deno.test("calm water and other boats' troubles are not felt", () => {
  deepEqual(felt({ always: [event("hit", 0, 0), event("gate", 1)] }), []);
});

Deno.test("a hit is felt at once and dies away", () => {
  const strengths = felt({ first: [event("hit", 0)] }).map(([low]) => low);
  equal(strengths[0], 1);
  ok(strengths.length > 2 && strengths.length < 8);
  deepEqual(strengths, strengths.toSorted((a, b) => b - a));
});

Deno.test("a harder bump or landing is felt more", () => {
  for (const kind of ["bump", "splash", "boost"]) {
    const [soft, hard] = [1, 3].map((amount) => felt({ first: [event(kind, amount)] })[0][0]);
    ok(soft < hard, kind);
  }
});

Deno.test("boost, waves and a storm of bumps each take under ten orders a second", () => {
  const motions = [{ boosting: true }, { velocity: [0, 3, 20] }].map((motion) => ({ motion }));
  for (const race of [...motions, { always: [event("bump", 9)] }]) {
    const { length } = felt(race);
    ok(length > 10 && length < 20, `${length}`);
  }
});

Deno.test("the pad's setting scales it, down to nothing", () => {
  const at = (rumble) => felt({ first: [event("hit", 0)], file: { pad: { Pad: { rumble } } } });
  deepEqual([at(0.5)[0].slice(0, 2), at(0)], [[0.5, 0.5], []]);
});
