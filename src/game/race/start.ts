// A throttle that is opened just before the signal, and kept open, earns a boost.

import { type Command, TRIGGER_MAX } from "../../scene/mod.ts";
import { fireBoost } from "../vehicle/drift.ts";
import { TICK_SECONDS } from "../exact.ts";
import type { Arena, Craft } from "../vehicle/craft.ts";
import { START_TICK } from "./clock.ts";

/** How long before the signal the throttle may open, for a small boost and for a bigger one. */
export const START_WINDOW = { goodSeconds: 0.6, perfectSeconds: 0.25 };

export function judgeStart(
  racer: Craft & { progress: { revvingSeconds: number } },
  command: Command,
  { clock, events }: Arena,
  startTick = START_TICK,
): void {
  const { vehicle, progress, seat } = racer;
  const isOpen = command.throttle > TRIGGER_MAX / 2;
  progress.revvingSeconds = isOpen ? progress.revvingSeconds + TICK_SECONDS : 0;
  if (clock.tick < startTick || !isOpen) return;
  if (progress.revvingSeconds > START_WINDOW.goodSeconds) return;
  const level = progress.revvingSeconds > START_WINDOW.perfectSeconds ? 1 : 2;
  events.add("good-start", level, seat, vehicle.position);
  fireBoost(racer, level, events);
}
