// Plans the arc that brings a bot on to its line a little way ahead.

import { isOnWheels } from "../car/chassis.ts";
import { groundSpeed, headway } from "../vehicle/vehicle.ts";
import { approach, clamp, lerp } from "../exact.ts";
import { MISSED_GATE_LIMIT } from "../race/gates.ts";
import { distanceSquared, nearestPoint } from "../track/route.ts";
import type { Bot } from "./bot.ts";
import type { LinePoint } from "./driving_line.ts";
import { feelOf, lockOf } from "./feel.ts";

/** It gives up its own branch of a fork when the other is nearer by this much. */
const BRANCH_LOYALTY_METRES = 10;

/** A checkpoint is reached before it is passed, and so is the start from the back of the grid. */
const SHORT_OF_GATE = { mostPoints: 30, slackMetres: 2 };

/** When it needs this many times its turn rate to regain the line, it slows down. */
const OFF_LINE_LOCKS = 2;

const LANE_CHANGE_METRES_PER_SECOND = 9;

/** The way to a place. A record, because V8 allocates for a fraction that crosses a call. */
export class Arc {
  x = 0.5;
  z = 0.5;
  /** How far in front of the bot the place is. */
  metres = 0.5;
  /** The steady turn that goes through it, and how much more passes one metre to its right. */
  turn = 0.5;
  turnPerMetre = 0.5;

  /** Works out the rest from `x` and `z`. */
  plot({ plan, memory, style }: Bot): void {
    const x = this.x - plan.x;
    const z = this.z - plan.z;
    const squared = Math.max(1, x * x + z * z);
    const distance = Math.sqrt(squared);
    const right = z * plan.courseX - x * plan.courseZ;
    this.metres = x * plan.courseX + z * plan.courseZ;
    this.turnPerMetre = 2 * Math.max(plan.speed, plan.feel.leastMetresPerSecond) / squared;
    const side = this.metres >= 0 ? right : right < 0 ? -distance : distance;
    const turning = memory.intendedTurn * style.reactionSeconds;
    this.turn = (side - turning * distance) * this.turnPerMetre;
  }
}

const arc = new Arc();

/** Starts the tick's plan. */
export function followLine(bot: Bot): void {
  const { plan } = bot;
  foresee(bot);
  plan.here = placeOnLine(bot);
  if (bot.world.rules.isOpenCountry) dropBack(bot);
  plan.lane = 0;
  plan.mayDrift = true;
  plan.rolls = false;
  planTurn(bot);
  if (isOnWheels(bot.racer)) planRoadSpeed(bot);
  else planSpeed(bot);
}

function foresee({ racer, plan, style: { reactionSeconds } }: Bot): void {
  const { vehicle } = racer, { position, velocity, heading } = vehicle;
  const { underWayMetresPerSecond, lookAhead } = plan.feel = feelOf(racer);
  const speed = groundSpeed(vehicle);
  const underWay = headway(vehicle) > underWayMetresPerSecond;
  plan.x = position[0] + velocity[0] * reactionSeconds;
  plan.z = position[2] + velocity[2] * reactionSeconds;
  plan.courseX = underWay ? velocity[0] / speed : heading[0];
  plan.courseZ = underWay ? velocity[2] / speed : heading[1];
  plan.speed = speed;
  plan.lock = lockOf(racer);
  plan.lookAheadMetres = lookAhead.metres + speed * (lookAhead.seconds + reactionSeconds);
}

function planTurn(bot: Bot): void {
  const { plan } = bot;
  let aim = plan.here;
  let metres = Math.max(0, plan.lookAheadMetres + aim.metresAhead(plan.x, plan.z));
  for (; metres >= aim.metres; aim = aim.next) metres -= aim.metres;
  const { next, route: { aheadX, aheadZ } } = aim;
  const share = metres / aim.metres;
  const left = lerp(aim.roomLeft, next.roomLeft, share);
  const width = left + lerp(aim.roomRight, next.roomRight, share);
  plan.aim = aim;

  arc.x = lerp(aim.x, next.x, share);
  arc.z = lerp(aim.z, next.z, share);
  arc.plot(bot);
  plan.turn = arc.turn;
  plan.turnPerMetre = arc.turnPerMetre;

  arc.x += aheadZ * left;
  arc.z -= aheadX * left;
  arc.plot(bot);
  plan.leastTurn = Math.min(plan.turn, arc.turn);

  arc.x -= aheadZ * width;
  arc.z += aheadX * width;
  arc.plot(bot);
  plan.mostTurn = Math.max(plan.turn, arc.turn);
}

function planSpeed({ plan }: Bot): void {
  const { leastMetresPerSecond: least } = plan.feel;
  const isOffLine = Math.abs(plan.turn) > OFF_LINE_LOCKS * plan.lock;
  plan.speedLimit = isOffLine ? least : plan.here.next.next.speedLimit;
  // Sliding out of the open water, it sheds speed until it can make the turn.
  const strain = Math.max(plan.leastTurn, -plan.mostTurn) / plan.lock;
  if (strain <= 1) return;
  plan.speedLimit = Math.min(plan.speedLimit, Math.max(least, plan.speed / strain));
}

/** What tyres can do, in a bend or under braking, goes with the square of the speed. */
function planRoadSpeed({ racer: { car, vehicle }, plan }: Bot): void {
  const { here: { next }, feel } = plan;
  const dry = Math.min(next.speedLimit, next.next.speedLimit);
  plan.speedLimit = dry * Math.sqrt(car!.chassis.weatherShare);
  const lock = plan.lock * (vehicle.drift ? feel.drift.tightestShare : 1);
  const strain = Math.max(plan.leastTurn, -plan.mostTurn, Math.abs(plan.turn) / OFF_LINE_LOCKS) /
    lock;
  if (strain <= 1 || plan.aim.route.atRamp) return;
  const limit = Math.max(feel.leastMetresPerSecond, plan.speed / Math.sqrt(strain));
  plan.speedLimit = Math.min(plan.speedLimit, limit);
}

/** Eases over to the lane that the plan asks for. */
export function changeLane({ plan, memory }: Bot): void {
  const wanted = clamp(plan.lane, -plan.aim.roomLeft, plan.aim.roomRight);
  memory.lane = approach(memory.lane, wanted, LANE_CHANGE_METRES_PER_SECOND);
  plan.turn += memory.lane * plan.turnPerMetre;
}

/** Leaves the plan's turn as it is, whichever lane the bot is in. */
export function ignoreLane({ plan, memory }: Bot): void {
  plan.lane = memory.lane;
  plan.turn -= memory.lane * plan.turnPerMetre;
}

/** Anything with a place on the map. */
export interface Place {
  readonly x: number;
  readonly z: number;
}

/** Whether a place is in front of the bot, and no further off than so many whole metres. */
export function isInView({ plan }: Bot, place: Place, metres: number): boolean {
  const x = place.x - plan.x;
  const z = place.z - plan.z;
  return x * x + z * z < metres * metres && x * plan.courseX + z * plan.courseZ > 0;
}

function placeOnLine({ racer, ownLine, givenLine, memory }: Bot): LinePoint {
  const { vehicle: { position }, progress } = racer;
  const isWary = memory.warySeconds > 0 || progress.missedGates >= MISSED_GATE_LIMIT - 1;
  const line = givenLine && !isWary ? givenLine : ownLine;
  const nearest = line.points[progress.point];
  const leg = line.legs[progress.gate];
  if (nearest.route.leg === leg) return nearest;
  const own = nearestPoint(leg, position);
  const loyalty = progress.strayMetres + BRANCH_LOYALTY_METRES;
  return distanceSquared(own, position) < loyalty * loyalty ? line.points[own.index] : nearest;
}

function dropBack({ plan }: Bot): void {
  const { mostPoints, slackMetres } = SHORT_OF_GATE;
  if (plan.here.route !== plan.here.route.leg.points[0]) return;
  for (let back = 0; back < mostPoints; back++, plan.here = plan.here.previous) {
    if (plan.here.metresAhead(plan.x, plan.z) > -slackMetres) return;
  }
}
