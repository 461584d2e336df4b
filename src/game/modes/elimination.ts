// Last place drops out at even intervals, until two are left to race for the line.

import { TICKS_PER_SECOND } from "../../scene/mod.ts";
import { START_TICK } from "../race/clock.ts";
import { Status } from "../race/status.ts";
import type { Racer } from "../racer.ts";
import type { World } from "../world.ts";

const FINALISTS = 2;

/** The drops are spread over the time that the laps take at this pace. */
const PACE_METRES_PER_SECOND = { sea: 30, land: 35 };

export function dropLastPlace(world: World): void {
  const { racers } = world;
  if (ticksToDrop(world) === 0) {
    let last: Racer | undefined;
    for (const racer of racers) {
      if (racer.progress.status !== Status.racing) continue;
      if (!last || racer.progress.metres < last.progress.metres) last = racer;
    }
    dropOut(last!, world);
  }
  // Those who are out cruise on, but get in nobody's way.
  for (let seat = 0; seat < racers.length; seat++) {
    if (racers[seat].progress.status === Status.eliminated) racers[seat].vehicle.ghostSeconds = 1;
  }
}

export function dropOut({ progress, seat, vehicle }: Racer, { clock, events }: World): void {
  progress.status = Status.eliminated;
  progress.droppedTick = clock.tick;
  events.add("eliminated", 0, seat, vehicle.position);
}

export function secondsToDrop(world: World): number | null {
  const ticks = ticksToDrop(world);
  return ticks < 0 ? null : (ticks || intervalTicks(world)) / TICKS_PER_SECOND;
}

/** -1 when there are no more drops to come. */
function ticksToDrop(world: World): number {
  const { racers, clock } = world;
  let racing = 0;
  for (let seat = 0; seat < racers.length; seat++) {
    const { status } = racers[seat].progress;
    if (status === Status.finished) return -1;
    if (status === Status.racing) racing++;
  }
  if (racing <= FINALISTS) return -1;
  const interval = intervalTicks(world);
  const raced = Math.max(0, clock.tick - START_TICK);
  return raced === 0 ? interval : (interval - raced % interval) % interval;
}

function intervalTicks({ setup, track, racers }: World): number {
  const pace = PACE_METRES_PER_SECOND[track.isAtSea ? "sea" : "land"];
  const raceSeconds = setup.laps * track.route.lapMetres / pace;
  const seconds = Math.floor(raceSeconds / (racers.length - FINALISTS + 1));
  return Math.max(1, seconds) * TICKS_PER_SECOND;
}
