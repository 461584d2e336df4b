// How a bot takes each bend: whether it drifts, and whether it gets it wrong.

import { DRIFT_SPEED } from "../vehicle/drift.ts";
import { type Bot, happens, Luck } from "./bot.ts";
import type { Behaviour } from "./state_machine.ts";

/** A bend begins where the line is tighter than one radius, and ends where it is wider than another. */
const BEND = { startRadiusMetres: 110, endRadiusMetres: 250 };

/** The turns that start and keep a drift, and how far ahead a bend must last to be worth one. */
const DRIFTING = { startRadiansPerSecond: 0.42, holdRadiansPerSecond: 0.17, bendPoints: 6 };

/** A fluffed drift is let go at this charge, just short of earning a boost. */
const FLUFFED_CHARGE = 0.28;

/** It turns in late, and then has to lift to get back. */
const WIDE = { metres: 7, seconds: 1.4, liftAfterSeconds: 0.6, paceShare: 0.75 };

export function countBends({ plan: { aim: { curvature } }, memory }: Bot): void {
  if (curvature * memory.bendSide > 1 / BEND.endRadiusMetres) return;
  const side = Math.abs(curvature) > 1 / BEND.startRadiusMetres ? Math.sign(curvature) : 0;
  if (side === memory.bendSide) return;
  memory.bendSide = side;
  memory.stretch++;
  memory.blundered = 0;
}

export const RUNNING_WIDE: Behaviour<Bot> = {
  name: "running wide",
  starts: (bot) => {
    const { memory, style } = bot;
    return memory.bendSide !== 0 && !memory.blundered &&
      happens(bot, Luck.wide, style.wideChance, memory.stretch);
  },
  lasts: ({ memory }) => memory.stateSeconds < WIDE.seconds,
  enter: ({ memory }) => memory.blundered = 1,
  act: ({ racer: { spec }, plan, memory }) => {
    plan.lane = -memory.bendSide * WIDE.metres;
    if (memory.stateSeconds < WIDE.liftAfterSeconds || plan.aim.route.atRamp) return;
    plan.speedLimit = Math.min(plan.speedLimit, WIDE.paceShare * spec.topSpeedMetresPerSecond);
  },
};

/** The side to drift to, or 0. */
export function chooseDrift(bot: Bot): number {
  const { racer: { vehicle }, plan, style } = bot;
  if (!style.drifts || !plan.mayDrift) return 0;
  if (vehicle.drift) return holdsDrift(bot) ? vehicle.drift : 0;
  return startsDrift(bot) ? Math.sign(plan.turn) : 0;
}

function startsDrift(bot: Bot): boolean {
  const { plan, memory, style } = bot;
  const { bendPoints } = DRIFTING, start = DRIFTING.startRadiansPerSecond * looseness(bot);
  if (Math.abs(plan.turn) < start || plan.speed < DRIFT_SPEED.startMetresPerSecond) return false;
  if (memory.blundered || !happens(bot, Luck.drift, style.driftChance, memory.stretch)) {
    return false;
  }
  let bend = 0;
  for (let ahead = 0, point = plan.here.next; ahead < bendPoints; ahead++) {
    point = point.next;
    if (point.route.atRamp) return false;
    bend += point.curvature / bendPoints;
  }
  return bend * Math.sign(plan.turn) * plan.speed > start;
}

/** Below 1 on ground so loose that a gentle bend takes a good share of the lock. */
function looseness({ racer: { car }, plan }: Bot): number {
  const dryLock = plan.lock / (car?.chassis.weatherShare || 1);
  return Math.min(1, plan.feel.driftFromLock * dryLock / DRIFTING.startRadiansPerSecond);
}

function holdsDrift(bot: Bot): boolean {
  const { racer: { vehicle }, plan, memory, style } = bot;
  if (
    vehicle.charge > FLUFFED_CHARGE && happens(bot, Luck.fluff, style.fluffChance, memory.stretch)
  ) {
    memory.blundered = 1;
  }
  if (memory.blundered || vehicle.charge >= style.driftCharge || plan.aim.route.atRamp) {
    return false;
  }
  const hold = DRIFTING.holdRadiansPerSecond * looseness(bot);
  const bendGoesOn = plan.aim.curvature * vehicle.drift * plan.speed > hold;
  return plan.turn * vehicle.drift > (bendGoesOn ? -hold : hold);
}
