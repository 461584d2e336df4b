// Plans the arc that brings a bot on to its line a little way ahead.

import { groundSpeed, headway } from "../boat/boat.ts";
import { approach, clamp, length, lerp } from "../exact.ts";
import { MISSED_GATE_LIMIT } from "../race/gates.ts";
import { distanceSquared, nearestPoint } from "../track/route.ts";
import type { Bot } from "./bot.ts";
import type { LinePoint } from "./driving_line.ts";

const LOOK_AHEAD = { metres: 7, seconds: 0.36 };

/** Slower than this, where the bow points matters more than where the boat is going. */
export const UNDER_WAY_METRES_PER_SECOND = 9;

/** It gives up its own branch of a fork when the other is nearer by this much. */
const BRANCH_LOYALTY_METRES = 10;

/** When it needs this many times its turn rate to regain the line, it slows down. */
const OFF_LINE = { turnShare: 2, strainShare: 1, metresPerSecond: 14 };

const LANE_CHANGE_METRES_PER_SECOND = 9;

/** Starts the tick's plan. */
export function followLine(bot: Bot): void {
  const { racer: { boat, spec }, plan, style: { reactionSeconds } } = bot;
  const { position, velocity, heading } = boat;
  const speed = groundSpeed(boat);
  const underWay = headway(boat) > UNDER_WAY_METRES_PER_SECOND;
  plan.x = position[0] + velocity[0] * reactionSeconds;
  plan.z = position[2] + velocity[2] * reactionSeconds;
  plan.courseX = underWay ? velocity[0] / speed : heading[0];
  plan.courseZ = underWay ? velocity[2] / speed : heading[1];
  plan.speed = speed;

  const here = placeOnLine(bot);
  let aim = here;
  let metres = Math.max(0, lookAheadMetres(bot) + here.metresAhead(plan.x, plan.z));
  for (; metres >= aim.metres; aim = aim.next) metres -= aim.metres;
  const { next } = aim;
  const share = metres / aim.metres;
  const x = lerp(aim.x, next.x, share);
  const z = lerp(aim.z, next.z, share);

  plan.here = here;
  plan.aim = aim;
  plan.turn = turnThrough(bot, x, z);
  plan.lane = 0;
  plan.turnPerMetre = turnPerMetreAt(bot, x, z);
  const left = lerp(aim.roomLeft, next.roomLeft, share);
  const right = lerp(aim.roomRight, next.roomRight, share);
  const { aheadX, aheadZ } = aim.route;
  plan.leastTurn = Math.min(plan.turn, turnThrough(bot, x + aheadZ * left, z - aheadX * left));
  plan.mostTurn = Math.max(plan.turn, turnThrough(bot, x - aheadZ * right, z + aheadX * right));
  plan.mayDrift = true;
  plan.rolls = false;
  const isOffLine = Math.abs(plan.turn) > OFF_LINE.turnShare * spec.turnRadiansPerSecond;
  plan.speedLimit = isOffLine ? OFF_LINE.metresPerSecond : here.next.next.speedLimit;
  // Sliding out of the open water, it sheds speed until it can make the turn.
  const strain = Math.max(plan.leastTurn, -plan.mostTurn) / spec.turnRadiansPerSecond;
  if (strain > OFF_LINE.strainShare) {
    const limit = Math.max(OFF_LINE.metresPerSecond, speed * OFF_LINE.strainShare / strain);
    plan.speedLimit = Math.min(plan.speedLimit, limit);
  }
}

/** Eases over to the lane that the plan asks for. */
export function changeLane({ plan, memory }: Bot): void {
  const wanted = clamp(plan.lane, -plan.aim.roomLeft, plan.aim.roomRight);
  memory.lane = approach(memory.lane, wanted, LANE_CHANGE_METRES_PER_SECOND);
  plan.turn += memory.lane * plan.turnPerMetre;
}

/** Makes the plan this turn, whichever lane the bot is in. */
export function steerAt({ plan, memory }: Bot, turn: number): void {
  plan.lane = memory.lane;
  plan.turn = turn - memory.lane * plan.turnPerMetre;
}

export function lookAheadMetres({ plan, style }: Bot): number {
  return LOOK_AHEAD.metres + plan.speed * (LOOK_AHEAD.seconds + style.reactionSeconds);
}

/** How far a place is in front of the boat. */
export function metresTo({ plan }: Bot, x: number, z: number): number {
  return (x - plan.x) * plan.courseX + (z - plan.z) * plan.courseZ;
}

/** Whether a place is in front of the boat, and no further off than this. */
export function isInView(bot: Bot, x: number, z: number, metres: number): boolean {
  const east = x - bot.plan.x;
  const south = z - bot.plan.z;
  return east * east + south * south < metres * metres && metresTo(bot, x, z) > 0;
}

/** The steady turn, in radians a second, that takes the boat through a place. */
export function turnThrough(bot: Bot, x: number, z: number): number {
  const { plan, memory, style } = bot;
  const distance = Math.max(1, length(x - plan.x, z - plan.z));
  const side = ((z - plan.z) * plan.courseX - (x - plan.x) * plan.courseZ) / distance;
  const angle = metresTo(bot, x, z) < 0 ? (side < 0 ? -1 : 1) : side;
  const turning = memory.intendedTurn * style.reactionSeconds;
  return (angle - turning) * distance * turnPerMetreAt(bot, x, z);
}

/** How much more of a turn it takes to pass a place one metre further to the side. */
export function turnPerMetreAt({ plan }: Bot, x: number, z: number): number {
  const squared = (x - plan.x) * (x - plan.x) + (z - plan.z) * (z - plan.z);
  return 2 * Math.max(plan.speed, LOOK_AHEAD.metres * 2) / Math.max(1, squared);
}

function placeOnLine({ racer, ownLine, givenLine, memory }: Bot): LinePoint {
  const { boat: { position }, progress } = racer;
  const isWary = memory.warySeconds > 0 || progress.missedGates >= MISSED_GATE_LIMIT - 1;
  const line = givenLine && !isWary ? givenLine : ownLine;
  const nearest = line.points[progress.point];
  const leg = line.legs[progress.gate];
  if (nearest.route.leg === leg) return nearest;
  const own = nearestPoint(leg, position);
  const loyalty = progress.strayMetres + BRANCH_LOYALTY_METRES;
  return distanceSquared(own, position) < loyalty * loyalty ? line.points[own.index] : nearest;
}
