// The steering assist adds only as much stick as it takes to stay in the channel, so it is never
// felt on a good line, and left to itself it takes every bend wide.

import { Button, type Command, STICK_MAX, toStick } from "../../scene/mod.ts";
import { headway } from "../vehicle/vehicle.ts";
import { STARTING_STEER } from "../vehicle/drift.ts";
import { lockOf } from "../bots/feel.ts";
import { smoothstep } from "../exact.ts";
import type { Racer } from "../racer.ts";
import type { World } from "../world.ts";
import { isBoundForGate, nearestSafeTurn } from "./channel.ts";

/** Against the stick, the help fades between these deflections. A firmer turn is meant. */
const YIELDING = { fromShare: 0.2, toShare: 0.6 };

/** The throttle closes as the turn that is needed goes between these multiples of full lock. */
const EASING = { fromLocks: 1, toLocks: 1.6, aboveMetresPerSecond: 14 };

/** The throttle that a full lock of help costs, so that steering for oneself always pays. */
const TOLL_SHARE = 0.4;

export function assistSteering(command: Command, racer: Racer, world: World): void {
  if (isManoeuvring(command, racer)) return;
  const lock = lockOf(racer);
  const stick = command.moveX / STICK_MAX;
  const safeTurn = nearestSafeTurn(stick * lock, racer, world);
  if (safeTurn === stick * lock || isBoundForGate(racer, world)) return;

  const needed = safeTurn / lock;
  const isAgainst = (needed - stick) * stick < 0;
  const share = isAgainst ? smoothstep(YIELDING.toShare, YIELDING.fromShare, Math.abs(stick)) : 1;
  const help = Math.round((toStick(needed) - command.moveX) * share);
  command.moveX += help;
  // The help must not start a drift that the player's own stick would not.
  command.buttons &= ~Button.drift;
  if (!maySlowDown(racer, world)) return;
  const easing = smoothstep(EASING.fromLocks, EASING.toLocks, Math.abs(needed)) * share;
  const toll = TOLL_SHARE * Math.abs(help) / STICK_MAX;
  command.throttle = Math.round(command.throttle * (1 - Math.max(easing, toll)));
}

/** Too slow is the one way to fall short of a jump. */
function maySlowDown({ vehicle, progress }: Racer, { track: { route } }: World): boolean {
  return headway(vehicle) > EASING.aboveMetresPerSecond && !route.points[progress.point].atRamp;
}

/** Drifting, turning a trick or reversing. */
function isManoeuvring({ buttons, moveX, brake }: Command, { vehicle }: Racer): boolean {
  const isSteering = Math.abs(moveX) > STARTING_STEER * STICK_MAX;
  return vehicle.drift !== 0 || (buttons & Button.drift) !== 0 && isSteering ||
    (buttons & Button.trick) !== 0 && vehicle.airSeconds > 0 || brake > 0 && headway(vehicle) <= 0;
}
