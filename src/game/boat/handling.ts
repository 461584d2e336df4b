// What the controls do: rudder, engine, and the keel that turns a slide into headway.

import { type Command, TRIGGER_MAX } from "../../scene/mod.ts";
import { clamp, length, lerp, TICK_SECONDS } from "../exact.ts";
import { PACE, paceOf, servePenalty, workControls } from "../vehicle/controls.ts";
import type { Craft } from "../vehicle/craft.ts";
import {
  groundSpeed,
  headway,
  isCapsized,
  setWay,
  sideslip,
  type Vehicle,
} from "../vehicle/vehicle.ts";
import type { VehicleSpec } from "../vehicle/specs.ts";

const YAW_RESPONSE_PER_SECOND = 13;

/** A boat at rest still turns, so that nobody is ever trapped facing a wall. */
const STEERAGE = { atRestShare: 0.75, fullMetresPerSecond: 8 };

/** In a drift the stick chooses between these shares of the boat's ordinary turn. */
export const DRIFT_TURN = { widestShare: 0.2, tightestShare: 1.5, gripShare: 0.55 };

/** The share of a slide's energy that the keel gives back as headway. */
const SLIDE_RETURN = { steering: 0.45, drifting: 0.9 };

const BRAKE_METRES_PER_SECOND_SQUARED = 20;
const IDLE_DRAG_PER_SECOND = 0.45;
const LAND_DRAG_PER_SECOND = 4;

/** Control fades in the air, but slowly, so that skipping over chop never steals a turn. */
const AIR = { fadeFromSeconds: 0.35, fadeSeconds: 0.4, leastBite: 0.3 };

export function handleBoat(craft: Craft, command: Command): void {
  const { vehicle, spec, stunt } = craft;
  workControls(craft, command, command.throttle);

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
  const push = thrust(craft, command.brake / TRIGGER_MAX, ahead) * bite;
  ahead = ahead * kept + push * TICK_SECONDS;
  slide *= kept;

  setWay(vehicle, ahead, slide);
  servePenalty(vehicle, ahead / spec.topSpeedMetresPerSecond);
}

/** How fast the keel is bending the boat's path, in radians a second to the right. */
export function courseTurn({ vehicle, spec }: Craft): number {
  return -sideslip(vehicle) * grip(vehicle, spec) /
    Math.max(groundSpeed(vehicle), STEERAGE.fullMetresPerSecond);
}

export function grip(vehicle: Vehicle, spec: VehicleSpec): number {
  return spec.gripPerSecond * (vehicle.drift ? DRIFT_TURN.gripShare : 1);
}

function turnRate(vehicle: Vehicle, spec: VehicleSpec): number {
  const { drift, rudder } = vehicle;
  const share = drift
    ? drift * lerp(DRIFT_TURN.widestShare, DRIFT_TURN.tightestShare, (1 + rudder * drift) / 2)
    : rudder;
  const underWay = Math.min(1, groundSpeed(vehicle) / STEERAGE.fullMetresPerSecond);
  return share * spec.turnRadiansPerSecond * lerp(STEERAGE.atRestShare, 1, underWay);
}

/** Drag grows with the square of speed, so a pace is held by that square of the full thrust. */
function thrust(craft: Craft, brake: number, ahead: number): number {
  const { vehicle, spec } = craft;
  const full = spec.thrustMetresPerSecondSquared;
  if (vehicle.ramping > 0 && vehicle.penaltySeconds === 0) return full * PACE.ramp * PACE.ramp;

  let pace = paceOf(craft);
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
function drag(vehicle: Vehicle, spec: VehicleSpec, speed: number, bite: number): number {
  const top = spec.topSpeedMetresPerSecond;
  const water = spec.thrustMetresPerSecondSquared * speed / (top * top) +
    IDLE_DRAG_PER_SECOND * (1 - vehicle.throttle);
  return (isCapsized(vehicle) ? LAND_DRAG_PER_SECOND * vehicle.wetness : water * bite) +
    LAND_DRAG_PER_SECOND * vehicle.grounding;
}
