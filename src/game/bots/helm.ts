// Carries out a bot's plan with the stick, the triggers and the drift button.

import { Button, type Command, toStick, toTrigger } from "../../scene/mod.ts";
import { groundSpeed, headway } from "../boat/boat.ts";
import { DRIFT_SPEED } from "../boat/drift.ts";
import { courseTurn, DRIFT_TURN, grip } from "../boat/handling.ts";
import type { BoatSpec } from "../boat/specs.ts";
import { clamp, lerp, TICK_SECONDS } from "../exact.ts";
import type { Bot } from "./bot.ts";
import { UNDER_WAY_METRES_PER_SECOND } from "./pursuit.ts";
import type { DrivingStyle } from "./style.ts";

/** How hard it steers to get the slide that the turn needs. */
const SLIDE_GAIN_PER_SECOND = 4;

/** The turns that start and keep a drift, and how far ahead a bend must last to be worth one. */
const DRIFTING = { startRadiansPerSecond: 0.42, holdRadiansPerSecond: 0.17, bendPoints: 6 };

/** The share of its boat's ordinary turn rate that a driver who drifts counts on. */
const DRIFT_CORNERING_SHARE = 1.25;

/** Metres a second above the limit at which the throttle is shut, and the brake is off and on. */
const SLOWING = { shut: 2, brakeOff: 3, brakeOn: 7 };

/** The turn, in radians a second, that a driver can count on through a bend. */
export function cornering(spec: BoatSpec, style: DrivingStyle): number {
  return spec.turnRadiansPerSecond * (style.drifts ? DRIFT_CORNERING_SHARE : 1);
}

export function workHelm(bot: Bot, command: Command): void {
  const { racer: { boat, spec }, plan, memory, style } = bot;
  const { widestShare, tightestShare } = DRIFT_TURN;
  const drift = style.drifts ? chooseDrift(bot) : 0;
  leadWithBow(bot);
  const wanted = plan.turn / spec.turnRadiansPerSecond;
  const drifting = drift !== 0 && boat.drift !== 0;
  const share = drifting
    ? drift * clamp(wanted * drift, widestShare, tightestShare)
    : clamp(wanted, -1, 1);
  const tightness = (share * drift - widestShare) / (tightestShare - widestShare);
  command.moveX = toStick(drifting ? drift * (2 * tightness - 1) : drift || share);
  command.buttons = drift ? Button.drift : 0;

  const recency = TICK_SECONDS / (style.reactionSeconds + TICK_SECONDS);
  memory.intendedTurn = lerp(memory.intendedTurn, share * spec.turnRadiansPerSecond, recency);

  const excess = groundSpeed(boat) - plan.speedLimit;
  command.throttle = toTrigger(1 - excess / SLOWING.shut);
  command.brake = toTrigger((excess - SLOWING.brakeOff) / (SLOWING.brakeOn - SLOWING.brakeOff));
}

/** The course only follows the bow as the keel bites, so the bow has to turn first. */
function leadWithBow({ racer, plan, memory, style }: Bot): void {
  if (headway(racer.boat) < UNDER_WAY_METRES_PER_SECOND) return;
  const keel = grip(racer.boat, racer.spec);
  const settled = Math.min(1, style.reactionSeconds * keel);
  const expected = lerp(courseTurn(racer), memory.intendedTurn, settled);
  plan.turn += SLIDE_GAIN_PER_SECOND * (plan.turn - expected) / keel;
}

/** The side to drift to, or 0. */
function chooseDrift({ racer: { boat }, plan }: Bot): number {
  const { startRadiansPerSecond: start, holdRadiansPerSecond: hold, bendPoints } = DRIFTING;
  const speed = groundSpeed(boat);
  if (boat.drift) {
    const bendGoesOn = plan.aim.curvature * boat.drift * speed > hold;
    const isSpent = boat.charge === 1 || plan.aim.route.atRamp;
    return plan.turn * boat.drift > (bendGoesOn ? -hold : hold) && !isSpent ? boat.drift : 0;
  }

  const side = Math.sign(plan.turn);
  if (plan.turn * side < start || speed < DRIFT_SPEED.startMetresPerSecond) return 0;
  let bend = 0;
  for (let ahead = 0, point = plan.here.next; ahead < bendPoints; ahead++) {
    point = point.next;
    if (point.route.atRamp) return 0;
    bend += point.curvature * side / bendPoints;
  }
  return bend * speed > start ? side : 0;
}
