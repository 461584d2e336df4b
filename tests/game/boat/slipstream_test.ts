import { CALM, flatOut, player, put, run, started } from "../fixtures.ts";
import { near, within } from "../measure.ts";

function metresGained(x, behind) {
  const simulation = started(CALM, [player(), player()]);
  put(simulation, 0, { speed: 29 });
  put(simulation, 1, { x, z: behind, speed: 29 });
  run(simulation, 5, flatOut());
  const [leader, follower] = simulation.racers.map(({ vehicle }) => vehicle.position[2]);
  return behind - (follower - leader);
}

Deno.test("a boat gains in a rival's slipstream, and not beside or far behind it", () => {
  within(metresGained(0, 22), 6, 14);
  near(metresGained(5, 22), 0, 0.01);
  near(metresGained(0, 50), 0, 0.01);
});
