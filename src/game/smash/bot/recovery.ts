// A bot backs away from whatever has stopped it, and as a last resort asks to be rescued.

import { Button, TRIGGER_MAX } from "../../../scene/mod.ts";
import type { Behaviour } from "../../bots/state_machine.ts";
import { TICK_SECONDS } from "../../exact.ts";
import { groundSpeed } from "../../vehicle/vehicle.ts";
import { isWithin } from "../block.ts";
import type { Bot } from "./bot.ts";
import { workHelm } from "./helm.ts";

const BACKING = { belowMetresPerSecond: 2.5, afterSeconds: 0.45, seconds: 0.75 };

/** It is stuck when it takes this long to get this far, however fast it thrashes about. */
const STUCK = { metres: 5, seconds: 3.2 };

/** Keeps count of how long it has been trying to move, and getting nowhere. */
export function noteHeadway({ car: { vehicle }, memory }: Bot): void {
  const isWaiting = memory.speedLimit === 0;
  const isSlow = !isWaiting && groundSpeed(vehicle) < BACKING.belowMetresPerSecond;
  memory.slowSeconds = isSlow ? memory.slowSeconds + TICK_SECONDS : 0;
  memory.stuckSeconds += TICK_SECONDS;
  if (!isWaiting && isWithin(vehicle.position, memory.mark, STUCK.metres)) return;
  memory.mark.set(vehicle.position);
  memory.stuckSeconds = 0;
}

export const CALLING_FOR_RESCUE: Behaviour<Bot> = {
  name: "calling for rescue",
  starts: ({ memory }) => memory.stuckSeconds > STUCK.seconds,
  act({ car, memory, command }) {
    if (!car.progress.isRescuePressed) command.buttons |= Button.rescue;
    memory.slowSeconds = 0;
  },
};

export const REVERSING: Behaviour<Bot> = {
  name: "reversing",
  starts: ({ memory }) => memory.slowSeconds > BACKING.afterSeconds,
  lasts: ({ memory }) => memory.stateSeconds < BACKING.seconds,
  act(bot) {
    const { memory, command } = bot;
    memory.slowSeconds = 0;
    workHelm(bot);
    // Going backwards, wheels swing the nose away from the side that they are turned to.
    command.moveX = 0 - command.moveX;
    command.throttle = command.buttons = 0;
    command.brake = TRIGGER_MAX;
  },
};
