// Rolls, flips and the tumble after a blast. They turn what is drawn, over a body that the physics
// keeps level, so a landing can cost speed but cannot overturn it or lose its heading.

import { quat } from "gl-matrix";
import { Button, type Command, type Quat, STICK_MAX } from "../../scene/mod.ts";
import { approach, cosine, countDown, sine, TICK_SECONDS } from "../exact.ts";
import type { Arena, Craft } from "./craft.ts";
import { component, type InstanceOf } from "../state.ts";
import { BOOST_LEVELS, endDrift, fireBoost } from "./drift.ts";
import { GRAVITY_METRES_PER_SECOND_SQUARED } from "./vehicle.ts";

export const Stunt = component({
  /** Turns so far, to the right and bow down, and the whole turns that they are heading for. */
  turns: 2,
  goals: 2,
  isTricking: 1,
  /** While this runs, a flight is one that a ramp or a spring began. */
  launchSeconds: 1,
  /** While this runs, the controls do nothing. */
  tumbleSeconds: 1,
});

export type Stunt = InstanceOf<typeof Stunt>;

const ROLL = 0;
const FLIP = 1;

const TRICK = {
  turnsPerSecond: [1.75, 1.5],
  /** What a turn of each kind adds to the boost's level. A flip is slower, so it earns more. */
  levels: [1, 2],
  stickShare: 0.5,
  /** The flight that must be left for a trick to start: after a launch, and off a wave or a crest. */
  launchedSeconds: 0.45,
  unaidedSeconds: 0.9,
  /** Holding on this far past a whole turn commits it to another. */
  commitTurns: 0.25,
  cleanTurns: 0.14,
  botchedKeptShare: 0.55,
};

const LAUNCH_SECONDS = 1.5;
const TUMBLE_SECONDS = 1.05;

/** `side` is -1 to roll left and 1 to roll right. */
export function startTumble(stunt: Stunt, side: number): void {
  stunt.isTricking = 0;
  stunt.tumbleSeconds = TUMBLE_SECONDS;
  stunt.goals[ROLL] = Math.round(stunt.turns[ROLL]) + side;
  stunt.goals[FLIP] = Math.round(stunt.turns[FLIP]);
}

export function performStunts(craft: Craft, command: Command, arena: Arena): void {
  const { vehicle, stunt } = craft;
  stunt.launchSeconds = vehicle.ramping > 0 ? LAUNCH_SECONDS : countDown(stunt.launchSeconds);
  if (stunt.tumbleSeconds > 0) return tumble(stunt);

  const isHeld = (command.buttons & Button.trick) !== 0;
  const roll = isHeld ? deflection(command.moveX) : 0;
  const flip = isHeld ? deflection(command.moveY) : 0;
  if (stunt.isTricking && vehicle.airSeconds === 0) land(craft, arena);
  if (!stunt.isTricking && (roll || flip) && isInRealJump(craft, arena)) {
    stunt.isTricking = 1;
    stunt.turns.fill(0);
    stunt.goals.fill(0);
    endDrift(vehicle);
  }
  spin(stunt, ROLL, stunt.isTricking ? roll : 0);
  spin(stunt, FLIP, stunt.isTricking ? flip : 0);
}

function deflection(stick: number): number {
  return Math.abs(stick) > TRICK.stickShare * STICK_MAX ? Math.sign(stick) : 0;
}

/** A drift that is carried off a wave stays a drift, however high it flies. */
function isInRealJump({ vehicle, stunt, car }: Craft, { track, clock, waters }: Arena): boolean {
  const isLaunched = stunt.launchSeconds > 0;
  if (vehicle.airSeconds === 0 || (vehicle.drift !== 0 && !isLaunched)) return false;
  const { position, velocity } = vehicle;
  const seconds = isLaunched ? TRICK.launchedSeconds : TRICK.unaidedSeconds;
  const x = position[0] + velocity[0] * seconds;
  const z = position[2] + velocity[2] * seconds;
  const y = position[1] + (velocity[1] - GRAVITY_METRES_PER_SECOND_SQUARED * seconds / 2) * seconds;
  if (car && y < track.terrain.heightAt(x, z)) return false;
  return y > track.waterHeight(x, z, clock.tick * TICK_SECONDS + seconds, waters.sea);
}

/** A touch of the stick starts a whole turn, which finishes by itself. */
function spin({ turns, goals }: Stunt, axis: number, side: number): void {
  let goal = goals[axis];
  if (side !== 0) {
    const isFresh = goal === 0 && turns[axis] === 0;
    if (isFresh || (turns[axis] - goal) * side > TRICK.commitTurns) goals[axis] = goal += side;
    // Held on, it spins past its goal, and comes back if it is let go in time.
    if (goal * side > 0) goal += side;
  }
  turns[axis] = approach(turns[axis], goal, TRICK.turnsPerSecond[axis]);
}

function tumble(stunt: Stunt): void {
  const share = Math.min(1, TICK_SECONDS / stunt.tumbleSeconds);
  for (let axis = ROLL; axis <= FLIP; axis++) {
    stunt.turns[axis] += (stunt.goals[axis] - stunt.turns[axis]) * share;
  }
  stunt.tumbleSeconds = countDown(stunt.tumbleSeconds);
}

function land(craft: Craft, { events }: Arena): void {
  const { vehicle, stunt, seat } = craft;
  let isClean = true;
  let count = 0;
  let level = 0;
  for (let axis = ROLL; axis <= FLIP; axis++) {
    const whole = stunt.goals[axis] = Math.round(stunt.turns[axis]);
    isClean &&= Math.abs(stunt.turns[axis] - whole) <= TRICK.cleanTurns;
    count += Math.abs(whole);
    level += Math.abs(whole) * TRICK.levels[axis];
  }
  stunt.isTricking = stunt.launchSeconds = 0;
  if (!isClean) {
    vehicle.velocity[0] *= TRICK.botchedKeptShare;
    vehicle.velocity[2] *= TRICK.botchedKeptShare;
    events.add("trick-failed", 0, seat, vehicle.position);
  } else if (count > 0) {
    events.add("trick", count, seat, vehicle.position);
    fireBoost(craft, Math.min(BOOST_LEVELS, level), events);
  }
}

/** Its rotation as it is drawn. */
export function stuntRotation({ vehicle, stunt: { turns } }: Craft): Quat {
  const rotation = [...vehicle.rotation] as Quat;
  const [roll, flip] = turns.map((part) => (part - Math.round(part)) / 2);
  if (flip) quat.multiply(rotation, rotation, [-sine(flip), 0, 0, cosine(flip)]);
  if (roll) quat.multiply(rotation, rotation, [0, 0, -sine(roll), cosine(roll)]);
  return rotation;
}
