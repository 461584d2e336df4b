// What holds a boat up: a damped spring at each hull point, against the waves and against whatever
// is under them. Pitching, rolling, climbing a swell and leaving its crest all follow from that.

import { clamp, TICK_SECONDS } from "../exact.ts";
import type { Racer } from "../racer.ts";
import { waveHeight } from "../waves.ts";
import type { World } from "../world.ts";
import { type Boat, groundSpeed, uprightness } from "./boat.ts";
import { HULL_POINTS } from "./hull.ts";

/** Stronger than the Earth's, which at these speeds would feel like the Moon's. */
export const GRAVITY_METRES_PER_SECOND_SQUARED = 18;

const DRAFT_METRES = 0.24;

interface Spring {
  stiffnessPerSecondSquared: number;
  dampingPerSecond: number;
  /** Extra damping for each metre a second of impact, so that a landing slaps and does not dive. */
  slamPerMetre: number;
}

const WATER: Spring = {
  stiffnessPerSecondSquared: GRAVITY_METRES_PER_SECOND_SQUARED / DRAFT_METRES,
  dampingPerSecond: 7.5,
  slamPerMetre: 1.6,
};
const GROUND: Spring = { stiffnessPerSecondSquared: 420, dampingPerSecond: 34, slamPerMetre: 0 };
const DEEPEST_METRES = 1.2;
const HARDEST_IMPACT_METRES_PER_SECOND = 14;

/** On the plane the hull rides higher, lifts its bow and leans into turns. */
const PLANING = {
  fromMetresPerSecond: 4,
  fullMetresPerSecond: 18,
  liftMetres: 0.14,
  bowUpSlope: 0.05,
  /** More while it is still climbing out of the water, or boosting. */
  surgeSlope: 0.13,
  bankSlope: 0.3,
  driftBankSlope: 0.16,
};

/** In the air it steadies itself, so that a jump is a thrill and not a gamble. */
const FLIGHT = { levellingPerSecondSquared: 14, dampingPerSecond: 5.5, pitchPerClimb: 0.022 };

/** The share of gravity that pulls a boat down the face of a wave. */
const SURF_SHARE = 0.6;
const SPLASH = { afterAirSeconds: 0.15, fromMetresPerSecond: 2 };

export function floatBoat({ boat, hull, seat }: Racer, world: World): void {
  const { position, velocity, right, ahead, heading, waterDepths, groundDepths } = boat;
  const { terrain, solids, sea } = world.track;
  const seconds = world.clock.tick * TICK_SECONDS;
  const nearSolids = solids.near(position[0], position[2]).length > 0;

  const plane = planing(boat);
  const surge = boat.boostSeconds > 0 ? 0.5 : boat.throttle * 4 * plane * (1 - plane);
  const trim = plane * PLANING.bowUpSlope + surge * PLANING.surgeSlope;
  const bank = plane * (boat.rudder * PLANING.bankSlope + boat.drift * PLANING.driftBankSlope);

  let lift = 0, pitch = 0, roll = 0, waveSlope = 0, impact = 0;
  let wet = 0, grounded = 0, ramped = 0;
  for (let point = 0; point < HULL_POINTS; point++) {
    const across = hull.right[point];
    const along = hull.ahead[point];
    const lever = hull.pitchLever[point];
    const x = position[0] + right[0] * across + ahead[0] * along;
    const y = position[1] + right[1] * across + ahead[1] * along;
    const z = position[2] + right[2] * across + ahead[2] * along;
    const bed = terrain.heightAt(x, z);
    const water = waveHeight(sea, x, z, bed, seconds);
    const solid = nearSolids ? solids.below(x, y, z) : undefined;

    const planed = plane * PLANING.liftMetres + trim * lever - bank * across;
    const waterDepth = water - y + DRAFT_METRES + planed;
    const groundDepth = (solid ? Math.max(bed, solid.topAt(x, z)) : bed) - y + DRAFT_METRES;
    let push = 0;
    if (waterDepth > 0) {
      wet++;
      push += springPush(WATER, waterDepth, waterDepths[point]);
      impact = Math.max(impact, (waterDepth - waterDepths[point]) / TICK_SECONDS);
    }
    if (groundDepth > 0) {
      if (solid?.isRamp) ramped++;
      else grounded++;
      push += springPush(GROUND, groundDepth, groundDepths[point]);
    }
    waterDepths[point] = waterDepth;
    groundDepths[point] = groundDepth;

    lift += push;
    pitch += push * lever;
    roll -= push * across;
    waveSlope += water * lever;
  }

  const step = TICK_SECONDS / HULL_POINTS;
  const upright = uprightness(boat);
  velocity[1] += lift * step - GRAVITY_METRES_PER_SECOND_SQUARED * TICK_SECONDS;
  boat.pitchRate += pitch * upright * step / hull.pitchInertia;
  boat.rollRate += roll * upright * step / hull.rollInertia;
  boat.wetness = wet / HULL_POINTS;
  boat.grounding = grounded / HULL_POINTS;
  boat.ramping = ramped / HULL_POINTS;

  const surf = GRAVITY_METRES_PER_SECOND_SQUARED * SURF_SHARE * boat.wetness * waveSlope * step /
    hull.pitchInertia;
  velocity[0] -= heading[0] * surf;
  velocity[2] -= heading[1] * surf;

  if (wet + grounded + ramped === 0) return fly(boat);
  if (boat.airSeconds > SPLASH.afterAirSeconds && impact > SPLASH.fromMetresPerSecond) {
    world.events.add("splash", impact, seat, position);
  }
  boat.airSeconds = 0;
}

function planing(boat: Boat): number {
  const { fromMetresPerSecond: from, fullMetresPerSecond: full } = PLANING;
  return clamp((groundSpeed(boat) - from) / (full - from), 0, 1);
}

/** Comparing depths a tick apart takes in the surface's own motion and slope for nothing. */
function springPush(spring: Spring, depth: number, depthBefore: number): number {
  const most = HARDEST_IMPACT_METRES_PER_SECOND;
  const closing = clamp((depth - depthBefore) / TICK_SECONDS, -most, most);
  const damping = spring.dampingPerSecond + spring.slamPerMetre * Math.max(0, closing);
  const push = spring.stiffnessPerSecondSquared * Math.min(depth, DEEPEST_METRES);
  return Math.max(0, push + damping * closing);
}

function fly(boat: Boat): void {
  const { levellingPerSecondSquared: levelling, dampingPerSecond: damping } = FLIGHT;
  const pitchError = boat.velocity[1] * FLIGHT.pitchPerClimb + PLANING.bowUpSlope - boat.ahead[1];
  boat.pitchRate += (pitchError * levelling - boat.pitchRate * damping) * TICK_SECONDS;
  boat.rollRate += (boat.right[1] * levelling - boat.rollRate * damping) * TICK_SECONDS;
  boat.airSeconds += TICK_SECONDS;
}
