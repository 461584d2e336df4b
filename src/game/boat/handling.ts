// What the controls do: rudder, engine, and the keel that turns a slide into headway.

import { type Command, STICK_MAX, TRIGGER_MAX } from "../../scene/mod.ts";
import { approach, clamp, countDown, length, lerp, TICK_SECONDS } from "../exact.ts";
import type { Racer } from "../racer.ts";
import { type Boat, groundSpeed, uprightness } from "./boat.ts";
import type { BoatSpec } from "./specs.ts";

/** Quick enough to feel direct, slow enough that a tap on a key makes a small correction. */
const RUDDER_LOCKS_PER_SECOND = 7;
const THROTTLE_PER_SECOND = 8;
export const YAW_RESPONSE_PER_SECOND = 13;

/** A boat at rest still turns, so that nobody is ever trapped facing a wall. */
const STEERAGE = { atRestShare: 0.75, fullMetresPerSecond: 8 };

/** In a drift the stick chooses between these shares of the boat's ordinary turn. */
export const DRIFT_TURN = { widestShare: 0.2, tightestShare: 1.5, gripShare: 0.55 };

/** The share of a slide's energy that the keel gives back as headway. */
const SLIDE_RETURN = { steering: 0.45, drifting: 0.9 };

/** Multiples of the boat's top speed. */
export const PACE = { boost: 1.32, ramp: 1.5, slipstream: 1.09, penalty: 0.4, reverse: 0.3 };

const BRAKE_METRES_PER_SECOND_SQUARED = 20;
const IDLE_DRAG_PER_SECOND = 0.45;
const LAND_DRAG_PER_SECOND = 4;

/** Control fades in the air, but slowly, so that skipping over chop never steals a turn. */
const AIR = { fadeFromSeconds: 0.35, fadeSeconds: 0.4, leastBite: 0.3 };

export function handleBoat({ boat, spec }: Racer, command: Command): void {
  boat.rudder = approach(boat.rudder, command.moveX / STICK_MAX, RUDDER_LOCKS_PER_SECOND);
  boat.throttle = approach(boat.throttle, command.throttle / TRIGGER_MAX, THROTTLE_PER_SECOND);

  const fade = clamp((boat.airSeconds - AIR.fadeFromSeconds) / AIR.fadeSeconds, 0, 1);
  const bite = uprightness(boat) < 0 ? 0 : lerp(1, AIR.leastBite, fade);
  const yawRate = turnRate(boat, spec) * bite;
  boat.yawRate += (yawRate - boat.yawRate) * YAW_RESPONSE_PER_SECOND * TICK_SECONDS;

  const { velocity, heading } = boat;
  let headway = velocity[0] * heading[0] + velocity[2] * heading[1];
  const slideBefore = velocity[2] * heading[0] - velocity[0] * heading[1];
  let slide = slideBefore * (1 - grip(boat, spec) * bite * TICK_SECONDS);
  if (headway > 0) {
    const returned = boat.drift ? SLIDE_RETURN.drifting : SLIDE_RETURN.steering;
    headway = Math.sqrt(headway * headway + returned * (slideBefore * slideBefore - slide * slide));
  }
  headway += thrust(boat, spec, command.brake / TRIGGER_MAX, headway) * bite * TICK_SECONDS;

  const kept = 1 - drag(boat, spec, length(headway, slide), bite) * TICK_SECONDS;
  headway *= kept;
  slide *= kept;
  velocity[0] = heading[0] * headway - heading[1] * slide;
  velocity[2] = heading[1] * headway + heading[0] * slide;

  boat.penaltySeconds = countDown(boat.penaltySeconds);
  boat.ghostSeconds = countDown(boat.ghostSeconds);
}

export function grip(boat: Boat, spec: BoatSpec): number {
  return spec.gripPerSecond * (boat.drift ? DRIFT_TURN.gripShare : 1);
}

function turnRate(boat: Boat, spec: BoatSpec): number {
  const { drift, rudder } = boat;
  const share = drift
    ? drift * lerp(DRIFT_TURN.widestShare, DRIFT_TURN.tightestShare, (1 + rudder * drift) / 2)
    : rudder;
  const underWay = Math.min(1, groundSpeed(boat) / STEERAGE.fullMetresPerSecond);
  return share * spec.turnRadiansPerSecond * lerp(STEERAGE.atRestShare, 1, underWay);
}

/** Drag grows with the square of speed, so a pace is held by that square of the full thrust. */
function thrust(boat: Boat, spec: BoatSpec, brake: number, headway: number): number {
  const full = spec.thrustMetresPerSecondSquared;
  if (boat.ramping > 0 && boat.penaltySeconds === 0) return full * PACE.ramp * PACE.ramp;

  let pace = lerp(1, PACE.slipstream, boat.slipstream);
  let throttle = boat.throttle;
  if (boat.boostSeconds > 0) {
    pace *= PACE.boost;
    throttle = 1;
  }
  const canBrake = headway > -PACE.reverse * spec.topSpeedMetresPerSecond;
  const braking = canBrake ? brake * BRAKE_METRES_PER_SECOND_SQUARED : 0;
  const heldBack = boat.penaltySeconds > 0 && headway > PACE.penalty * spec.topSpeedMetresPerSecond;
  if (heldBack) return -BRAKE_METRES_PER_SECOND_SQUARED;
  return full * pace * pace * throttle * (1 - brake) - braking;
}

/** The share of its speed that the boat loses in a second. */
function drag(boat: Boat, spec: BoatSpec, speed: number, bite: number): number {
  const top = spec.topSpeedMetresPerSecond;
  const water = spec.thrustMetresPerSecondSquared * speed / (top * top) +
    IDLE_DRAG_PER_SECOND * (1 - boat.throttle);
  return (uprightness(boat) < 0 ? LAND_DRAG_PER_SECOND * boat.wetness : water * bite) +
    LAND_DRAG_PER_SECOND * boat.grounding;
}
