import { deepEqual, equal, ok } from "node:assert/strict";
import { modelsOf } from "../../../src/game/mod.ts";
import { Button, idleCommand, STRIDE_METRES } from "../../../src/scene/mod.ts";
import { near, within } from "../measure.ts";
import {
  attempt,
  begun,
  box,
  go,
  placeOf,
  play,
  put,
  run,
  sentry,
  sneak,
  USE,
  yard,
} from "./yard.ts";

const PAIR = { drivers: ["player", "player"] };
const statuses = (heist) => heist.scene().racers.map(({ standing }) => standing.status);

Deno.test("each gait has its pace, its stature and a clip that keeps up with the ground", () => {
  const gaits = [["sneak", sneak, 1.7, 1], ["walk", go, 3, 1.75], ["run", run, 5.5, 1.75]];
  for (const [name, gait, pace, stature] of gaits) {
    const heist = begun();
    play(heist, 1, gait(1, 1));
    const [before] = heist.scene().racers;
    play(heist, 1, gait(1, 1));
    const [{ body, motion }] = heist.scene().racers;
    const [x, , z] = body.position.map((metres, axis) => metres - before.body.position[axis]);
    near(x, pace / Math.SQRT2, 1e-6);
    near(z, -pace / Math.SQRT2, 1e-6);
    equal(motion.statureMetres, stature);
    deepEqual(body.pose.map(({ name, weight }) => [name, weight]), [[name, 1]]);
    near(body.pose[0].turns - before.body.pose[0].turns, pace / STRIDE_METRES[name], 1e-6);
  }
});

Deno.test("a runner stops within half a step, and the pose blends as they do", () => {
  const heist = begun();
  play(heist, 1, run(1, 0));
  const [from] = placeOf(heist.thieves[0]);
  play(heist, 0.15);
  const [{ body: { pose }, motion }] = heist.scene().racers;
  deepEqual(motion.velocity, [0, 0, 0]);
  within(placeOf(heist.thieves[0])[0] - from, 0, 0.3);
  ok(pose.length > 1);
  near(pose.reduce((sum, { weight }) => sum + weight, 0), 1);
});

Deno.test("the time is that of opening the chest, less two seconds for each coin", () => {
  const heist = begun({ chest: { at: [0, -14], heading: 0 }, coins: [[0, -3], [5, -5]] });
  const events = play(heist, 8, go(0, 1));
  deepEqual([...new Set(events.map(({ kind }) => kind))], [
    "coin",
    "lock-picked",
    "chest-opened",
    "finish",
  ]);
  const [{ status, time, coins }] = heist.result().racers;
  deepEqual([status, coins], ["finished", 1]);
  near(time, 12.1 / 3 + 2 - 2, 0.1);
  near(events.at(-1).amount, time, 0.001);
  equal(heist.scene().things.filter(({ body }) => body.model === "coin").length, 1);
});

Deno.test("the lock cannot be picked through a wall", () => {
  const heist = begun({ chest: { at: [0, -2], heading: 0 }, solids: [box(0, -1, 6, 0.4)] });
  play(heist, 4, go(0, 1));
  equal(heist.scene().heist.lock, 0);
});

/** The first of two is held at 10, 0, and the guard is back at his post, looking away. */
function oneHeld(options = PAIR) {
  const heist = begun({ guards: [sentry(10, -3, 0)] }, options);
  put(heist.thieves[0], 10, -6);
  put(heist.thieves[1], -8, 8);
  ok(play(heist, 2.5).some(({ kind, seat }) => kind === "caught" && seat === 0));
  return heist;
}

Deno.test("a caught thief cannot move until a partner frees them", () => {
  const heist = oneHeld();
  const place = placeOf(heist.thieves[0]);
  play(heist, 12, run(1, 0));
  deepEqual(placeOf(heist.thieves[0]), place);
  deepEqual(statuses(heist), ["racing", "racing"]);
  put(heist.thieves[0], -8, 7);
  const [freed] = play(heist, 1.1);
  deepEqual([freed.kind, freed.seat, freed.amount], ["freed", 0, 1]);
  play(heist, 1, go(-1, 0));
  ok(placeOf(heist.thieves[0])[0] < -10);
});

Deno.test("whoever is left behind does not share the win, and it ends when all are caught", () => {
  const [won, lost] = [oneHeld(), oneHeld()];
  put(won.thieves[1], 0, 10.8);
  play(won, 2.1);
  deepEqual(statuses(won), ["caught", "finished"]);
  deepEqual(won.result().racers.map(({ name }) => name), ["Thief 1", "Thief 0"]);
  play(lost, 12);
  put(lost.thieves[1], 10, -8);
  play(lost, 4);
  deepEqual(statuses(lost), ["caught", "caught"]);
});

Deno.test("a seat that is handed to the bot frees its partner, and then opens the chest", () => {
  const heist = begun({}, PAIR);
  put(heist.thieves[0], 10, -6);
  heist.thieves[0].lot.isHeld = 1;
  const events = play(heist, 20, idleCommand(), { ...idleCommand(), buttons: Button.bot });
  ok(events.some(({ kind }) => kind === "freed"));
  deepEqual(statuses(heist), ["finished", "finished"]);
});

Deno.test("every model that a scene names is one that the mode asks for", () => {
  const pickups = ["pebble", "freeze", "smoke", "dimmer"].map((item, at) => ({
    at: [0, -3 * at],
    item,
  }));
  const heist = attempt(
    yard({
      pickups,
      coins: [[9, 9]],
      chest: { at: [0, -14], heading: 0 },
      guards: [sentry(9, 0, 90)],
    }),
    PAIR,
  );
  heist.thieves[1].lot.isHeld = 1;
  put(heist.thieves[1], -9, 0);
  const shown = new Set();
  for (let turn = 0; turn < 40; turn++) {
    play(heist, 0.25, turn % 2 ? USE : run(0, 1));
    const { racers, things } = heist.scene();
    equal(new Set(things.map(({ id }) => id)).size, things.length);
    for (const { body } of [...racers, ...things]) shown.add(body.model);
  }
  deepEqual([...shown].sort(), modelsOf(heist.setup).toSorted());
});
