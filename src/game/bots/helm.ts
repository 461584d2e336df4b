// Carries out a bot's plan with the stick, the triggers and the drift button.

import { Button, toStick, toTrigger } from "../../scene/mod.ts";
import { headway } from "../vehicle/vehicle.ts";
import { courseTurn, DRIFT_TURN, grip } from "../boat/handling.ts";
import type { BoatSpec } from "../boat/specs.ts";
import { clamp, lerp, TICK_SECONDS } from "../exact.ts";
import { chooseDrift } from "./bends.ts";
import type { Bot } from "./bot.ts";
import { UNDER_WAY_METRES_PER_SECOND } from "./pursuit.ts";
import type { DrivingStyle } from "./style.ts";

/** How hard it steers to get the slide that the turn needs. */
const SLIDE_GAIN_PER_SECOND = 4;

/** The share of its boat's ordinary turn rate that a driver who drifts counts on. */
const DRIFT_CORNERING_SHARE = 1.25;

/** The most timid driver of a skill has this share less nerve than the boldest. */
const NERVE_SPREAD = 0.11;

/** Metres a second above the limit at which the throttle is shut, and the brake is off and on. */
const SLOWING = { shut: 2, brakeOff: 3, brakeOn: 7 };

/** The turn, in radians a second, that a driver counts on through a bend. `timidity` is 0..1. */
export function cornering(spec: BoatSpec, style: DrivingStyle, timidity: number): number {
  const possible = spec.turnRadiansPerSecond * (style.drifts ? DRIFT_CORNERING_SHARE : 1);
  return Math.min(possible, style.nerveRadiansPerSecond * (1 - timidity * NERVE_SPREAD));
}

export function workHelm(bot: Bot): void {
  const { racer: { vehicle, spec }, plan, memory, style, command } = bot;
  const { widestShare, tightestShare } = DRIFT_TURN;
  const drift = chooseDrift(bot);
  leadWithBow(bot);
  const wanted = plan.turn / spec.turnRadiansPerSecond;
  const drifting = drift !== 0 && vehicle.drift !== 0;
  const share = drifting
    ? drift * clamp(wanted * drift, widestShare, tightestShare)
    : clamp(wanted, -1, 1);
  const tightness = (share * drift - widestShare) / (tightestShare - widestShare);
  command.moveX = toStick(drifting ? drift * (2 * tightness - 1) : drift || share);
  if (drift) command.buttons |= Button.drift;
  if (plan.rolls) {
    command.moveX = toStick(share < 0 ? -1 : 1);
    command.buttons |= Button.trick;
  }

  const recency = TICK_SECONDS / (style.reactionSeconds + TICK_SECONDS);
  memory.intendedTurn = lerp(memory.intendedTurn, share * spec.turnRadiansPerSecond, recency);

  const excess = plan.speed - plan.speedLimit;
  command.throttle = toTrigger(1 - excess / SLOWING.shut);
  command.brake = toTrigger((excess - SLOWING.brakeOff) / (SLOWING.brakeOn - SLOWING.brakeOff));
}

/** The course only follows the bow as the keel bites, so the bow has to turn first. */
function leadWithBow({ racer, plan, memory, style }: Bot): void {
  if (headway(racer.vehicle) < UNDER_WAY_METRES_PER_SECOND) return;
  const keel = grip(racer.vehicle, racer.spec);
  const settled = Math.min(1, style.reactionSeconds * keel);
  const expected = lerp(courseTurn(racer), memory.intendedTurn, settled);
  plan.turn += SLIDE_GAIN_PER_SECOND * (plan.turn - expected) / keel;
}
