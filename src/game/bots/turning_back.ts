// In a rally, a checkpoint that has been overshot still has to be reached.

import type { Bot } from "./bot.ts";
import { Arc } from "./pursuit.ts";

const TURNING_METRES_PER_SECOND = 14;

const arc = new Arc();

/** Leaves the plan no turn but the one towards it. */
export function turnBackIfPast(bot: Bot): void {
  const { racer: { progress, vehicle: { position } }, world: { track }, plan } = bot;
  const { leg, next } = track.route.points[progress.point];
  if (next.leg === leg || leg.to.metresAhead(position[0], position[2]) <= 0) return;
  arc.x = leg.to.x;
  arc.z = leg.to.z;
  arc.plot(bot);
  plan.leastTurn = plan.mostTurn = arc.metres > 0 ? arc.turn : Math.sign(arc.turn) * plan.lock;
  plan.speedLimit = TURNING_METRES_PER_SECOND;
  plan.mayDrift = false;
}
