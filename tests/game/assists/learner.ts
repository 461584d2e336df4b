// A poor driver: it reacts late, steers roughly, and every so often lets go or swerves for no reason.

import { BOAT_NAMES, NO_ASSISTS, randomSource } from "../../../src/game/mod.ts";
import { TICKS_PER_SECOND } from "../../../src/scene/mod.ts";
import { autopilot, flatOut, onGrid, player, runToEnd } from "../fixtures.ts";

/** The shares are of its spells, each of which lasts about a second. */
export const LEARNERS = {
  "beginner": { lateSeconds: 0.3, noise: 0.3, idleShare: 0.1, swerveShare: 0 },
  "small child": { lateSeconds: 0.5, noise: 0.5, idleShare: 0.35, swerveShare: 0.1 },
  "hands off": { lateSeconds: 0, noise: 0, idleShare: 1, swerveShare: 0 },
};

const LOOK_AHEAD_POINTS = 9;
const LOCKS_PER_RADIAN = 1.6;

export function learner(simulation, { lateSeconds, noise, idleShare, swerveShare }) {
  const { vehicle: { position, heading }, progress } = simulation.racers[0];
  const random = randomSource(simulation.setup.seed, 99);
  const seen = Array(Math.round(lateSeconds * TICKS_PER_SECOND)).fill(0);
  let spell = { ticks: 0, kind: 0, error: 0 };
  return () => {
    let aim = simulation.track.route.points[progress.point];
    for (let count = 0; count < LOOK_AHEAD_POINTS; count++) aim = aim.next;
    const [x, z] = [aim.x - position[0], aim.z - position[2]];
    seen.push(Math.atan2(z * heading[0] - x * heading[1], x * heading[0] + z * heading[1]));
    const wanted = seen.shift() * LOCKS_PER_RADIAN;
    if (--spell.ticks <= 0) {
      spell = {
        ticks: (0.4 + random()) * TICKS_PER_SECOND,
        kind: random(),
        error: 2 * random() - 1,
      };
    }
    if (spell.kind < idleShare) return flatOut();
    const isSwerving = spell.kind > 1 - swerveShare;
    return flatOut(isSwerving ? Math.sign(spell.error) : wanted + noise * spell.error);
  };
}

/** The learner's result over three laps, alone. */
export function learnersRace(track, habits, seed: number, steering: boolean) {
  return race(track, seed, { steering }, (simulation) => learner(simulation, habits));
}

/** The time of an expert at the controls of a player's seat. */
export function expertSeconds(track, seed: number, assists) {
  return race(track, seed, assists, autopilot).time;
}

export function assisted(assists, vehicle?) {
  return { ...player(vehicle), assists: { ...NO_ASSISTS, ...assists } };
}

/** The seed also picks the boat. */
function race(track, seed: number, assists, driverFor) {
  const simulation = onGrid(track, [assisted(assists, BOAT_NAMES[seed % BOAT_NAMES.length])], {
    seed,
  });
  runToEnd(simulation, driverFor(simulation));
  return simulation.result().racers[0];
}
