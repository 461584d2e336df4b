import { deepEqual, equal, ok } from "node:assert/strict";
import { raceSeconds } from "../../../src/game/race/clock.ts";
import { CALM, flatOut, IDLE, ofKind, onGrid, player, run } from "../fixtures.ts";

/** With the throttle opened this long before the signal. */
function start(seconds) {
  const simulation = onGrid(CALM, [player()]);
  const command = () => raceSeconds(simulation.clock) >= -seconds ? flatOut() : IDLE;
  const levels = ofKind(run(simulation, 7, command), "good-start").map(({ amount }) => amount);
  return { levels, metres: simulation.racers[0].progress.metres };
}

Deno.test("a throttle that opens just before the signal earns a boost", () => {
  const [perfect, good, early, late] = [0.15, 0.5, 0.9, -0.1].map(start);
  deepEqual([perfect, good, early, late].map(({ levels }) => levels), [[2], [1], [], []]);
  ok(perfect.metres > good.metres + 3 && good.metres > early.metres + 3);
});

Deno.test("holding it all along earns nothing and costs nothing", () => {
  deepEqual(start(4).levels, []);
  equal(start(4).metres.toFixed(3), start(0.9).metres.toFixed(3));
});
