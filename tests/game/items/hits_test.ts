import { deepEqual, equal, ok } from "node:assert/strict";
import { isCapsized } from "../../../src/game/vehicle/vehicle.ts";
import { DEEP, GATE_HALF_WIDTH, makeTrack, put } from "../fixtures.ts";
import { between, forAll, near, within } from "../measure.ts";
import { inFile, range, SPEED } from "./range.ts";

const mineAt = (x, z, parts = {}) => makeTrack({ mines: [[x, z]], ...parts });

Deno.test("a blast throws a boat up and away, and costs 1.5 to 2 s and nothing more", () => {
  return forAll(12, { x: between(0.3, 1.5) }, ({ x }) => {
    const poses = [x, 60].map((x) => ({ x, z: 250, speed: SPEED }));
    const { play, racers: [{ vehicle, pocket }, { vehicle: clear }] } = range(
      poses,
      mineAt(0, 200),
    );
    play(3, () => pocket.immuneSeconds > 0);
    ok(vehicle.velocity[0] > 0 && vehicle.velocity[1] > 8);
    play(10, () => void ok(!isCapsized(vehicle)));
    within((vehicle.position[2] - clear.position[2]) / SPEED, 1.5, 2.05, "the loss");
    near(vehicle.velocity[2], clear.velocity[2], 0.2);
  });
});

Deno.test("a boat that has been hit is immune for a while, and then is not", () => {
  const { use, play, seats, racers } = range([{ z: 100 }, { z: 70 }]);
  use(0, "homing-rocket");
  play(2);
  use(0, "homing-rocket");
  play(2);
  deepEqual(seats("hit"), [1]);
  equal(racers[1].pocket.immuneSeconds, 0);
  use(0, "homing-rocket");
  play(2);
  deepEqual(seats("hit"), [1, 1]);
});

Deno.test("one that comes down on land is put back where it was hit", () => {
  const track = mineAt(0, 0, { ground: (x) => x > 4 ? 0.3 : DEEP });
  const { play, seats, racers: [{ vehicle, pocket, progress }] } = range([{ x: 1.8 }], track);
  play(1, () => pocket.immuneSeconds > 0);
  const { teleports } = vehicle;
  play(2, () => vehicle.teleports > teleports);
  deepEqual([seats("rescue"), progress.rescues], [[0], 0]);
  near(Math.hypot(vehicle.position[0] - 1.8, vehicle.position[2]), 0, 0.5);
});

/** Hit, then set down `wide` of the line after `seconds`. */
function missAfterHit(seconds, wide) {
  const game = range([{ z: -220, speed: SPEED }], mineAt(0, -235));
  const [{ pocket, vehicle, progress }] = game.racers;
  game.play(2, () => pocket.immuneSeconds > 0);
  game.play(seconds);
  put(game.simulation, 0, { x: GATE_HALF_WIDTH + wide, z: -299, speed: SPEED });
  game.play(0.1);
  return { ...game, vehicle, progress };
}

Deno.test("a gate that is missed within 3 s of a hit is neither counted nor penalised", () => {
  const { vehicle, progress, seats } = missAfterHit(2.8, 5);
  deepEqual([progress.lap, progress.missedGates, vehicle.penaltySeconds], [1, 0, 0]);
  deepEqual([seats("gate"), seats("gate-missed")], [[], []]);
  equal(missAfterHit(3.1, 5).progress.missedGates, 1);
});

Deno.test("a hit is no excuse for a short cut: the boat goes back and still owes the gate", () => {
  const { vehicle, progress, play, seats } = missAfterHit(2, 20);
  deepEqual([progress.lap, progress.missedGates], [0, 0]);
  within(vehicle.position[2], -285, -265);
  within(vehicle.position[0], -GATE_HALF_WIDTH, GATE_HALF_WIDTH);
  play(4);
  deepEqual(seats("gate"), [0]);
});

Deno.test("a rocket's blast spares whoever fired it", () => {
  const { use, play, seats } = inFile(5);
  use(0, "rocket");
  play(1);
  deepEqual(seats("hit"), [1]);
});
