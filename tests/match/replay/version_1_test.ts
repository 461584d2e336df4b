// A replay saved by the first release. Every later one must play it as it is, so neither the file
// nor these values may ever change.

import { deepEqual, equal, throws } from "node:assert/strict";
import { fileURLToPath } from "node:url";
import { FINE_DAY, VEHICLES } from "../../../src/game/mod.ts";
import { Replay } from "../../../src/match/mod.ts";
import { FINE_NOON } from "../../../src/scene/mod.ts";
import { record } from "./recorded.ts";

const FILE = fileURLToPath(new URL("fixtures/version_1.spindrift", import.meta.url));

const toThousandths = (value: unknown) =>
  JSON.parse(
    JSON.stringify(value, (_, part) => typeof part === "number" ? +part.toFixed(3) : part),
  );

/** Fields that have been added since are not compared. */
function holds(actual: object, expected: object) {
  const all = toThousandths(actual);
  deepEqual(Object.fromEntries(Object.keys(expected).map((key) => [key, all[key]])), expected);
}

Deno.test("a replay of version 1 holds its course, setup and result", () => {
  const { course, setup, result, seconds, heroSeat } = Replay.open(FILE);
  deepEqual([course.name, course.title, course.playHash], ["pond", "Pond", "3f77e515612dd409"]);
  deepEqual([seconds, heroSeat, setup.items.length], [25.2, 0, 12]);
  holds(setup, { mode: "race", seed: 7, laps: 2 });
  holds(setup.seats[3], { name: "Finn", vehicle: "barracuda", driver: "expert" });
  equal(result.hash, "c9c22054227d4ca0");
  deepEqual(result.racers.map(({ name, time, itemsUsed }) => [name, time, itemsUsed]), [
    ["Coco", 12.39, 2],
    ["You", 15.431, 4],
    ["Finn", 17.61, 4],
    ["Marlin", 21.187, 0],
  ]);
});

Deno.test("a replay of version 1 holds its racers, things and sea", () => {
  const replay = Replay.open(FILE);
  const scene = replay.sceneAt(17);
  holds(scene, { raceSeconds: 13, phase: "racing", laps: 2 });
  const [you, marlin, coco] = scene.racers;
  holds(you, { name: "You", colour: [0.961, 0.2, 0.169], item: null });
  holds(you.body, { position: [22.156, -0.032, 23.025], rotation: [-0.132, 0.781, -0.177, 0.584] });
  holds(you.body.parts[0], { model: "pilot", socket: "pilot", rotation: [0, 0, -0.193, 0.981] });
  holds(you.motion, { velocity: [-26.609, 0.375, 22], drift: 1, boost: 0.656, boosting: true });
  holds(you.standing, { place: 2, status: "racing", lap: 2, lastLapSeconds: 9.5, nextGates: [3] });
  holds(marlin.threats[0], { name: "magnetic-mine", seconds: 0.05 });
  holds(coco.item!, { name: "mine", count: 1 });

  equal(scene.things.length, 11);
  holds(scene.things[0].body, { model: "crate", position: [-34, 0.877, -14] });
  holds(scene.things[9], { id: 10005, marker: "magnetic-mine" });

  const { waves, surges } = replay.sceneAt(13.5).sea;
  holds(waves[1], { heightMetres: 0.168, turnsPerSecond: 0.224, phaseTurns: 0.37 });
  holds(surges[0], { x: -10.148, z: 31.875, halfWidthMetres: 20, heightMetres: 1.13 });
});

Deno.test("a replay of version 1 holds its events and laps", () => {
  const replay = Replay.open(FILE);
  const events = replay.eventsBetween(0, replay.seconds);
  equal(events.length, 119);
  const hit = events.find(({ kind }) => kind === "hit")!;
  holds(hit, { tick: 570, seat: 0, position: [28, 0.125, 16.188], amount: 3 });
  holds(replay.gateTimes(0)[5], { gate: 1, lap: 2, seconds: 10.75 });
  deepEqual(toThousandths(replay.lineOf(0)[0]), [-23.063, -0.012]);
});

Deno.test("when the physics changes a replay plays the same, but no longer verifies", () => {
  const watch = () => {
    const replay = Replay.open(FILE);
    return Array.from({ length: 80 }, (_, frame) => replay.sceneAt(frame / 3));
  };
  const before = watch();
  const fresh = Replay.fromBytes(record().bytes, "fresh.spindrift");
  fresh.verify();

  const usual = { ...VEHICLES.skipjack };
  try {
    VEHICLES.skipjack.topSpeedMetresPerSecond *= 1.2;
    deepEqual(watch(), before);
    throws(() => fresh.verify(), /^Failure: fresh\.spindrift does not verify/);
  } finally {
    Object.assign(VEHICLES.skipjack, usual);
  }
});

Deno.test("a replay of version 1 was raced forward, on a fine noon", () => {
  const replay = Replay.open(FILE);
  deepEqual(replay.conditions, FINE_DAY);
  deepEqual(replay.sceneAt(17.01).weather, FINE_NOON);
});
