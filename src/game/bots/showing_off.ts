// The free boosts that go to a driver with good timing: off the grid, and for a roll off a ramp.

import { hasStarted, raceSeconds } from "../race/clock.ts";
import { START_WINDOW } from "../race/start.ts";
import type { Bot } from "./bot.ts";
import { workHelm } from "./helm.ts";
import type { Behaviour } from "./state_machine.ts";

/** A roll takes the steering away, so it needs a straight flight as well as a high one. */
const ROLL = {
  leastClimbMetresPerSecond: 4,
  mostTurnRadiansPerSecond: 0.9,
  withinAirSeconds: 0.15,
};

/** Those who do not time the start sit with the throttle open. */
export const WAITING: Behaviour<Bot> = {
  name: "waiting",
  starts: ({ world }) => !hasStarted(world.clock),
  act: (bot) => {
    const { world, style, command } = bot;
    workHelm(bot);
    const secondsToGo = -raceSeconds(world.clock) - style.reactionSeconds;
    if (style.showsOff && secondsToGo > START_WINDOW.perfectSeconds / 2) command.throttle = 0;
  },
};

export const ROLLING: Behaviour<Bot> = {
  name: "rolling",
  starts: ({ racer: { vehicle, stunt }, style }) =>
    style.showsOff && stunt.launchSeconds > 0 && vehicle.wetness === 0,
  act: ({ racer: { vehicle, stunt }, plan }) => {
    plan.mayDrift = false;
    const isTakingOff = vehicle.airSeconds > 0 && vehicle.airSeconds < ROLL.withinAirSeconds &&
      vehicle.velocity[1] > ROLL.leastClimbMetresPerSecond;
    plan.rolls = isTakingOff && !stunt.isTricking &&
      Math.abs(plan.turn) < ROLL.mostTurnRadiansPerSecond;
  },
};
