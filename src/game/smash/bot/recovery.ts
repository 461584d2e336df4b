// A bot backs away from whatever has stopped it, and as a last resort asks to be rescued.

import { Button, TRIGGER_MAX } from "../../../scene/mod.ts";
import type { Behaviour } from "../../bots/state_machine.ts";
import { length, TICK_SECONDS } from "../../exact.ts";
import { groundSpeed } from "../../vehicle/vehicle.ts";
import { type Bot, facing, TRAIL_MARKS } from "./bot.ts";
import { workHelm } from "./helm.ts";

const BACKING = { belowMetresPerSecond: 2.5, afterSeconds: 0.45, seconds: 0.8 };

/** It backs on for longer while its nose is still coming round. */
const TURNING = { seconds: 1.2, cosine: 0.6 };

/** It is stuck when it has stayed this near for this long, however fast it thrashes about. */
const STUCK = { metres: 8, seconds: 4.2 };
const MARK_TICKS = 15;

/** A shorter wait is only dithering, and does not clear the count. */
const SETTLED_SECONDS = 0.5;

/** Keeps count of how long it has been trying to move, and getting nowhere. */
export function noteHeadway({ car: { vehicle }, memory, game: { clock } }: Bot): void {
  const { position } = vehicle, { trail } = memory, isWaiting = memory.speedLimit === 0;
  const isSlow = !isWaiting && groundSpeed(vehicle) < BACKING.belowMetresPerSecond;
  memory.slowSeconds = isSlow ? memory.slowSeconds + TICK_SECONDS : 0;
  memory.waitedSeconds = isWaiting ? memory.waitedSeconds + TICK_SECONDS : 0;
  memory.stuckSeconds = memory.waitedSeconds > SETTLED_SECONDS
    ? 0
    : memory.stuckSeconds + TICK_SECONDS;
  if (clock.tick % MARK_TICKS > 0) return;
  trail.copyWithin(2, 0);
  trail[0] = position[0];
  trail[1] = position[2];
  for (let mark = 1; mark < TRAIL_MARKS; mark++) {
    if (length(trail[2 * mark] - trail[0], trail[2 * mark + 1] - trail[1]) < STUCK.metres) continue;
    memory.stuckSeconds = Math.min(memory.stuckSeconds, (mark - 1) * MARK_TICKS * TICK_SECONDS);
  }
}

export const CALLING_FOR_RESCUE: Behaviour<Bot> = {
  name: "calling for rescue",
  starts: ({ memory }) => memory.stuckSeconds > STUCK.seconds && memory.speedLimit > 0,
  act({ car, memory, command }) {
    if (!car.progress.isRescuePressed) command.buttons |= Button.rescue;
    memory.slowSeconds = 0;
  },
};

export const REVERSING: Behaviour<Bot> = {
  name: "reversing",
  starts: ({ memory }) => memory.slowSeconds > BACKING.afterSeconds,
  lasts: ({ car, memory: { stateSeconds, aim } }) =>
    stateSeconds < (facing(car, aim) < TURNING.cosine ? TURNING.seconds : BACKING.seconds),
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
