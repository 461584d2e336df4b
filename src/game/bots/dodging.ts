// Finding a way through mines and whirlpools, and out of the path of a rocket.

import { clamp } from "../exact.ts";
import { hazardAt, hazardSlots, soonestThreat } from "../items/senses.ts";
import { type Bot, happens, isFooledBy, Luck } from "./bot.ts";
import { Bearing } from "./driving_line.ts";
import { isStraightRocket } from "./gunnery.ts";
import { isInView, lookAheadMetres, metresTo, turnPerMetreAt, turnThrough } from "./pursuit.ts";
import type { Behaviour } from "./state_machine.ts";

const SIGHT = { metres: 66, mostHazards: 8 };

/** The clear water that it likes beside a hazard, and how much further off one still matters. */
const BERTH = { metres: 1.6, concernMetres: 3 };

/** What a lane costs, against 1 for each metre that the boat must move over to reach it. */
const COST = { perMetreInHazard: 20, perMetreOutOfRoom: 6, perMetreFromWish: 0.5 };

/** Closer than this, no steering helps. */
const TOO_LATE_METRES = 3;
/** A hazard that is still dead ahead this late calls for a shield or a jump. */
const LAST_CHANCE_SECONDS = 0.5;
const SIDESTEP_METRES = 6;

/** The water that a hazard shuts. */
class Obstacle extends Bearing {
  x = 0;
  z = 0;
  halfWidth = 0;
}

const obstacles = Array.from({ length: SIGHT.mostHazards }, () => new Obstacle());
let count = 0;

/** Notes the next hazard that is anywhere near its way, and the best lane past all in sight. */
export function spotHazards(bot: Bot): void {
  const { plan, memory } = bot;
  gatherObstacles(bot);
  const current = plan.here.laneOf(plan.x, plan.z);
  const wish = memory.seesCrate ? memory.crateLane : 0;
  let next: Obstacle | undefined;
  for (let index = 0; index < count; index++) {
    const obstacle = obstacles[index];
    const reach = obstacle.halfWidth + BERTH.concernMetres;
    const isClear = obstacle.lane - reach > Math.max(current, wish) ||
      obstacle.lane + reach < Math.min(current, wish);
    if (!isClear && (!next || obstacle.metres < next.metres)) next = obstacle;
  }
  memory.hazardSide = memory.threatSeconds = 0;
  memory.mustDodge = Number(next !== undefined);
  if (!next) return;

  let least = Infinity;
  for (let choice = -1; choice < 2 * count; choice++) {
    const beside = obstacles[Math.max(0, choice) >> 1];
    const lane = choice < 0 ? wish : beside.lane + (choice % 2 ? 1 : -1) * beside.halfWidth;
    const { roomLeft, roomRight } = next.point;
    let cost = Math.abs(lane - current) + COST.perMetreFromWish * Math.abs(lane - wish) +
      COST.perMetreOutOfRoom * Math.max(0, lane - roomRight, -lane - roomLeft);
    for (let index = 0; index < count; index++) {
      const { halfWidth, lane: middle } = obstacles[index];
      cost += COST.perMetreInHazard * Math.max(0, halfWidth - Math.abs(lane - middle));
    }
    if (cost >= least) continue;
    least = cost;
    memory.safeLane = lane;
  }
  memory.hazardX = next.x;
  memory.hazardZ = next.z;
  memory.hazardHalfWidth = next.halfWidth;
  memory.hazardSide = memory.safeLane < next.lane ? 1 : -1;

  const seconds = metresTo(bot, next.x, next.z) / Math.max(1, plan.speed);
  const isOnCourse = Math.abs(current - next.lane) < next.halfWidth - BERTH.metres;
  if (isOnCourse && seconds < LAST_CHANCE_SECONDS) memory.threatSeconds = seconds;
}

function gatherObstacles(bot: Bot): void {
  const { racer, world, plan } = bot;
  count = 0;
  for (let slot = hazardSlots(world) - 1; slot >= 0 && count < SIGHT.mostHazards; slot--) {
    const hazard = hazardAt(world, slot, racer);
    if (!hazard || !isInView(bot, hazard.x, hazard.z, SIGHT.metres)) continue;
    const obstacle = obstacles[count];
    if (isFooledBy(bot, hazard) || !obstacle.take(plan.here, hazard.x, hazard.z, SIGHT.metres)) {
      continue;
    }
    obstacle.x = hazard.x;
    obstacle.z = hazard.z;
    obstacle.halfWidth = hazard.radius + racer.spec.beamMetres / 2 + BERTH.metres;
    count++;
  }
}

/** Notes when a rocket or a wave will hit. With nothing in its way, it sidesteps a straight rocket. */
export function spotThreat(bot: Bot): void {
  const { racer, world, plan, memory } = bot;
  const threat = soonestThreat(racer, world);
  if (!threat || !happens(bot, Luck.parry, bot.style.parryChance, threat.serial)) return;
  const isStraight = isStraightRocket(threat.name);
  if (!isStraight && !threat.isHoming && threat.name !== "rogue-wave") return;
  memory.threatSeconds = threat.seconds;
  if (memory.mustDodge || !isStraight) return;
  const current = plan.here.laneOf(plan.x, plan.z);
  const step = threat.side * SIDESTEP_METRES;
  memory.mustDodge = 1;
  memory.safeLane = plan.aim.hasRoomFor(current - step) ? current - step : current + step;
}

export const DODGING: Behaviour<Bot> = {
  name: "dodging",
  starts: ({ memory }) => memory.mustDodge === 1,
  act: (bot) => {
    const { plan, memory } = bot;
    const { hazardX: x, hazardZ: z, hazardSide: side } = memory;
    plan.lane = memory.safeLane;
    const metres = metresTo(bot, x, z);
    const isClose = metres < lookAheadMetres(bot) + memory.hazardHalfWidth;
    if (side === 0 || metres < TOO_LATE_METRES || !isClose) return;
    // Close to, the hazard is as firm a limit as the shore: no rival can crowd the bot on to it.
    const edge = turnThrough(bot, x, z) - side * memory.hazardHalfWidth * turnPerMetreAt(bot, x, z);
    const limit = clamp(edge, plan.leastTurn, plan.mostTurn);
    if (side > 0) plan.mostTurn = limit;
    else plan.leastTurn = limit;
  },
};
