// Plans the arc that brings a bot on to its line a little way ahead.

import { groundSpeed, headway } from "../vehicle/vehicle.ts";
import { approach, clamp, lerp } from "../exact.ts";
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
const OFF_LINE = { turnShare: 2, metresPerSecond: 14 };

const LANE_CHANGE_METRES_PER_SECOND = 9;

/** The way to a place. A record, because V8 allocates for a fraction that crosses a call. */
export class Arc {
  x = 0.5;
  z = 0.5;
  /** How far in front of the boat the place is. */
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
    this.turnPerMetre = 2 * Math.max(plan.speed, LOOK_AHEAD.metres * 2) / squared;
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
  plan.lane = 0;
  plan.mayDrift = true;
  plan.rolls = false;
  planTurn(bot);
  planSpeed(bot);
}

function foresee({ racer: { vehicle }, plan, style: { reactionSeconds } }: Bot): void {
  const { position, velocity, heading } = vehicle;
  const speed = groundSpeed(vehicle);
  const underWay = headway(vehicle) > UNDER_WAY_METRES_PER_SECOND;
  plan.x = position[0] + velocity[0] * reactionSeconds;
  plan.z = position[2] + velocity[2] * reactionSeconds;
  plan.courseX = underWay ? velocity[0] / speed : heading[0];
  plan.courseZ = underWay ? velocity[2] / speed : heading[1];
  plan.speed = speed;
  plan.lookAheadMetres = LOOK_AHEAD.metres + speed * (LOOK_AHEAD.seconds + reactionSeconds);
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

function planSpeed({ racer: { spec }, plan }: Bot): void {
  const isOffLine = Math.abs(plan.turn) > OFF_LINE.turnShare * spec.turnRadiansPerSecond;
  plan.speedLimit = isOffLine ? OFF_LINE.metresPerSecond : plan.here.next.next.speedLimit;
  // Sliding out of the open water, it sheds speed until it can make the turn.
  const strain = Math.max(plan.leastTurn, -plan.mostTurn) / spec.turnRadiansPerSecond;
  if (strain <= 1) return;
  const limit = Math.max(OFF_LINE.metresPerSecond, plan.speed / strain);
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

/** Whether a place is in front of the boat, and no further off than so many whole metres. */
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
