// Where a car goes. The stick chooses how fast its path bends, within what the tyres can hold, and
// the nose swings to whatever angle makes them do that. So it slides on loose ground, but never spins.

import { Button, type Command } from "../../scene/mod.ts";
import { clamp, countDown, length, lerp, smoothstep, TICK_SECONDS } from "../exact.ts";
import { DRIFT_SPEED } from "../vehicle/drift.ts";
import { headway, setWay, sideslip } from "../vehicle/vehicle.ts";
import { REVERSE, type Wheeled } from "./chassis.ts";
import { cornering, fullLock } from "./limits.ts";

/**
 * In a drift the stick chooses between these shares of full lock, and the tail hangs out by between
 * these slopes.
 */
export const CAR_DRIFT = { widestShare: 0.25, tightestShare: 1.45, leastSlip: 0.35, mostSlip: 0.7 };

/** Too slow for a drift, the handbrake swings the tail round instead. */
const HANDBRAKE_TURN = { lockShare: 1.6, gripShare: 0.45 };

const NOSE = { responsePerSecond: 15, aligningPerSecond: 5.5, mostRadiansPerSecond: 2.4 };

/** The tyres have this much more than `cornering` in hand, to catch a slide. */
const RESERVE_SHARE = 1.7;
const SLIP = { mostSteered: 0.45, leastGripShare: 0.18, skidFrom: 0.12, skidFull: 0.45 };

/** The share of a slide's energy that the tyres give back as headway. */
const SLIDE_RETURN = { steering: 0.8, drifting: 0.92 };

/** Braking hard throws weight on the front tyres, which then turn in this much more. */
const TURN_IN_SHARE = 0.15;

/** Under power it turns as if it went at least this fast, so nobody is trapped facing a wall. */
const CRAWL_METRES_PER_SECOND = 4;
const PARKED_METRES_PER_SECOND_SQUARED = 14;

/** What is left of the steering in the air, and of the grip after a ram. */
const AIR_SHARE = 0.3;
const SHAKEN = { gripShare: 0.3, fadeSeconds: 0.4 };
const SETTLING_PER_SECOND = 30;

export function steerCar({ vehicle, car: { spec, chassis } }: Wheeled, command: Command): void {
  const { drift, rudder } = vehicle;
  const ahead = headway(vehicle), slide = sideslip(vehicle);
  const speed = length(ahead, slide);
  const isCrawling = speed < CRAWL_METRES_PER_SECOND;
  const way = (isCrawling ? chassis.gear === REVERSE : ahead < 0) ? -1 : 1;
  chassis.shakenSeconds = countDown(chassis.shakenSeconds);
  const poise = lerp(1, SHAKEN.gripShare, Math.min(1, chassis.shakenSeconds / SHAKEN.fadeSeconds));
  const control = lerp(AIR_SHARE * chassis.isDrivable, 1, chassis.hold) * poise;

  const frontLoad = clamp(-chassis.surge / spec.brakingMetresPerSecondSquared, 0, 1);
  const pace = Math.max(speed, CRAWL_METRES_PER_SECOND * vehicle.throttle);
  const lock = fullLock(spec, chassis.grip, pace) * (1 + TURN_IN_SHARE * frontLoad);
  let turn = rudder * lock * way;
  // How quickly a slide is turned into headway.
  let bite = spec.gripPerSecond * Math.max(SLIP.leastGripShare, chassis.grip * chassis.grip);
  if (command.buttons & Button.drift && speed < DRIFT_SPEED.startMetresPerSecond) {
    turn *= HANDBRAKE_TURN.lockShare;
    bite *= HANDBRAKE_TURN.gripShare;
  }
  let wantedSlip = clamp(turn / bite, -SLIP.mostSteered, SLIP.mostSteered);
  if (drift !== 0) {
    const tightness = (1 + rudder * drift) / 2;
    turn = drift * lock * lerp(CAR_DRIFT.widestShare, CAR_DRIFT.tightestShare, tightness);
    wantedSlip = drift * lerp(CAR_DRIFT.leastSlip, CAR_DRIFT.mostSlip, tightness);
  }
  if (wantedSlip !== 0) bite = turn / wantedSlip;

  const slip = -slide * way / Math.max(Math.abs(ahead), speed / 2, 1);
  const most = NOSE.mostRadiansPerSecond * Math.min(1, speed / (3 * CRAWL_METRES_PER_SECOND));
  const aligning = clamp((wantedSlip - slip) * NOSE.aligningPerSecond, -most, most);
  vehicle.yawRate += ((turn + aligning) * control - vehicle.yawRate) * NOSE.responsePerSecond *
    poise * TICK_SECONDS;

  const pull = Math.abs(slide) * bite + (isCrawling ? PARKED_METRES_PER_SECOND_SQUARED : 0);
  const limit = cornering(spec, chassis.grip) * RESERVE_SHARE;
  const caught = Math.sign(slide) *
    Math.min(Math.abs(slide), Math.min(pull, limit) * control * TICK_SECONDS);
  const left = slide - caught;
  // A shove from the side is not turned into headway.
  const returned = (drift ? SLIDE_RETURN.drifting : SLIDE_RETURN.steering) *
    smoothstep(0, speed * 0.7 + 0.01, Math.abs(ahead));
  const onward = Math.sqrt(ahead * ahead + returned * (slide * slide - left * left));
  setWay(vehicle, Math.sign(ahead) * onward, left);

  const sideways = -caught / TICK_SECONDS;
  chassis.turn = sideways * way / Math.max(Math.abs(ahead), CRAWL_METRES_PER_SECOND);
  chassis.sway += (sideways * chassis.hold - chassis.sway) * SETTLING_PER_SECOND * TICK_SECONDS;
  chassis.skid = isCrawling ? 0 : smoothstep(SLIP.skidFrom, SLIP.skidFull, Math.abs(slip));
}
