// Bends a bot's plan round its rivals. Each one alongside, or about to be, limits how hard the bot
// may turn towards it. Where the shore or a third boat leaves no way by, whoever is behind gives way.

import { groundSpeed } from "../vehicle/vehicle.ts";
import { clamp, length } from "../exact.ts";
import { secondsToContact } from "../physics/impact.ts";
import type { Racer } from "../racer.ts";
import type { Bot } from "./bot.ts";
import { turnOf } from "./feel.ts";

export const WATCH = { aheadMetres: 32, behindMetres: 7, seconds: 1.3 };

const FOLLOWING_METRES = 2;

/** It settles at that distance as a damped spring would. */
const SPRING = { stiffnessPerSecondSquared: 5, dampingPerSecond: 4.5 };

const GIVING_WAY = {
  /** It is squeezed when it must turn this much further towards a rival than it would like. */
  squeezeRadiansPerSecond: 0.12,
  contactSeconds: 0.45,
  slowerMetresPerSecond: 2.5,
  leastMetresPerSecond: 8,
};

/** What the rivals on one side allow. */
class Flank {
  /** The hardest turn towards them, in radians a second. */
  turn = Infinity;
  /** The speed at which it would drop behind those of them that lead it. */
  yieldSpeed = Infinity;
}

const left = new Flank();
const right = new Flank();

export function avoidTraffic(bot: Bot): void {
  const { racer, world: { racers }, plan, memory: { neighbours } } = bot;
  const { position, heading } = racer.vehicle;
  left.turn =
    left.yieldSpeed =
    right.turn =
    right.yieldSpeed =
      Infinity;
  for (let seat = 0; neighbours >> seat !== 0; seat++) {
    if ((neighbours >> seat & 1) === 0) continue;
    const there = racers[seat].vehicle.position;
    const x = there[0] - position[0];
    const z = there[2] - position[2];
    if (x * x + z * z > WATCH.aheadMetres * WATCH.aheadMetres) continue;
    if (x * heading[0] + z * heading[1] > -WATCH.behindMetres) watch(bot, racers[seat]);
  }

  const isPinched = -left.turn > right.turn;
  const wanted = isPinched
    ? (right.turn - left.turn) / 2
    : clamp(plan.turn, -left.turn, right.turn);
  plan.turn = clamp(wanted, plan.leastTurn, plan.mostTurn);
  const squeeze = GIVING_WAY.squeezeRadiansPerSecond;
  if (plan.turn > right.turn + squeeze) {
    plan.speedLimit = Math.min(plan.speedLimit, right.yieldSpeed);
  }
  if (-plan.turn > left.turn + squeeze) {
    plan.speedLimit = Math.min(plan.speedLimit, left.yieldSpeed);
  }
}

function watch(bot: Bot, rival: Racer): void {
  const { racer, plan, style } = bot;
  const mine = racer.vehicle;
  const theirs = rival.vehicle;
  // Measured along the pair's mean course, two boats in file round a bend are still in file.
  const sumX = mine.velocity[0] + theirs.velocity[0] + mine.heading[0];
  const sumZ = mine.velocity[2] + theirs.velocity[2] + mine.heading[1];
  const size = Math.max(1, length(sumX, sumZ));
  const courseX = sumX / size;
  const courseZ = sumZ / size;
  const x = theirs.position[0] - mine.position[0];
  const z = theirs.position[2] - mine.position[2];
  const awayX = theirs.velocity[0] - mine.velocity[0];
  const awayZ = theirs.velocity[2] - mine.velocity[2];
  const ahead = x * courseX + z * courseZ;
  const closing = -(awayX * courseX + awayZ * courseZ);

  const hulls = (racer.spec.lengthMetres + rival.spec.lengthMetres) / 2;
  const gap = ahead - hulls - FOLLOWING_METRES;
  if (ahead < -hulls || gap > Math.max(0, closing) * WATCH.seconds) return;

  const speed = Math.max(groundSpeed(mine), GIVING_WAY.leastMetresPerSecond);
  const theirSpeed = groundSpeed(theirs);
  const theirTurn = turnOf(rival);
  const beams = (racer.spec.beamMetres + rival.spec.beamMetres) / 2;
  const berth = beams + plan.feel.berthMetres;
  const crossing = awayZ * courseX - awayX * courseZ - ahead * (theirTurn + turnOf(racer)) / 2;
  const across = z * courseX - x * courseZ + crossing * style.reactionSeconds;

  let side = across < 0 ? -1 : 1;
  if (ahead > hulls) {
    // From astern it can still choose the side that has room.
    const { route } = plan.aim;
    const lane = plan.here.route.metresRight(mine.position[0], mine.position[2]) + across;
    if (lane - berth < route.roomFrom !== lane + berth > route.roomTo) {
      if (Math.abs(across) < beams) side = lane - berth < route.roomFrom ? -1 : 1;
    }
  }

  const flank = side < 0 ? left : right;
  const leeway = SPRING.stiffnessPerSecondSquared * (across * side - berth) +
    SPRING.dampingPerSecond * crossing * side;
  flank.turn = Math.min(flank.turn, (theirTurn * theirSpeed * side + leeway) / speed);
  if (ahead <= 0) return;

  const yieldSpeed = Math.max(
    GIVING_WAY.leastMetresPerSecond,
    theirSpeed + Math.max(gap, -GIVING_WAY.slowerMetresPerSecond),
  );
  flank.yieldSpeed = Math.min(flank.yieldSpeed, yieldSpeed);
  const reach = Math.abs(across) < beams ? hulls : beams;
  if (secondsToContact(mine, theirs, reach) < GIVING_WAY.contactSeconds + style.reactionSeconds) {
    plan.speedLimit = Math.min(plan.speedLimit, yieldSpeed);
  }
}
