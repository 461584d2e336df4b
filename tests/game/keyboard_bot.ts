// A bot with only what a person at a keyboard has: keys that are on or off, fingers that cannot
// flutter, and a fifth of a second between seeing and doing.

import { EXPERT } from "../../src/game/bots/style.ts";
import type { DrivingStyle } from "../../src/game/bots/style.ts";
import { clamp, type Race } from "../../src/game/mod.ts";
import { idleCommand, STICK_MAX, TICKS_PER_SECOND, TRIGGER_MAX } from "../../src/scene/mod.ts";

const REACTION_TICKS = 12;
const SHORTEST_PRESS_TICKS = 5;

/** Call `drive` once a tick, and give what it returns to `step`. */
export function keyboardBot(
  simulation: Race,
  seat: number,
  style: Partial<DrivingStyle> = {},
) {
  const reactionSeconds = REACTION_TICKS / TICKS_PER_SECOND;
  const driver = simulation.autopilot(seat, { ...EXPERT, ...style, reactionSeconds });
  const onTheWay = Array.from({ length: REACTION_TICKS }, idleCommand);
  let keys = idleCommand();
  let heldTicks = 0;
  // Steering that was wanted and not yet given: a gentle turn comes out as a series of taps.
  let owed = 0;

  return {
    drive() {
      const wanted = driver.drive();
      if (heldTicks++ % SHORTEST_PRESS_TICKS === 0) {
        owed += wanted.moveX / STICK_MAX;
        const steer = clamp(Math.round(owed), -1, 1) + 0;
        owed -= steer;
        keys = {
          ...wanted,
          moveX: steer * STICK_MAX,
          throttle: Math.round(wanted.throttle / TRIGGER_MAX) * TRIGGER_MAX,
          brake: Math.round(wanted.brake / TRIGGER_MAX) * TRIGGER_MAX,
        };
      }
      onTheWay.push(keys);
      return onTheWay.shift()!;
    },
  };
}
