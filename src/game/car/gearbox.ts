// Gears, and the pedals as they work in each. A low gear pulls harder, and runs out sooner.

import { Button, type Command, TRIGGER_MAX } from "../../scene/mod.ts";
import { countDown } from "../exact.ts";
import type { EventLog } from "../events.ts";
import { PACE } from "../vehicle/controls.ts";
import { groundSpeed, headway } from "../vehicle/vehicle.ts";
import { REVERSE, type Wheeled } from "./chassis.ts";
import { pullIn } from "./limits.ts";
import type { CarSpec } from "./specs.ts";

/**
 * Shares of the speed at which a gear runs out: this gear's to change up, and the one below's to
 * change down. In mud or up a hill it holds on to a lower gear, until it is forced out of that.
 */
const AUTOMATIC = { upShare: 0.95, downShare: 0.8, labouringShare: 0.99, forcedShare: 1.04 };

/** A gear's pull as a multiple of the load: enough to change up to it, and too little to stay. */
const PULL = { ample: 1.08, labouring: 1.02 };

/** A change by hand is quicker, which is its reward. */
const CLUTCH = { automaticSeconds: 0.14, manualSeconds: 0.05, pullShare: 0.35 };

/** Far below its revs, the engine gives only a share of its pull. */
const LUGGING = { belowRevs: 0.45, pullShare: 0.45 };

/** Slower than this, the brake selects reverse and the throttle selects first. */
const STOPPED_METRES_PER_SECOND = 0.6;

const GEAR_BUTTONS = Button.gearUp | Button.gearDown;

export function changeGear(craft: Wheeled, command: Command, byHand: boolean, events: EventLog) {
  const { vehicle, car: { spec, chassis } } = craft;
  const pressed = command.buttons & ~chassis.shiftButtons;
  chassis.shiftButtons = command.buttons & GEAR_BUTTONS;
  chassis.shiftSeconds = countDown(chassis.shiftSeconds);

  const ahead = headway(vehicle);
  const isBacking = command.brake > Math.max(command.throttle, TRIGGER_MAX / 8);
  let gear = chassis.gear;
  if (gear === REVERSE) {
    const isDone = command.throttle > command.brake && ahead > -STOPPED_METRES_PER_SECOND;
    if (isDone || ahead > 2 * STOPPED_METRES_PER_SECOND || vehicle.boostSeconds > 0) gear = 1;
  } else if (isBacking && ahead < STOPPED_METRES_PER_SECOND && vehicle.boostSeconds === 0) {
    gear = REVERSE;
  } else if (byHand) {
    if (pressed & Button.gearUp) gear = Math.min(spec.gears.length, gear + 1);
    if (pressed & Button.gearDown) gear = Math.max(1, gear - 1);
  } else if (chassis.shiftSeconds === 0) {
    gear = automaticGear(craft);
  }
  if (gear === chassis.gear) return;
  chassis.gear = gear;
  chassis.shiftSeconds = byHand ? CLUTCH.manualSeconds : CLUTCH.automaticSeconds;
  events.add("gear", gear, craft.seat, vehicle.position);
}

/** The gear for its speed, keeping to the one that it is in while that will do. */
export function automaticGear({ vehicle, car: { spec, chassis }, assists }: Wheeled): number {
  const share = groundSpeed(vehicle) / spec.topSpeedMetresPerSecond /
    (1 - PACE.handicapStep * assists.handicap);
  const { upShare, downShare, labouringShare, forcedShare } = AUTOMATIC;
  let gear = Math.max(1, chassis.gear | 0);
  while (gear < spec.gears.length) {
    const canPull = pullIn(spec, gear + 1) > chassis.load * PULL.ample;
    if (share <= spec.gears[gear - 1] * (canPull ? upShare : forcedShare)) break;
    gear++;
  }
  while (gear > 1) {
    const isLabouring = pullIn(spec, gear) < chassis.load * PULL.labouring;
    if (share >= spec.gears[gear - 2] * (isLabouring ? labouringShare : downShare)) break;
    gear--;
  }
  return gear;
}

/** The speed at which a gear runs out. */
export function limitIn(spec: CarSpec, gear: number): number {
  return spec.topSpeedMetresPerSecond * (gear === REVERSE ? PACE.reverse : spec.gears[gear - 1]);
}

/** What the engine gives now with the pedal down, in metres a second squared. */
export function enginePull({ vehicle, car: { spec, chassis } }: Wheeled): number {
  const gear = Math.abs(chassis.gear);
  const isLugging = gear > 1 && groundSpeed(vehicle) < LUGGING.belowRevs * limitIn(spec, gear);
  return pullIn(spec, gear) * (isLugging ? LUGGING.pullShare : 1) *
    (chassis.shiftSeconds > 0 ? CLUTCH.pullShare : 1);
}
