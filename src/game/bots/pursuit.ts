// Plans the arc that brings a bot on to its line a little way ahead.

import { groundSpeed, headway } from "../boat/boat.ts";
import { length, lerp } from "../exact.ts";
import { distanceSquared, nearestPoint, POINT_SPACING_METRES } from "../track/route.ts";
import type { Bot } from "./bot.ts";
import type { LinePoint } from "./driving_line.ts";

const LOOK_AHEAD = { metres: 7, seconds: 0.36 };

/** Slower than this, where the bow points matters more than where the boat is going. */
export const UNDER_WAY_METRES_PER_SECOND = 9;

/** It gives up its own branch of a fork when the other is nearer by this much. */
const BRANCH_LOYALTY_METRES = 10;

/** When it needs this many times its turn rate to regain the line, it slows down. */
const OFF_LINE = { turnShare: 2, metresPerSecond: 14 };

export function followLine(bot: Bot): void {
  const { racer: { boat, spec }, plan, memory, style: { reactionSeconds } } = bot;
  const { position, velocity, heading } = boat;
  const speed = groundSpeed(boat);
  const here = placeOnLine(bot);

  // It steers from where the boat will be once the command takes hold.
  const x = position[0] + velocity[0] * reactionSeconds;
  const z = position[2] + velocity[2] * reactionSeconds;
  const lookAhead = LOOK_AHEAD.metres + speed * (LOOK_AHEAD.seconds + reactionSeconds);
  let aim = here;
  let points = Math.max(0, lookAhead + here.route.metresAhead(x, z)) / POINT_SPACING_METRES;
  for (; points >= 1; points--) aim = aim.next;
  const { next } = aim;
  const toX = lerp(aim.x, next.x, points) - x;
  const toZ = lerp(aim.z, next.z, points) - z;
  const distance = Math.max(1, length(toX, toZ));

  const underWay = headway(boat) > UNDER_WAY_METRES_PER_SECOND;
  const courseX = underWay ? velocity[0] / speed : heading[0];
  const courseZ = underWay ? velocity[2] / speed : heading[1];
  const side = (toZ * courseX - toX * courseZ) / distance;
  const isBehind = toX * courseX + toZ * courseZ < 0;
  const angle = (isBehind ? (side < 0 ? -1 : 1) : side) - memory.intendedTurn * reactionSeconds;
  const turnPerRadian = 2 * Math.max(speed, LOOK_AHEAD.metres * 2) / distance;
  const turnPerMetre = turnPerRadian / distance;

  plan.here = here;
  plan.aim = aim;
  plan.turn = angle * turnPerRadian;
  plan.leastTurn = plan.turn - lerp(aim.roomLeft, next.roomLeft, points) * turnPerMetre;
  plan.mostTurn = plan.turn + lerp(aim.roomRight, next.roomRight, points) * turnPerMetre;
  const isOffLine = Math.abs(plan.turn) > OFF_LINE.turnShare * spec.turnRadiansPerSecond;
  plan.speedLimit = isOffLine ? OFF_LINE.metresPerSecond : here.next.next.speedLimit;
}

function placeOnLine({ racer: { boat: { position }, progress }, line }: Bot): LinePoint {
  const nearest = line.points[progress.point];
  const leg = line.legs[progress.gate];
  if (nearest.route.leg === leg) return nearest;
  const own = nearestPoint(leg, position);
  const loyalty = progress.strayMetres + BRANCH_LOYALTY_METRES;
  return distanceSquared(own, position) < loyalty * loyalty ? line.points[own.index] : nearest;
}
