// In a rally, a checkpoint that has been overshot still has to be reached.

import type { Bot } from "./bot.ts";
import { Arc, ignoreLane } from "./pursuit.ts";
import type { Behaviour } from "./state_machine.ts";

const arc = new Arc();

export const TURNING_BACK: Behaviour<Bot> = {
  name: "turning back",
  starts: ({ racer: { progress, vehicle: { position } }, world: { rules, track } }) => {
    if (!rules.isOpenCountry) return false;
    const { leg, next } = track.route.points[progress.point];
    return next.leg !== leg && leg.to.metresAhead(position[0], position[2]) > 0;
  },
  act: (bot) => {
    const { racer: { progress }, world: { track }, plan } = bot;
    const { to } = track.route.points[progress.point].leg;
    // It may have got there since its last glance.
    if (track.route.points[progress.point].next.leg.from !== to) return;
    arc.x = to.x;
    arc.z = to.z;
    arc.plot(bot);
    plan.turn = plan.leastTurn = plan.mostTurn = arc.metres > 0
      ? arc.turn
      : Math.sign(arc.turn) * plan.lock;
    plan.speedLimit = 2 * plan.feel.leastMetresPerSecond;
    plan.mayDrift = false;
    ignoreLane(bot);
  },
};
