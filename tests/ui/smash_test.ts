import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Hud, Pages } from "../../src/ui/mod.ts";
import { botMatch, duel, TOWN } from "../game/smash/town.ts";
import { makeView } from "./fixtures.ts";
import { font, look } from "./reading.ts";
import { dissect, findCollision, isInside } from "./regions.ts";
import { assertSays, assertSilent, map } from "./staging.ts";

const RUNS = 300;

function watch() {
  const match = duel(), hud = new Hud(font, map, "Town", "smash");
  const see = (seat, events = []) => {
    hud.notice(events);
    return look(hud, makeView(match.game.scene(), { seat, watched: seat }));
  };
  return { ...match, see };
}

Deno.test("each side is told its job, and an attacker whether it is fast enough", () => {
  const { see, place, run } = watch();
  assertSays(
    see(0),
    "ATTACK",
    "Diamonds",
    "NEED 70 km/h",
    "1:30",
    "ROUND 1/2",
    "<playerDiamond>",
  );
  assertSays(see(1), "DEFEND", "Rings");
  assertSilent(see(1), "NEED");
  place(0, -60, 80, 1, 25);
  run(0.1);
  assertSays(see(0), "FAST ENOUGH!");
});

Deno.test("smashes, rams, the swap and the winner are announced to each side in its own way", () => {
  const { game, see, hit, place, run } = watch();
  assertSays(see(0, hit(0, 10)), "TOO SLOW");
  assertSays(see(0, hit(0, 30)), "SMASH! +10");
  assertSays(see(1), "STAND LOST");
  place(0, -50, 80, 1, 10);
  place(1, -42, 80, -1, 10);
  assertSays(see(0, run(0.5)), "WRECKED!", "P1 got you");
  assertSays(see(1), "RAMMED!");
  assertSays(see(0, run(90)), "TIME UP!", "now you defend");
  assertSays(see(0, run(4)), "DEFEND!", "Ram the attackers");
  assertSays(see(1, run(95)), "DIAMONDS WIN!");
  const view = makeView(game.scene(), { seats: [1], players: undefined, page: "results" });
  assertSays(look(new Pages(font, "Town"), view), "DIAMONDS WIN!", "10 to 5");
});

Deno.test("in a view of any size, nothing strays outside it or lies on anything else", async () => {
  const game = botMatch(TOWN, 2), hud = new Hud(font, map, "Town", "smash");
  const sizes = fc.record({
    width: fc.oneof(fc.integer({ min: 213, max: 700 }), fc.integer({ min: 700, max: 2000 })),
    height: fc.oneof(fc.integer({ min: 160, max: 400 }), fc.integer({ min: 400, max: 1200 })),
    player: fc.constantFrom(1, undefined),
    seat: fc.nat(7),
  });
  await fc.assert(
    fc.property(sizes, ({ width, height, player, seat }) => {
      for (let tick = 0; tick < 40; tick++) game.step([]), hud.notice(game.events.list());
      const viewport = { x: 0, y: 0, width, height };
      const view = makeView(game.scene(), {
        viewport,
        player,
        seat,
        watched: seat,
        players: [seat],
      });
      const { quads, elements } = dissect(hud, view);
      for (const quad of quads) assert.ok(isInside(quad, viewport), `"${quad.text}" strays`);
      assert.equal(findCollision(elements), undefined);
    }),
    { seed: 9, numRuns: RUNS, endOnFailure: true },
  );
});
