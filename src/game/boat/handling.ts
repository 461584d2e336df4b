// What the controls do: rudder, engine, and the keel that turns a slide into headway.

import { type Command, STICK_MAX, TRIGGER_MAX } from "../../scene/mod.ts";
import { approach, clamp, countDown, length, lerp, TICK_SECONDS } from "../exact.ts";
import type { Racer } from "../racer.ts";
import { groundSpeed, headway, isCapsized, sideslip, type Vehicle } from "../vehicle/vehicle.ts";
import type { BoatSpec } from "./specs.ts";

/** Quick enough to feel direct, slow enough that a tap on a key makes a small correction. */
const RUDDER_LOCKS_PER_SECOND = 7;
const THROTTLE_PER_SECOND = 8;
const YAW_RESPONSE_PER_SECOND = 13;

/** A boat at rest still turns, so that nobody is ever trapped facing a wall. */
const STEERAGE = { atRestShare: 0.75, fullMetresPerSecond: 8 };

/** In a drift the stick chooses between these shares of the boat's ordinary turn. */
export const DRIFT_TURN = { widestShare: 0.2, tightestShare: 1.5, gripShare: 0.55 };

/** The share of a slide's energy that the keel gives back as headway. */
const SLIDE_RETURN = { steering: 0.45, drifting: 0.9 };

/** Multiples of the boat's top speed. */
export const PACE = {
  boost: 1.32,
  ramp: 1.5,
  slipstream: 1.09,
  penalty: 0.4,
  serving: 0.45,
  reverse: 0.3,
};

/** The share of its speed that a boat gives up for each step of handicap. */
const HANDICAP_SHARE = 0.03;

const BRAKE_METRES_PER_SECOND_SQUARED = 20;
const IDLE_DRAG_PER_SECOND = 0.45;
const LAND_DRAG_PER_SECOND = 4;

/** Control fades in the air, but slowly, so that skipping over chop never steals a turn. */
const AIR = { fadeFromSeconds: 0.35, fadeSeconds: 0.4, leastBite: 0.3 };

export function handleBoat(racer: Racer, command: Command): void {
  const { vehicle, spec, stunt } = racer;
  // In a trick the stick is busy turning the boat over.
  const stick = stunt.isTricking ? 0 : 1 / STICK_MAX;
  vehicle.rudder = approach(vehicle.rudder, command.moveX * stick, RUDDER_LOCKS_PER_SECOND);
  vehicle.lean = approach(vehicle.lean, command.moveY * stick, RUDDER_LOCKS_PER_SECOND);
  vehicle.throttle = approach(
    vehicle.throttle,
    command.throttle / TRIGGER_MAX,
    THROTTLE_PER_SECOND,
  );

  const fade = clamp((vehicle.airSeconds - AIR.fadeFromSeconds) / AIR.fadeSeconds, 0, 1);
  const bite = isCapsized(vehicle) || stunt.tumbleSeconds > 0 ? 0 : lerp(1, AIR.leastBite, fade);
  const yawRate = turnRate(vehicle, spec) * bite;
  vehicle.yawRate += (yawRate - vehicle.yawRate) * YAW_RESPONSE_PER_SECOND * TICK_SECONDS;

  let ahead = headway(vehicle);
  const slideBefore = sideslip(vehicle);
  let slide = slideBefore * (1 - grip(vehicle, spec) * bite * TICK_SECONDS);
  if (ahead > 0) {
    const returned = vehicle.drift ? SLIDE_RETURN.drifting : SLIDE_RETURN.steering;
    ahead = Math.sqrt(ahead * ahead + returned * (slideBefore * slideBefore - slide * slide));
  }
  const kept = 1 - drag(vehicle, spec, length(ahead, slide), bite) * TICK_SECONDS;
  const push = thrust(racer, command.brake / TRIGGER_MAX, ahead) * bite;
  ahead = ahead * kept + push * TICK_SECONDS;
  slide *= kept;

  const { velocity, heading } = vehicle;
  velocity[0] = heading[0] * ahead - heading[1] * slide;
  velocity[2] = heading[1] * ahead + heading[0] * slide;

  // A penalty is only served at a crawl, so none of it can be flown or coasted through.
  if (ahead < PACE.serving * spec.topSpeedMetresPerSecond) {
    vehicle.penaltySeconds = countDown(vehicle.penaltySeconds);
  }
  vehicle.ghostSeconds = countDown(vehicle.ghostSeconds);
}

/** How fast the keel is bending the boat's path, in radians a second to the right. */
export function courseTurn({ vehicle, spec }: Racer): number {
  return -sideslip(vehicle) * grip(vehicle, spec) /
    Math.max(groundSpeed(vehicle), STEERAGE.fullMetresPerSecond);
}

export function grip(vehicle: Vehicle, spec: BoatSpec): number {
  return spec.gripPerSecond * (vehicle.drift ? DRIFT_TURN.gripShare : 1);
}

function turnRate(vehicle: Vehicle, spec: BoatSpec): number {
  const { drift, rudder } = vehicle;
  const share = drift
    ? drift * lerp(DRIFT_TURN.widestShare, DRIFT_TURN.tightestShare, (1 + rudder * drift) / 2)
    : rudder;
  const underWay = Math.min(1, groundSpeed(vehicle) / STEERAGE.fullMetresPerSecond);
  return share * spec.turnRadiansPerSecond * lerp(STEERAGE.atRestShare, 1, underWay);
}

/** Drag grows with the square of speed, so a pace is held by that square of the full thrust. */
function thrust({ vehicle, spec, assists }: Racer, brake: number, ahead: number): number {
  const full = spec.thrustMetresPerSecondSquared;
  if (vehicle.ramping > 0 && vehicle.penaltySeconds === 0) return full * PACE.ramp * PACE.ramp;

  let pace = lerp(1, PACE.slipstream, vehicle.slipstream) * (1 - HANDICAP_SHARE * assists.handicap);
  let throttle = vehicle.throttle;
  if (vehicle.boostSeconds > 0) {
    pace *= PACE.boost;
    throttle = 1;
  }
  const canBrake = ahead > -PACE.reverse * spec.topSpeedMetresPerSecond;
  const braking = canBrake ? brake * BRAKE_METRES_PER_SECOND_SQUARED : 0;
  const heldBack = vehicle.penaltySeconds > 0 &&
    ahead > PACE.penalty * spec.topSpeedMetresPerSecond;
  if (heldBack) return -BRAKE_METRES_PER_SECOND_SQUARED;
  return full * pace * pace * throttle * (1 - brake) - braking;
}

/** The share of its speed that the boat loses in a second. */
function drag(vehicle: Vehicle, spec: BoatSpec, speed: number, bite: number): number {
  const top = spec.topSpeedMetresPerSecond;
  const water = spec.thrustMetresPerSecondSquared * speed / (top * top) +
    IDLE_DRAG_PER_SECOND * (1 - vehicle.throttle);
  return (isCapsized(vehicle) ? LAND_DRAG_PER_SECOND * vehicle.wetness : water * bite) +
    LAND_DRAG_PER_SECOND * vehicle.grounding;
}
