// Finding a way through mines and whirlpools, and out of the path of a rocket.

import { clamp } from "../exact.ts";
import { hazardAt, hazardSlots, soonestThreat } from "../items/senses.ts";
import { type Bot, happens, isFooledBy, Luck } from "./bot.ts";
import { Bearing } from "./driving_line.ts";
import { isStraightRocket } from "./gunnery.ts";
import { Arc, isInView } from "./pursuit.ts";
import type { Behaviour } from "./state_machine.ts";

const SIGHT = { metres: 66, mostHazards: 8 };

/** The clear water that it likes beside a hazard, and how much further off one still matters. */
const BERTH = { metres: 1.6, metresPerReactionSecond: 12, concernMetres: 3 };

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
const arc = new Arc();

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

  const seconds = (next.metres - plan.here.metresAhead(plan.x, plan.z)) / Math.max(1, plan.speed);
  const isOnCourse = Math.abs(current - next.lane) < next.halfWidth - berthMetres(bot);
  if (isOnCourse && seconds < LAST_CHANCE_SECONDS) memory.threatSeconds = seconds;
}

function berthMetres({ style }: Bot): number {
  return BERTH.metres + BERTH.metresPerReactionSecond * style.reactionSeconds;
}

function gatherObstacles(bot: Bot): void {
  const { racer, world, plan } = bot;
  count = 0;
  for (let slot = hazardSlots(world) - 1; slot >= 0 && count < SIGHT.mostHazards; slot--) {
    const hazard = hazardAt(world, slot, racer);
    if (!hazard || !isInView(bot, hazard, SIGHT.metres)) continue;
    const obstacle = obstacles[count];
    if (isFooledBy(bot, hazard) || !obstacle.take(plan.here, hazard.x, hazard.z, SIGHT.metres)) {
      continue;
    }
    if (obstacle.point.route.atRamp) continue;
    obstacle.x = hazard.x;
    obstacle.z = hazard.z;
    obstacle.halfWidth = hazard.radius + racer.spec.beamMetres / 2 + berthMetres(bot);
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
  // To swerve on the run-up is to miss the jump, which costs more than a hit.
  starts: ({ plan, memory }) => memory.mustDodge === 1 && !plan.aim.route.atRamp,
  act: (bot) => {
    const { plan, memory } = bot;
    const { hazardSide: side, hazardHalfWidth: halfWidth } = memory;
    plan.lane = memory.safeLane;
    arc.x = memory.hazardX;
    arc.z = memory.hazardZ;
    arc.plot(bot);
    if (side === 0 || arc.metres > plan.lookAheadMetres + halfWidth) return;
    // A drift that began now would swing the boat through it.
    plan.mayDrift = bot.racer.vehicle.drift !== 0;
    if (arc.metres < TOO_LATE_METRES) return;
    // Close to, the hazard is as firm a limit as the shore: no rival can crowd the bot on to it.
    const edge = arc.turn - side * halfWidth * arc.turnPerMetre;
    const limit = clamp(edge, plan.leastTurn, plan.mostTurn);
    if (side > 0) plan.mostTurn = limit;
    else plan.leastTurn = limit;
  },
};
