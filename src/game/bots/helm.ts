// Carries out a bot's plan with the stick, the triggers and the drift button.

import { Button, toStick, toTrigger } from "../../scene/mod.ts";
import { headway } from "../vehicle/vehicle.ts";
import { courseTurn, grip } from "../boat/handling.ts";
import { isOnWheels } from "../car/chassis.ts";
import { clamp, lerp, TICK_SECONDS } from "../exact.ts";
import { chooseDrift } from "./bends.ts";
import type { Bot } from "./bot.ts";

/** How hard it steers to get the slide that the turn needs. */
const SLIDE_GAIN_PER_SECOND = 4;

export function workHelm(bot: Bot): void {
  const { racer: { vehicle }, plan, memory, style, command } = bot;
  const { drift: { widestShare, tightestShare }, slowing } = plan.feel;
  const drift = chooseDrift(bot);
  if (!isOnWheels(bot.racer)) leadWithBow(bot);
  const wanted = plan.turn / plan.lock;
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
  memory.intendedTurn = lerp(memory.intendedTurn, share * plan.lock, recency);

  const excess = plan.speed - plan.speedLimit;
  command.throttle = toTrigger(1 - excess / slowing.shut);
  command.brake = toTrigger((excess - slowing.brakeOff) / (slowing.brakeOn - slowing.brakeOff));
}

/** The course only follows the bow as the keel bites, so the bow has to turn first. */
function leadWithBow({ racer, plan, memory, style }: Bot): void {
  if (headway(racer.vehicle) < plan.feel.underWayMetresPerSecond) return;
  const keel = grip(racer.vehicle, racer.spec);
  const settled = Math.min(1, style.reactionSeconds * keel);
  const expected = lerp(courseTurn(racer), memory.intendedTurn, settled);
  plan.turn += SLIDE_GAIN_PER_SECOND * (plan.turn - expected) / keel;
}
