import type { Racer } from "../racer.ts";
import { Status } from "./status.ts";

/** Finishers by time, then the rest by how far they have come, then the eliminated, then the disqualified. */
export function inRaceOrder(racers: Racer[]): Racer[] {
  return racers.toSorted((a, b) =>
    group(a) - group(b) ||
    a.progress.finishTime - b.progress.finishTime ||
    b.progress.droppedTick - a.progress.droppedTick ||
    b.progress.rankedMetres - a.progress.rankedMetres
  );
}

function group({ progress: { status } }: Racer): number {
  if (status === Status.finished) return 0;
  return status === Status.disqualified ? 3 : status === Status.eliminated ? 2 : 1;
}

export function racingCount(racers: Racer[]): number {
  let count = 0;
  for (let seat = 0; seat < racers.length; seat++) {
    if (racers[seat].progress.status === Status.racing) count++;
  }
  return count;
}

/** From 1, leaving out those who have finished or are out. */
export function placeAmongRacing({ progress: { metres } }: Racer, racers: Racer[]): number {
  let place = 1;
  for (let seat = 0; seat < racers.length; seat++) {
    const { progress } = racers[seat];
    if (progress.status === Status.racing && progress.metres > metres) place++;
  }
  return place;
}
