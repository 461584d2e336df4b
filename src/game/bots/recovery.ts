// A bot backs away from whatever has stopped it, and as a last resort asks to be rescued.

import { Button, TRIGGER_MAX } from "../../scene/mod.ts";
import { isOnWheels } from "../car/chassis.ts";
import { countDown, TICK_SECONDS } from "../exact.ts";
import type { Bot } from "./bot.ts";
import { workHelm } from "./helm.ts";
import type { Behaviour } from "./state_machine.ts";

const BACKING = { belowMetresPerSecond: 3, afterSeconds: 0.7 };

/** It is stuck when it takes this long to get this much further, however fast it thrashes about. */
const STUCK = { metres: 4, seconds: 4 };

/** Long enough to get past the place where a given line went wrong. */
const WARY_SECONDS = 7;

/** Keeps count of how long it has been getting nowhere. */
export function noteHeadway({ racer: { vehicle, progress, stunt }, memory, plan }: Bot): void {
  const wasMoved = memory.teleportsSeen !== vehicle.teleports;
  // A blast stops it dead, but leaves nothing to back away from.
  const isSlow = plan.speed < BACKING.belowMetresPerSecond && stunt.tumbleSeconds === 0;
  memory.slowSeconds = isSlow ? memory.slowSeconds + TICK_SECONDS : 0;
  memory.stuckSeconds += TICK_SECONDS;
  memory.warySeconds = countDown(memory.warySeconds);
  if (wasMoved && memory.teleportsSeen > 0) memory.warySeconds = WARY_SECONDS;
  if (wasMoved || progress.metres > memory.markMetres + STUCK.metres) {
    memory.teleportsSeen = vehicle.teleports;
    memory.markMetres = progress.metres;
    memory.stuckSeconds = memory.slowSeconds = 0;
  }
}

function isStuck({ memory }: Bot): boolean {
  return memory.stuckSeconds > STUCK.seconds;
}

export const RECOVERING: Behaviour<Bot> = {
  name: "recovering",
  starts: (bot) => isStuck(bot) || bot.memory.slowSeconds > BACKING.afterSeconds,
  lasts: (bot) => {
    const { stateSeconds, stuckSeconds } = bot.memory;
    return isStuck(bot) || stateSeconds < Math.min(bot.plan.feel.backingSeconds, stuckSeconds);
  },
  act: (bot) => {
    bot.memory.warySeconds = WARY_SECONDS;
    bot.memory.slowSeconds = bot.memory.lane = 0;
    workHelm(bot);
  },
  children: [
    {
      name: "calling for rescue",
      starts: isStuck,
      act: ({ command }) => command.buttons |= Button.rescue,
    },
    {
      name: "reversing",
      act: ({ racer, command }) => {
        // Going backwards, wheels swing the nose away from the side that they are turned to.
        if (isOnWheels(racer)) command.moveX = 0 - command.moveX;
        command.throttle = 0;
        command.brake = TRIGGER_MAX;
      },
    },
  ],
};
