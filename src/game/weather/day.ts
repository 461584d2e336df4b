// The running clock. It lingers at dawn, noon, dusk and midnight, and hurries between them.

import { lerp, smoothstep } from "../exact.ts";
import { type TimeOfDay, TIMES } from "./conditions.ts";

const HOURS: Record<TimeOfDay, number> = { dawn: 6.4, day: 12, dusk: 17.2, night: 23 };

/** From one of those to the next. For the first part of it, the clock only creeps. */
const QUARTER = { seconds: 600, lingeringShare: 0.3, creepShare: 0.25 };

export function hourAt(start: TimeOfDay, seconds: number): number {
  const quarters = TIMES.indexOf(start) + seconds / QUARTER.seconds;
  const index = Math.floor(quarters), share = quarters - index;
  const [from, to] = [index, index + 1].map((at) => HOURS[TIMES[at % TIMES.length]]);
  const gone = lerp(smoothstep(QUARTER.lingeringShare, 1, share), share, QUARTER.creepShare);
  return (from + (to - from + 24) % 24 * gone) % 24;
}

/** 1 while the sun is well up, and 0 from sunset to sunrise. */
export function daylightAt(hour: number): number {
  return smoothstep(0, 0.4, 6 - Math.abs(hour - 12));
}
