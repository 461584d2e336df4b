// What a replay tells of one racer's laps.

import { type GameEvent, type Point, type Scene, TICKS_PER_SECOND } from "../../scene/mod.ts";
import { TICKS_PER_SAMPLE } from "./layout.ts";

const LINE_SPACING_METRES = 2;

/** A gate and a lap identify it. The finish is gate 0 of the lap after the last. */
export interface GateTime {
  gate: number;
  lap: number;
  /** Since the start signal. */
  seconds: number;
}

export interface Lap {
  fromTick: number;
  toTick: number;
}

const endsLap = ({ kind }: GameEvent) => kind === "lap" || kind === "finish";

/** `events` are one racer's. Gates that it missed are left out. */
export function timeGates(events: GameEvent[], startSeconds: number): GateTime[] {
  const lapEnds = new Set(events.filter(endsLap).map(({ tick }) => tick));
  const times: GateTime[] = [];
  let lap = 1;
  for (const { kind, tick, amount } of events) {
    if (lapEnds.delete(tick)) lap++;
    if (kind !== "gate") continue;
    times.push({ gate: amount, lap, seconds: tick / TICKS_PER_SECOND - startSeconds });
  }
  return times;
}

/** The fastest from line to line. One with a rescue or a missed gate is a last resort. */
export function bestLap(events: GameEvent[]): Lap | undefined {
  const laps: (Lap & { faults: number })[] = [];
  let fromTick: number | undefined, faults = 0;
  for (const event of events) {
    const { kind, tick } = event;
    if (kind === "gate" || kind === "gate-missed") fromTick ??= tick;
    if (kind === "rescue" || kind === "gate-missed") faults++;
    if (!endsLap(event) || fromTick === undefined) continue;
    laps.push({ fromTick, toTick: tick, faults });
    [fromTick, faults] = [tick, 0];
  }
  const ticksOf = (lap: Lap) => lap.toTick - lap.fromTick;
  return laps.sort((a, b) => a.faults - b.faults || ticksOf(a) - ticksOf(b))[0];
}

export function pathOf(lap: Lap, seat: number, sample: (index: number) => Scene): Point[] {
  const path: Point[] = [];
  const first = Math.ceil(lap.fromTick / TICKS_PER_SAMPLE);
  for (let index = first; index * TICKS_PER_SAMPLE <= lap.toTick; index++) {
    const [x, , z] = sample(index).racers[seat].body.position;
    const [lastX, lastZ] = path.at(-1) ?? [Infinity, Infinity];
    if (Math.hypot(x - lastX, z - lastZ) >= LINE_SPACING_METRES) path.push([x, z]);
  }
  return path;
}
