// What holds a boat up: a damped spring at each hull point, against the waves and against whatever
// is under them. Pitching, rolling, climbing a swell and leaving its crest all follow from that.

import { clamp, lerp, TICK_SECONDS } from "../exact.ts";
import type { Arena, Craft } from "../vehicle/craft.ts";
import { fly } from "../vehicle/flight.ts";
import {
  GRAVITY_METRES_PER_SECOND_SQUARED,
  groundSpeed,
  isCapsized,
  uprightness,
  type Vehicle,
} from "../vehicle/vehicle.ts";
import { DRAFT_METRES, HULL_POINTS } from "../vehicle/hull.ts";
import { Soundings } from "./soundings.ts";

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

/**
 * The pilot's weight holds the bank, on the plane or in the air. Otherwise a wave that caught one side
 * in a hard turn would roll the boat over. Once it has capsized there is no saving it.
 */
const BALANCE = { stiffnessPerSecondSquared: 45, dampingPerSecond: 9 };

/** The share of gravity that pulls a boat down the face of a wave. */
const SURF_SHARE = 0.6;
const SPLASH = { afterAirSeconds: 0.15, fromMetresPerSecond: 2 };

const under = new Soundings();

export function floatBoat(craft: Craft, arena: Arena): void {
  floatHull(craft, arena);
  const { vehicle } = craft;
  if (!isCapsized(vehicle)) balance(vehicle);
  if (vehicle.wetness + vehicle.grounding + vehicle.ramping === 0) fly(vehicle);
  else vehicle.airSeconds = 0;
}

/** Gravity, and what the water and the ground do against it. */
export function floatHull(craft: Craft, arena: Arena): void {
  under.take(craft, arena);
  support(craft, arena);
}

function support({ vehicle, hull, seat }: Craft, { events }: Arena): void {
  const { position, velocity, heading, waterDepths, groundDepths } = vehicle;
  const plane = planing(vehicle);
  const surge = vehicle.boostSeconds > 0 ? 0.5 : vehicle.throttle * 4 * plane * (1 - plane);
  const trim = plane * PLANING.bowUpSlope + surge * PLANING.surgeSlope;
  const bank = plane * banking(vehicle);

  let lift = 0, pitch = 0, roll = 0, waveSlope = 0, impact = 0;
  let wet = 0, grounded = 0, ramped = 0;
  for (let point = 0; point < HULL_POINTS; point++) {
    const across = hull.right[point];
    const lever = hull.pitchLever[point];
    const water = under.water[point];
    const keel = under.y[point] + hull.waterlineMetres - DRAFT_METRES;
    const planed = plane * PLANING.liftMetres + trim * lever - bank * across;
    const waterDepth = water - keel + planed;
    const groundDepth = under.ground[point] - keel;
    let push = 0;
    if (waterDepth > 0) {
      wet++;
      push += springPush(WATER, waterDepth, waterDepths[point]);
      impact = Math.max(impact, (waterDepth - waterDepths[point]) / TICK_SECONDS);
    }
    if (groundDepth > 0 && hull.runsAground) {
      if (under.isOverRamp[point]) ramped++;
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
  const upright = uprightness(vehicle);
  velocity[1] += lift * step - GRAVITY_METRES_PER_SECOND_SQUARED * TICK_SECONDS;
  vehicle.pitchRate += pitch * upright * step / hull.pitchInertia;
  vehicle.rollRate += roll * upright * step / hull.rollInertia;
  vehicle.wetness = wet / HULL_POINTS;
  vehicle.grounding = grounded / HULL_POINTS;
  vehicle.ramping = ramped / HULL_POINTS;

  const surf = GRAVITY_METRES_PER_SECOND_SQUARED * SURF_SHARE * vehicle.wetness * waveSlope * step /
    hull.pitchInertia;
  velocity[0] -= heading[0] * surf;
  velocity[2] -= heading[1] * surf;

  if (vehicle.airSeconds > SPLASH.afterAirSeconds && impact > SPLASH.fromMetresPerSecond) {
    events.add("splash", impact, seat, position);
  }
}

function balance(vehicle: Vehicle): void {
  const plane = planing(vehicle);
  const righting =
    (plane * banking(vehicle) + vehicle.right[1]) * BALANCE.stiffnessPerSecondSquared -
    vehicle.rollRate * BALANCE.dampingPerSecond;
  vehicle.rollRate += righting * lerp(1, plane, vehicle.wetness) * TICK_SECONDS;
}

/** The slope at which it leans when fully on the plane. */
function banking({ rudder, drift }: Vehicle): number {
  return rudder * PLANING.bankSlope + drift * PLANING.driftBankSlope;
}

function planing(vehicle: Vehicle): number {
  const { fromMetresPerSecond: from, fullMetresPerSecond: full } = PLANING;
  return clamp((groundSpeed(vehicle) - from) / (full - from), 0, 1);
}

/** Comparing depths a tick apart takes in the surface's own motion and slope for nothing. */
function springPush(spring: Spring, depth: number, depthBefore: number): number {
  const most = HARDEST_IMPACT_METRES_PER_SECOND;
  const closing = clamp((depth - depthBefore) / TICK_SECONDS, -most, most);
  const damping = spring.dampingPerSecond + spring.slamPerMetre * Math.max(0, closing);
  const push = spring.stiffnessPerSecondSquared * Math.min(depth, DEEPEST_METRES);
  return Math.max(0, push + damping * closing);
}
