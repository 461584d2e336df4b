// A bot backs away from whatever has stopped it, and as a last resort asks to be rescued.

import { Button, type Command, TRIGGER_MAX } from "../../scene/mod.ts";
import { groundSpeed } from "../boat/boat.ts";
import { countDown, TICK_SECONDS } from "../exact.ts";
import type { Bot } from "./bot.ts";

const BACKING = { belowMetresPerSecond: 3, afterSeconds: 0.7, seconds: 0.9 };

/** It is stuck when it takes this long to get this much further, however fast it thrashes about. */
const STUCK = { metres: 4, seconds: 4 };

export function freeIfStuck({ racer: { boat, progress }, memory }: Bot, command: Command): void {
  const wasMoved = memory.teleportsSeen !== boat.teleports;
  memory.stuckSeconds += TICK_SECONDS;
  if (wasMoved || progress.metres > memory.markMetres + STUCK.metres) {
    memory.teleportsSeen = boat.teleports;
    memory.markMetres = progress.metres;
    memory.stuckSeconds = memory.reverseSeconds = 0;
  }
  if (memory.stuckSeconds > STUCK.seconds) command.buttons |= Button.rescue;

  const isSlow = groundSpeed(boat) < BACKING.belowMetresPerSecond;
  memory.slowSeconds = isSlow ? memory.slowSeconds + TICK_SECONDS : 0;
  memory.reverseSeconds = countDown(memory.reverseSeconds);
  if (memory.slowSeconds > BACKING.afterSeconds) {
    memory.slowSeconds = 0;
    memory.reverseSeconds = BACKING.seconds;
  }
  if (memory.reverseSeconds > 0) {
    command.throttle = 0;
    command.brake = TRIGGER_MAX;
  }
}
