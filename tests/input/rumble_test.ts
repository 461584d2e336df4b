// What a pad is told to do as a race goes on.

import { deepEqual, equal, ok } from "node:assert/strict";
import { plug, Sofa } from "./sofa.ts";

const CALM = { velocity: [0, 0, 20], wetness: 1, boosting: false };
const SEAT = 1;

/** The orders, as [low, high, milliseconds], in two seconds at 250 frames a second. */
function felt({ first = [], always = [], motion = {}, file = {}, status = "racing" }) {
  const sofa = new Sofa(file);
  const [pad] = sofa.poll(plug(1)).connected;
  const player = sofa.seats.join(pad);
  const racers = [{}, { motion: { ...CALM, ...motion }, standing: { status } }];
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
  for (const kind of ["bump", "splash", "landing", "boost"]) {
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

Deno.test("wheels feel rough ground and skids, but not a smooth road, the air or a standstill", () => {
  const driving = (wheels, velocity = CALM.velocity) =>
    felt({ motion: { velocity, wetness: 0, wheels: { contact: 1, skid: 0, ...wheels } } });
  const [dirt, grass, mud] = ["dirt", "grass", "mud"].map((ground) => driving({ ground })[0][0]);
  ok(dirt < grass && grass < mud);
  ok(driving({ ground: "asphalt", skid: 1 }).length > 10);
  deepEqual(driving({ ground: "asphalt" }), []);
  deepEqual(driving({ ground: "mud", contact: 0 }), []);
  deepEqual(driving({ ground: "mud" }, [0, 0, 0]), []);
});

Deno.test("a gear is a light tap, and a smash, a ram or being spotted is a heavy blow", () => {
  const low = (kind) => felt({ first: [event(kind, 2)] })[0][0];
  ok(low("gear") < 0.2);
  for (const kind of ["stand-smashed", "rammed", "guard-alarmed"]) ok(low(kind) > 0.7, kind);
});

Deno.test("the catch that ends a heist is felt", () => {
  ok(felt({ first: [event("caught", 0)], status: "caught" }).length > 0);
});
